/** The enums of a generated module. */

import type { EnumOutline, EnumValueOutline } from "../descriptor/outline";
import { decline } from "../engine/shared/signals";
import { enumCoercerOf } from "../message/coerce";
import type { Coerce } from "../message/form";

export interface ModuleEnum extends EnumOutline {
  readonly coerce: Coerce;
  /** For a closed enum: returns a number that it declares. Only the reference keeps any other. */
  declared(number: number): number;
}

/** `options` has those of the values that have a name of their own in JSON. */
export function moduleEnum(
  fullName: string,
  numbers: Record<string, number>,
  closed = false,
  options?: ReadonlyMap<string, EnumValueOutline["options"]>,
): ModuleEnum {
  let values: EnumValueOutline[] | undefined;
  let coerce: Coerce | undefined;
  const outline: ModuleEnum = {
    name: fullName.split(".").pop() as string,
    fullName,
    closed,
    get values() {
      values ??= Object.entries(numbers).map(([name, number]) => ({ name, number, options: options?.get(name) ?? {} }));
      return values;
    },
    coerce(value) {
      coerce ??= enumCoercerOf(outline);
      return coerce(value);
    },
    declared: (number) => (outline.coerce(number) as number | undefined) ?? decline(),
  };
  return outline;
}
