/**
 * The shorthand in which well-known-data.ts is written. Every bundle of a run-time schema holds that data. The values of
 * enums are in lower case there, so that gzip finds their words in the names of fields.
 */

import { camelCase } from "./names";
import {
  type EnumProto,
  type EnumValueProto,
  type FieldProto,
  type FieldType,
  type FileProto,
  Label,
  type MessageProto,
  type OptionsProto,
  type RangeProto,
} from "./proto";

/**
 * `type` is a scalar type, or the name of a message or an enum as the `.proto` file would write it. If empty, it is the
 * field's own name in PascalCase.
 */
const labeled =
  (label: Label) =>
  (name: string, type: FieldType | string, number = 0, rest?: Partial<FieldProto>): FieldProto =>
    typeof type === "string"
      ? { name, number, label, typeName: type || camelCase(`_${name}`), ...rest }
      : { name, number, label, type, ...rest };

export const optional = /* @__PURE__ */ labeled(Label.Optional);
export const required = /* @__PURE__ */ labeled(Label.Required);
export const repeated = /* @__PURE__ */ labeled(Label.Repeated);

/** As in a TypeScript enum, a field whose number is 0 has the one after its predecessor's. */
export function message(name: string, field: FieldProto[], rest?: Partial<MessageProto>): MessageProto {
  let number = 0;
  for (const member of field) number = member.number ||= number + 1;
  return { name, field, ...rest };
}

/**
 * As in a TypeScript enum, the values count up from 0. A number among them is that of the next one. `prefix` is the
 * start of every value's name.
 */
export function enumeration(
  name: string,
  prefix: string,
  members: (string | number | EnumValueProto)[],
  rest?: Partial<EnumProto>,
): EnumProto {
  const value: EnumValueProto[] = [];
  let number = 0;
  for (const member of members) {
    if (typeof member === "number") number = member;
    else value.push(typeof member === "string" ? { name: (prefix + member).toUpperCase(), number: number++ } : member);
  }
  return { name, value, ...rest };
}

/** The options of a field that is a feature. `defaults` has, by edition, the value that holds from there on. */
export function feature(
  retention: number,
  targets: number[],
  defaults: Record<number, string | boolean>,
  editionIntroduced: number,
  support?: object,
): { options: OptionsProto } {
  const editionDefaults = Object.entries(defaults).map(([edition, value]) => ({
    value: typeof value === "string" ? value.toUpperCase() : `${value}`,
    edition: Number(edition),
  }));
  return { options: { retention, targets, editionDefaults, featureSupport: { editionIntroduced, ...support } } };
}

export function range(start: number, end = start + 1): RangeProto {
  return { start, end };
}

/** What the files of `Any`, `Timestamp` and the like have in common. `name` is the file's, in PascalCase. */
export function knownFile(name: string, ccEnableArenas?: true): Omit<FileProto, "name"> {
  return {
    package: "google.protobuf",
    options: {
      javaPackage: "com.google.protobuf",
      javaOuterClassname: `${name}Proto`,
      javaMultipleFiles: true,
      goPackage: `google.golang.org/protobuf/types/known/${name.toLowerCase()}pb`,
      ...(ccEnableArenas && { ccEnableArenas }),
      objcClassPrefix: "GPB",
      csharpNamespace: "Google.Protobuf.WellKnownTypes",
    },
    syntax: "proto3",
  };
}
