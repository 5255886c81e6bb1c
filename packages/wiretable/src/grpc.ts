export { type AnyExtension, isAnyExtension } from "@wiretable/grpc/any";
export { load, loadFileDescriptorSetFromBuffer, loadFileDescriptorSetFromObject, loadSync } from "@wiretable/grpc/load";
export { loader as default } from "@wiretable/grpc/loader";
export type { Options } from "@wiretable/grpc/options";
export type {
  AnyDefinition,
  Deserialize,
  EnumTypeDefinition,
  MessageTypeDefinition,
  MethodDefinition,
  MethodOptions,
  PackageDefinition,
  ProtobufTypeDefinition,
  Serialize,
  ServiceDefinition,
} from "@wiretable/grpc/types";
export { IdempotencyLevel } from "@wiretable/grpc/types";
