/** `@wiretable/runtime/descriptor`: what a schema means, and how it is linked. */

export { escapedByte } from "./escapes";
export { JsonFormat, Presence, RepeatedEncoding } from "./features";
export { fits, is64Bit, isInteger, isUnsigned, zeroOf } from "./kinds";
export { type FindFile, link, reportMissingImport } from "./link";
export type { DescriptorOptions } from "./model";
export { camelCase, mapEntryName, qualify, scopeOf, snakeCase } from "./names";
export {
  type EnumNode,
  type EnumValueNode,
  type FieldNode,
  type FileNode,
  LENIENT_HINT,
  type Leniency,
  type MessageNode,
  type MethodNode,
  type Node,
  type OneofNode,
  type Pool,
  Refusal,
  type Role,
  refuse,
  type ServiceNode,
  tolerate,
} from "./nodes";
export type {
  EnumOutline,
  EnumValueOutline,
  FieldKind,
  FieldOutline,
  OneofOutline,
  ScalarKind,
  ScalarValue,
} from "./outline";
export {
  EDITION_NAMES,
  Edition,
  type EnumProto,
  type EnumValueProto,
  type FieldProto,
  FieldType,
  type FileProto,
  importsOf,
  KINDS,
  Label,
  Limit,
  type MessageProto,
  type MethodProto,
  type NamedProto,
  type OptionsProto,
  type RangeProto,
  type ServiceProto,
  type TypeProto,
} from "./proto";
export { freeEntryName } from "./reflected";
export { isPackable } from "./resolve";
export { addImport, findInAnyFile, findValue, isType, lookupFrom } from "./scope";
export { WellKnown, wellKnownOf } from "./special-types";
export { suggest } from "./suggest";
export { visibleFrom } from "./visible";
export { builtInFile, DESCRIPTOR_PROTO, findBuiltIn, isBuiltIn, standardType } from "./well-known";
