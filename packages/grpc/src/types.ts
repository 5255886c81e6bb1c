/** A package definition: what `loadPackageDefinition` of `@grpc/grpc-js` takes. */

import type { NodeBuffer } from "@wiretable/runtime/service";

export type Serialize<T> = (value: T) => NodeBuffer;

export type Deserialize<T> = (bytes: NodeBuffer) => T;

export interface ProtobufTypeDefinition {
  format: string;
  /** Its descriptor, as an object. */
  type: object;
  /** Each file of the schema, as an encoded `FileDescriptorProto`. */
  fileDescriptorProtos: NodeBuffer[];
}

export interface MessageTypeDefinition<Input = object, Output = Input> extends ProtobufTypeDefinition {
  format: "Protocol Buffer 3 DescriptorProto";
  serialize: Serialize<Input>;
  deserialize: Deserialize<Output>;
}

export interface EnumTypeDefinition extends ProtobufTypeDefinition {
  format: "Protocol Buffer 3 EnumDescriptorProto";
}

/** An enum, in the order of descriptor.proto. TypeScript takes it for proto-loader's, which `@grpc/reflection` asks for. */
export enum IdempotencyLevel {
  IDEMPOTENCY_UNKNOWN = "IDEMPOTENCY_UNKNOWN",
  NO_SIDE_EFFECTS = "NO_SIDE_EFFECTS",
  IDEMPOTENT = "IDEMPOTENT",
}

/** Custom options are under their names as they are written, such as `"(google.api.http)"`. */
export interface MethodOptions {
  deprecated: boolean;
  idempotency_level: IdempotencyLevel;
  uninterpreted_option: object[];
  [name: string]: unknown;
}

export interface MethodDefinition<Request, Response, OutputRequest = Request, OutputResponse = Response> {
  path: string;
  requestStream: boolean;
  responseStream: boolean;
  requestSerialize: Serialize<Request>;
  requestDeserialize: Deserialize<OutputRequest>;
  responseSerialize: Serialize<Response>;
  responseDeserialize: Deserialize<OutputResponse>;
  originalName?: string;
  requestType: MessageTypeDefinition<Request, OutputRequest>;
  responseType: MessageTypeDefinition<Response, OutputResponse>;
  options: MethodOptions;
}

export interface ServiceDefinition {
  [method: string]: MethodDefinition<object, object>;
}

export type AnyDefinition = ServiceDefinition | MessageTypeDefinition | EnumTypeDefinition;

export interface PackageDefinition {
  [fullName: string]: AnyDefinition;
}
