/**
 * `@wiretable/runtime`: what users get, and the making of schemas and types. What other packages need of the layers
 * below is in the index.ts of wire/, descriptor/, message/, table/ and codec/. Only codegen still takes some of it from here.
 */

export { Cost } from "./abi/cost";
export { deferredType } from "./deferred-type";
export { is64Bit, zeroOf } from "./descriptor/kinds";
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
export { camelCase, qualify, snakeCase } from "./descriptor/names";
export type { EnumNode, FieldNode, FileNode, MessageNode, Node, ServiceNode } from "./descriptor/nodes";
export type { MessageOutline, ScalarValue } from "./descriptor/outline";
export { FieldType, KINDS } from "./descriptor/proto";
export { WellKnown, wellKnownOf } from "./descriptor/special-types";
export { findBuiltIn, standardType } from "./descriptor/well-known";
export { useKernel } from "./engine/wasm/memory";
export { clip, DecodeError, type DecodeErrorCode, EncodeError, SchemaError } from "./errors";
export { fromFileDescriptors, fromReflectedSet, isLenient } from "./file-descriptors";
export { indexEnum } from "./message/coerce";
export type { Input } from "./message/input";
export { checkOptionNames } from "./message/option-rules";
export type { MessageOptions } from "./message/options";
export type { Property } from "./message/property";
export { haveSameShape, type Settings } from "./message/settings";
export { type Shape, shapeOf } from "./message/shape";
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
export { tableOf } from "./table/lower";
export type { Table } from "./table/table";
export { typeOf, variantOf } from "./variants";
export { isBytes } from "./wire/bytes";
