/**
 * `@wiretable/runtime`: what users get, and the making of schemas and types. What other packages need of the layers
 * below is in the index.ts of wire/, descriptor/, message/, table/ and codec/.
 */

export { deferredType } from "./deferred-type";
export type {
  EnumDescriptor,
  EnumValueDescriptor,
  FieldDescriptor,
  FileDescriptor,
  MessageDescriptor,
  MethodDescriptor,
  OneofDescriptor,
  ServiceDescriptor,
} from "./descriptor/model";
export type { MessageOutline } from "./descriptor/outline";
export { useKernel } from "./engine/wasm/memory";
export { BRAND, BrandedError, clip, DecodeError, type DecodeErrorCode, EncodeError, SchemaError } from "./errors";
export { fromFileDescriptors, fromReflectedSet, isLenient } from "./file-descriptors";
export type { Input } from "./message/input";
export type { MessageOptions } from "./message/options";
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
export { leanVariantOf, variantOf } from "./variants";
