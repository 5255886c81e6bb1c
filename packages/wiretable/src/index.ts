export { parse, parseAsync } from "@wiretable/compiler/parse";
export type {
  EnumDescriptor,
  EnumValueDescriptor,
  FieldDescriptor,
  FileDescriptor,
  MessageDescriptor,
  MethodDescriptor,
  OneofDescriptor,
  ServiceDescriptor,
} from "@wiretable/runtime/descriptor/model";
export { useKernel } from "@wiretable/runtime/engine/wasm/memory";
export { DecodeError, EncodeError, SchemaError } from "@wiretable/runtime/errors";
export type { Input } from "@wiretable/runtime/message/input";
export type { MessageOptions } from "@wiretable/runtime/message/options";
export { unknownFields } from "@wiretable/runtime/message/unknown";
export { type MessageType, whichOneof } from "@wiretable/runtime/message-type";
export { fromDescriptorSet, type Schema } from "@wiretable/runtime/schema";
