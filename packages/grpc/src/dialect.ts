/** What reading and writing share: proto-loader's view of a message type, laid over the runtime's shape. */

import type { FieldDescriptor } from "@wiretable/runtime/descriptor/model";
import type { SpecializedDialect } from "@wiretable/runtime/engine/wasm/specialize/source";
import { type MessageOptions, settle } from "@wiretable/runtime/message/options";
import { intern, type Property, type Shape } from "@wiretable/runtime/message/shape";
import { propertyName } from "./names";
import type { Style } from "./options";

/** Which tier to run on. Users get the best that the host allows. */
export type Tier = Pick<MessageOptions, "engine" | "specialize">;

export const ANY = "google.protobuf.Any";

export const is64Bit = ({ kind }: FieldDescriptor): boolean => kind.endsWith("64");

export const isUnsigned = ({ kind }: FieldDescriptor): boolean => kind === "uint64" || kind === "fixed64";

/** In proto-loader every field has presence, every enum is open, and invalid UTF-8 is no error. */
function relax({ properties }: Shape, style: Style): Property[] {
  const names = properties.map(({ field }) => propertyName(field, style));
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  return properties.map((property, index) => {
    const { field } = property;
    // Two fields that would share a name keep their own, so that neither is lost.
    const isShared = uses.get(names[index]) !== 1;
    return {
      ...property,
      key: intern(isShared ? field.name : names[index]),
      implicit: false,
      field: {
        ...field,
        enum: field.enum?.closed ? { ...field.enum, closed: false } : field.enum,
        map: field.map && !style.isDescriptorSet,
        validatesUtf8: false,
      },
    };
  });
}

/** Whether a shape is that of an entry of a map that is given as an object. */
export function isEntry({ descriptor }: Shape, style: Style): boolean {
  return descriptor.mapEntry && !style.isDescriptorSet;
}

interface Direction extends Pick<SpecializedDialect, "writers"> {
  /** Is given each shape, with proto-loader's names and rules. */
  adapt(shape: Shape): Shape;
  /** The source that the writers give finds these in the settings of its table. */
  helpers: object;
}

export function createDialect(style: Style, tier: Tier, direction: Direction): SpecializedDialect {
  return {
    ...settle({ ...tier, defaults: false, unknownFields: "drop", bytes: "view" }),
    ...direction,
    adapt(shape) {
      const properties = relax(shape, style);
      return direction.adapt({ ...shape, properties, keys: properties.map(({ key }) => key) });
    },
  };
}
