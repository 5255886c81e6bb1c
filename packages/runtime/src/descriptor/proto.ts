/** The messages of descriptor.proto, as they decode with `defaults: false`. The parser gives the same shapes. */

import type { FieldKind } from "./outline";

export const enum Edition {
  Proto2 = 998,
  Proto3 = 999,
  Year2023 = 1000,
  Year2024 = 1001,
  Year2026 = 1002,
  Unstable = 9999,
}

export const EDITION_NAMES: Record<number, string> = {
  [Edition.Proto2]: "proto2",
  [Edition.Proto3]: "proto3",
  [Edition.Year2023]: "2023",
  [Edition.Year2024]: "2024",
  [Edition.Year2026]: "2026",
  [Edition.Unstable]: "UNSTABLE",
};

export const enum Label {
  Optional = 1,
  Required,
  Repeated,
}

export const enum FieldType {
  Double = 1,
  Float,
  Int64,
  Uint64,
  Int32,
  Fixed64,
  Fixed32,
  Bool,
  String,
  Group,
  Message,
  Bytes,
  Uint32,
  Enum,
  Sfixed32,
  Sfixed64,
  Sint32,
  Sint64,
}

/** The kind of each `FieldType`, at the index of its number. */
export const KINDS: readonly (FieldKind | undefined)[] = [
  undefined,
  "double",
  "float",
  "int64",
  "uint64",
  "int32",
  "fixed64",
  "fixed32",
  "bool",
  "string",
  "message", // A group
  "message",
  "bytes",
  "uint32",
  "enum",
  "sfixed32",
  "sfixed64",
  "sint32",
  "sint64",
];

export const enum Limit {
  FieldNumber = 0x1fffffff,
  Int32 = 0x7fffffff,
}

/** Features are numbers; features.ts names the values. */
export type Features = Readonly<Record<string, number>>;

export interface OptionsProto {
  features?: Features;
  [name: string | symbol]: unknown;
}

export interface NamedProto {
  name: string;
  options?: OptionsProto;
}

export interface RangeProto {
  start: number;
  /** Exclusive in a message, inclusive in an enum. */
  end: number;
  options?: OptionsProto;
}

export interface TypeProto extends NamedProto {
  reservedRange?: RangeProto[];
  reservedName?: string[];
  visibility?: number;
}

export interface FileProto extends NamedProto {
  package?: string;
  dependency?: string[];
  publicDependency?: number[];
  weakDependency?: number[];
  optionDependency?: string[];
  messageType?: MessageProto[];
  enumType?: EnumProto[];
  service?: ServiceProto[];
  extension?: FieldProto[];
  sourceCodeInfo?: unknown;
  syntax?: string;
  edition?: number;
}

export interface MessageProto extends TypeProto {
  field?: FieldProto[];
  extension?: FieldProto[];
  nestedType?: MessageProto[];
  enumType?: EnumProto[];
  extensionRange?: RangeProto[];
  oneofDecl?: NamedProto[];
  /** Not encoded. It is -1 where the file is made up, as by `define`, and otherwise absent. */
  indexInFile?: number;
}

export interface FieldProto extends NamedProto {
  number: number;
  label?: Label;
  type?: number;
  typeName?: string;
  extendee?: string;
  defaultValue?: string;
  oneofIndex?: number;
  jsonName?: string;
  proto3Optional?: boolean;
}

export interface EnumProto extends TypeProto {
  value?: EnumValueProto[];
}

export interface EnumValueProto extends NamedProto {
  number: number;
}

export interface ServiceProto extends NamedProto {
  method?: MethodProto[];
}

export interface MethodProto extends NamedProto {
  inputType: string;
  outputType: string;
  clientStreaming?: boolean;
  serverStreaming?: boolean;
}

/** The files that a file names: its imports, and then those that it needs only for options. */
export function importsOf({ dependency = [], optionDependency = [] }: FileProto): string[] {
  return [...dependency, ...optionDependency];
}
