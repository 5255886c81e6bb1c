/** What other packages may import as `@wiretable/grpc`. */

export { type AnyExtension, isAnyExtension } from "./any";
export {
  fromJSON,
  fromSchema,
  load,
  loadFileDescriptorSetFromBuffer,
  loadFileDescriptorSetFromObject,
  loadSync,
} from "./load";
export { loader } from "./loader";
export type { Options } from "./options";
export {
  type AnyDefinition,
  type Deserialize,
  type EnumTypeDefinition,
  IdempotencyLevel,
  type MessageTypeDefinition,
  type MethodDefinition,
  type MethodOptions,
  type PackageDefinition,
  type ProtobufTypeDefinition,
  type Serialize,
  type ServiceDefinition,
} from "./types";
