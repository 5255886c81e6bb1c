/** The shorthand in which well-known-data.ts is written. Every bundle of a run-time schema holds that data. */

import {
  type EnumProto,
  type EnumValueProto,
  type FieldProto,
  type FieldType,
  Label,
  type MessageProto,
  type RangeProto,
} from "./proto";

/** `type` is a scalar type, or the name of a message or an enum as the `.proto` file would write it. */
const labeled =
  (label: Label) =>
  (name: string, type: FieldType | string, rest?: Partial<FieldProto>): FieldProto =>
    typeof type === "string"
      ? { name, number: 0, label, typeName: type, ...rest }
      : { name, number: 0, label, type, ...rest };

export const optional = /* @__PURE__ */ labeled(Label.Optional);
export const required = /* @__PURE__ */ labeled(Label.Required);
export const repeated = /* @__PURE__ */ labeled(Label.Repeated);

/** As in a TypeScript enum, a field that states no number has the one after its predecessor's. */
export function message(name: string, field: FieldProto[], rest?: Partial<MessageProto>): MessageProto {
  let number = 0;
  for (const member of field) number = member.number ||= number + 1;
  return { name, field, ...rest };
}

/** A value that is only a name has the number after its predecessor's, or 0 if it is the first. */
export function enumeration(name: string, values: (string | EnumValueProto)[], rest?: Partial<EnumProto>): EnumProto {
  let number = -1;
  const value = values.map((member) => {
    const proto = typeof member === "string" ? { name: member, number: number + 1 } : member;
    number = proto.number;
    return proto;
  });
  return { name, value, ...rest };
}

export function range(start: number, end = start + 1): RangeProto {
  return { start, end };
}
