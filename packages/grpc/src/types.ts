/** A package definition: what `loadPackageDefinition` of `@grpc/grpc-js` takes. */

import type { NodeBuffer } from "@wiretable/runtime/service";

/**
 * Encodes a message and returns its bytes. Throws an `EncodeError` for a value that does not fit its type.
 *
 * As in proto-loader, numbers and strings convert to each other, integers wrap, `bytes` may be base64 or an array, an
 * unknown enum name is left out, a missing `required` scalar is written as its default, and an object with `"@type"` is
 * packed as an `Any`, whose content has a `maxDepth` of its own.
 */
export type Serialize<T> = (value: T) => NodeBuffer;

/** Decodes bytes and returns the message. Throws a `DecodeError` for invalid bytes. */
export type Deserialize<T> = (bytes: NodeBuffer) => T;

/** What a package definition holds for each message and enum. */
export interface ProtobufTypeDefinition {
  /** Tells a message from an enum, and says which sort of descriptor `type` is. */
  format: string;
  /** The descriptor of the message or enum, as a plain object. */
  type: object;
  /** Each file of the schema as an encoded `FileDescriptorProto`, as server reflection needs them. */
  fileDescriptorProtos: NodeBuffer[];
}

/** A message in a package definition. `serialize` takes an `Input`, and `deserialize` returns an `Output`. */
export interface MessageTypeDefinition<Input = object, Output = Input> extends ProtobufTypeDefinition {
  /** Marks a message: `type` is a `DescriptorProto`. */
  format: "Protocol Buffer 3 DescriptorProto";
  /** Encodes a message and returns its bytes. Throws an `EncodeError` for a value that does not fit the type. */
  serialize: Serialize<Input>;
  /** Decodes bytes and returns the message. Throws a `DecodeError` for invalid bytes. */
  deserialize: Deserialize<Output>;
}

/** An enum in a package definition. */
export interface EnumTypeDefinition extends ProtobufTypeDefinition {
  /** Marks an enum: `type` is an `EnumDescriptorProto`. */
  format: "Protocol Buffer 3 EnumDescriptorProto";
}

// A real enum, so that TypeScript takes it for proto-loader's, which `@grpc/reflection` asks for. Its order is that of
// descriptor.proto.
/** The values of a method's option `idempotency_level`, which says whether a call is safe to repeat. */
export enum IdempotencyLevel {
  /** The method may have side effects. This is the default. */
  IDEMPOTENCY_UNKNOWN = "IDEMPOTENCY_UNKNOWN",
  /** The method changes nothing. */
  NO_SIDE_EFFECTS = "NO_SIDE_EFFECTS",
  /** The method may have side effects, but repeating a call adds none. */
  IDEMPOTENT = "IDEMPOTENT",
}

/** The options of a method. Custom ones are under their names as they are written, such as `"(google.api.http)"`. */
export interface MethodOptions {
  /** Whether the method has `option deprecated = true`. */
  deprecated: boolean;
  /** Whether a call is safe to repeat. */
  idempotency_level: IdempotencyLevel;
  /** Always empty, as in `@grpc/proto-loader`. */
  uninterpreted_option: object[];
  /** A custom option, with its value as it is written in the file. */
  [name: string]: unknown;
}

/**
 * One method of a service, as `@grpc/grpc-js` takes it. The first two types are those of the messages that are encoded,
 * and the last two of those that are decoded.
 */
export interface MethodDefinition<Request, Response, OutputRequest = Request, OutputResponse = Response> {
  /** The path of its calls, such as `"/shop.Orders/Find"`. */
  path: string;
  /** Whether the client sends a stream of requests. */
  requestStream: boolean;
  /** Whether the server sends a stream of responses. */
  responseStream: boolean;
  /** Encodes a request and returns its bytes. */
  requestSerialize: Serialize<Request>;
  /** Decodes bytes and returns the request. */
  requestDeserialize: Deserialize<OutputRequest>;
  /** Encodes a response and returns its bytes. */
  responseSerialize: Serialize<Response>;
  /** Decodes bytes and returns the response. */
  responseDeserialize: Deserialize<OutputResponse>;
  /** The name of the method in lowerCamelCase, under which `@grpc/grpc-js` offers it too. */
  originalName?: string;
  /** The message of its requests. */
  requestType: MessageTypeDefinition<Request, OutputRequest>;
  /** The message of its responses. */
  responseType: MessageTypeDefinition<Response, OutputResponse>;
  /** The options that are set on the method. */
  options: MethodOptions;
}

/** The methods of a service by name, as `server.addService` of `@grpc/grpc-js` takes them. */
export interface ServiceDefinition {
  /** The method with this name in the `.proto` file. */
  [method: string]: MethodDefinition<object, object>;
}

/** An entry of a package definition: a service, a message or an enum. */
export type AnyDefinition = ServiceDefinition | MessageTypeDefinition | EnumTypeDefinition;

/**
 * The top-level services, messages and enums of a schema by full name, as `loadPackageDefinition` of `@grpc/grpc-js`
 * takes them.
 */
export interface PackageDefinition {
  /** The service, message or enum with this full name, such as `"shop.Orders"`. */
  [fullName: string]: AnyDefinition;
}
