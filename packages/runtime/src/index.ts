/** What other packages may import as `@wiretable/runtime`. */

export { Cost } from "./abi/cost";
export { Op } from "./abi/op";
export { MaxSize, WireType } from "./abi/wire";
export { type Codec, codecOf, toBytes } from "./codec/codec";
export { explainDecode, explainEncode } from "./codec/explain";
export { kitOf } from "./codec/kit";
export { deferredType } from "./deferred-type";
export { escapedByte } from "./descriptor/escapes";
export { JsonFormat, Presence, RepeatedEncoding } from "./descriptor/features";
export { fits, is64Bit, isInteger, isUnsigned, zeroOf } from "./descriptor/kinds";
export { type FindFile, link, reportMissingImport } from "./descriptor/link";
export type {
  DescriptorOptions,
  EnumDescriptor,
  EnumValueDescriptor,
  FieldDescriptor,
  FileDescriptor,
  MessageDescriptor,
  MethodDescriptor,
  OneofDescriptor,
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
export type {
  EnumOutline,
  EnumValueOutline,
  FieldKind,
  FieldOutline,
  MessageOutline,
  OneofOutline,
  ScalarKind,
  ScalarValue,
} from "./descriptor/outline";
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
export { createPlan, type Plan, warm } from "./engine/shared/accessors";
export { blankOf } from "./engine/shared/blank";
export type { Engine, Output } from "./engine/shared/engine";
export { readable } from "./engine/shared/reading";
export { isStackOverflow, REJECTED, reject } from "./engine/shared/signals";
export { canonicalOf, isCanonicalZero } from "./engine/shared/walk";
export { growBy, holdWeakly, instanceOf, KEPT_BYTES } from "./engine/wasm/instances";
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
export { notJsonForm } from "./message/json-form";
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
export { checkOptionNames } from "./message/option-rules";
export type { MessageOptions } from "./message/options";
export { emptyValue, isMissing, isZero, type Property, toTyped } from "./message/property";
export {
  CANONICAL,
  haveSameShape,
  MAX_INT32,
  type RunningOptions,
  type Settings,
  typingDifference,
  vary,
} from "./message/settings";
export { type Shape, shapeOf } from "./message/shape";
export { MISSING_REQUIRED, quote, REDACTED, show, stepTo, subscript, unsafeInteger, withArticle } from "./message/show";
export { dateOfTime, isDate, isTimestamp, Nanos, type Time, timeOfDate } from "./message/timestamp";
export { unknownFields } from "./message/unknown";
export { type AnyMessage, type LeanType, type MessageType, shapeOfType, stateOf, whichOneof } from "./message-type";
export { messageType, settle, settleWithForms } from "./run-time";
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
export { budgetFor, tooLarge } from "./table/cost";
export { childOf, tableOf } from "./table/lower";
export { Room } from "./table/room";
export type { Field, Table } from "./table/table";
export { typeOf, variantOf } from "./variants";
export { fromBase64, toBase64 } from "./wire/base64";
export { classOf, copyBytes, copyInto, isBytes, renewEmptyBytes, viewBytes } from "./wire/bytes";
export { ELLIPSIS, REPLACEMENT, wellFormed } from "./wire/characters";
export { decodeEscaping, encodeEscaped, hasEscapes } from "./wire/escaped-utf8";
export { copyToPool, copyWordsToPool } from "./wire/pool";
export { Fault, Reader, scratch } from "./wire/reader";
export { TextWriter } from "./wire/text-writer";
export { lenientUtf8, strictUtf8, utf8Encoder } from "./wire/utf8";
export { Writer } from "./wire/writer";
