import { setUpServer } from "@wiretable/compiler/server";

setUpServer();

export { load, loadFileDescriptorSetFromBuffer, loadSync } from "@wiretable/grpc/load";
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
