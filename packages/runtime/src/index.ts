/** What other packages may import as `@wiretable/runtime`. */

export { Cost } from "./abi/cost";
export { Op } from "./abi/op";
export { MaxSize, WireType } from "./abi/wire";
export { type Codec, codecOf, toBytes } from "./codec/codec";
export { explainDecode, explainEncode } from "./codec/explain";
export { deferredType } from "./deferred-type";
export { escapedByte } from "./descriptor/escapes";
export { JsonFormat, Presence, RepeatedEncoding } from "./descriptor/features";
export { fits, is64Bit, isInteger, isUnsigned } from "./descriptor/kinds";
export { type FindFile, link, reportMissingImport } from "./descriptor/link";
export type {
  DescriptorOptions,
  EnumDescriptor,
  EnumValueDescriptor,
  FieldDescriptor,
  FieldKind,
  FileDescriptor,
  MessageDescriptor,
  MethodDescriptor,
  OneofDescriptor,
  ScalarKind,
  ScalarValue,
  ServiceDescriptor,
} from "./descriptor/model";
export { camelCase, mapEntryName, qualify, scopeOf, snakeCase } from "./descriptor/names";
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
} from "./descriptor/nodes";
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
} from "./descriptor/proto";
export { freeEntryName } from "./descriptor/reflected";
export { isPackable } from "./descriptor/resolve";
export { addImport, findInAnyFile, findValue, isType, lookupFrom } from "./descriptor/scope";
export { WellKnown, wellKnownOf } from "./descriptor/special-types";
export { suggest } from "./descriptor/suggest";
export { builtInFile, DESCRIPTOR_PROTO, findBuiltIn, isBuiltIn, standardType } from "./descriptor/well-known";
export type { Engine, Output } from "./engine/shared/engine";
export { readable } from "./engine/shared/reading";
export { isStackOverflow, REJECTED, reject } from "./engine/shared/signals";
export { canonicalOf, isCanonicalZero } from "./engine/shared/walk";
export { useKernel } from "./engine/wasm/memory";
export { clip, DecodeError, type DecodeErrorCode, EncodeError, SchemaError } from "./errors";
export { fromFileDescriptors, fromReflectedSet, isLenient } from "./file-descriptors";
export { indexEnum, toInt64 } from "./message/coerce";
export type {
  Admits,
  Coerce,
  DecodeContent,
  Forms,
  InputForm,
  MessageForm,
  NamedField,
  ScalarForm,
} from "./message/form";
export type { Facts, Inherited, Input } from "./message/input";
export { inKeyOrder } from "./message/key-order";
export { memoize } from "./message/memoize";
export {
  defineOwn,
  elementsOf,
  entriesOf,
  fieldsOf,
  intern,
  isPlain,
  type Message,
  put,
  putEntry,
} from "./message/object";
export { type Chosen, choose } from "./message/oneof";
export {
  CANONICAL,
  checkOptionNames,
  MAX_INT32,
  type MessageOptions,
  type RunningOptions,
  type Settings,
  settle,
  settleWithForms,
  typingDifference,
} from "./message/options";
export { emptyValue, isMissing, isZero, type Property, toTyped } from "./message/property";
export { type Shape, shapeOf } from "./message/shape";
export { MISSING_REQUIRED, quote, REDACTED, show, stepTo, subscript, unsafeInteger, withArticle } from "./message/show";
export { notJsonForm } from "./message/stray-keys";
export { dateOfTime, isDate, isTimestamp, Nanos, type Time, timeOfDate } from "./message/timestamp";
export { unknownFields } from "./message/unknown";
export {
  type AnyMessage,
  decodingCodecOf,
  type MessageType,
  messageType,
  SETTINGS,
  settingsOf,
  shapeOfType,
  whichOneof,
} from "./message-type";
export {
  createSchema,
  DESCRIPTOR_OPTIONS,
  encodeFile,
  fromDescriptorSet,
  type Schema,
  type SchemaOptions,
  type SchemaWarning,
  warningOf,
} from "./schema";
export { blankOf, Room } from "./table/blank";
export { budgetFor, tooLarge } from "./table/cost";
export { childOf, tableOf } from "./table/lower";
export { createPlan, type Plan, warm } from "./table/sites";
export type { Field, Table } from "./table/table";
export { fromBase64, toBase64 } from "./wire/base64";
export { classOf, copyBytes, copyInto, isBytes, renewEmptyBytes, viewBytes } from "./wire/bytes";
export { ELLIPSIS, REPLACEMENT, wellFormed } from "./wire/characters";
export { decodeEscaping, encodeEscaped, hasEscapes } from "./wire/escaped-utf8";
export { copyToPool, copyWordsToPool } from "./wire/pool";
export { Fault, Reader, scratch } from "./wire/reader";
export { lenientUtf8, strictUtf8, utf8Encoder } from "./wire/utf8";
export { Writer } from "./wire/writer";
