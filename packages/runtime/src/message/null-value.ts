/** A single field of the enum `google.protobuf.NullValue`, such as `nullValue` of a `Value`: `null` is its one value. */

import type { FieldOutline } from "../descriptor/outline";
import type { FieldForm, MessageForm } from "./form";
import type { Message } from "./object";
import type { Property } from "./property";

export function nullFormOf(field: FieldOutline, { coerce }: FieldForm): (Partial<FieldForm> & MessageForm) | false {
  const holdsNull = field.hasPresence && field.enum?.fullName === "google.protobuf.NullValue";
  return holdsNull && { holdsNull, coerce: (value) => coerce(value ?? 0) };
}

/** Beside another member of its oneof that is set, such a `null` means unset, as it does for every other member. */
export function withoutSpareNulls(fields: Message | undefined, members: readonly Property[]): Message | undefined {
  for (const { key, oneof } of members) {
    if (fields?.[key] === null && oneof?.keys.some((other) => (fields?.[other] ?? null) !== null)) {
      fields = Object.assign(Object.create(null), fields, { [key]: undefined });
    }
  }
  return fields;
}
