/** The methods of a service definition. Nothing here needs a descriptor, so a lean module can have them too. */

import type { MethodDescriptor } from "../descriptor/model";
import type { Input } from "../message/input";
import type { AnyMessage, MessageType } from "../message-type";
import { asBuffer, type NodeBuffer } from "./buffer";

/** The options that a method sets in its `.proto` file. */
export interface MethodOptions {
  /** Whether a call is safe to repeat. Absent if the method does not say. */
  readonly idempotencyLevel?: "NO_SIDE_EFFECTS" | "IDEMPOTENT";
  /** Whether the method has `option deprecated = true`. */
  readonly deprecated?: boolean;
  /** A custom option is under its full name in brackets, such as `"[google.api.http]"`. */
  readonly [name: string]: unknown;
}

type Coder<T> = Pick<MessageType<T>, "decode" | "encode" | "engine">;

/** One method of a service that was compiled with `lean`. It has all that an RPC library needs, but no descriptor. */
export interface LeanMethod<Request, Response, RequestStream extends boolean, ResponseStream extends boolean> {
  /** The HTTP path of a call, such as `/shop.Orders/GetOrder`. */
  readonly path: string;
  /** Whether the client sends a stream of requests. */
  readonly requestStream: RequestStream;
  /** Whether the server sends a stream of responses. */
  readonly responseStream: ResponseStream;
  /** Returns the bytes of a request, as a `Buffer` where there is one. Throws an `EncodeError` for a wrong value. */
  requestSerialize(request: Input<Request>): NodeBuffer;
  /** Returns the request that the bytes hold. Throws a `DecodeError` if they are malformed or over a limit. */
  requestDeserialize(bytes: Uint8Array): Request;
  /** Returns the bytes of a response, as a `Buffer` where there is one. Throws an `EncodeError` for a wrong value. */
  responseSerialize(response: Input<Response>): NodeBuffer;
  /** Returns the response that the bytes hold. Throws a `DecodeError` if they are malformed or over a limit. */
  responseDeserialize(bytes: Uint8Array): Response;
  /** The options that the method sets in its `.proto` file, such as `idempotencyLevel`. */
  readonly options: MethodOptions;
  /** The message type of requests. It has only `decode`, `encode` and `engine`. */
  readonly requestType: Coder<Request>;
  /** The message type of responses. It has only `decode`, `encode` and `engine`. */
  readonly responseType: Coder<Response>;
}

/** One method of a service definition, in the shape that grpc-js, nice-grpc and nice-grpc-web take. */
export interface ServiceMethod<
  Request = AnyMessage,
  Response = AnyMessage,
  RequestStream extends boolean = boolean,
  ResponseStream extends boolean = boolean,
> extends LeanMethod<Request, Response, RequestStream, ResponseStream> {
  /** The method as the schema declares it. A copy of the method made with `...` does not have it. */
  readonly descriptor: MethodDescriptor;
  /** The message type of requests, which `wiretable/json` and the other helpers take. */
  readonly requestType: MessageType<Request>;
  /** The message type of responses, which `wiretable/json` and the other helpers take. */
  readonly responseType: MessageType<Response>;
}

/** All that a definition is made from. Compiled modules hold these, so they may only gain members. */
export type MethodRow = [
  key: string,
  path: string,
  // Functions, since the modules of a lenient schema may import each other.
  request: () => Coder<AnyMessage>,
  response: () => Coder<AnyMessage>,
  requestStream: boolean,
  responseStream: boolean,
  options: MethodOptions,
];

/**
 * Only for generated modules; use `serviceDefinition` in your own code. Returns the definition of a service.
 * `describe` returns the descriptors of the methods, in the order of `rows`.
 */
export function compiledService(rows: readonly MethodRow[], describe?: () => readonly MethodDescriptor[]): object {
  const entries = rows.map(([key, path, request, response, requestStream, responseStream, options], index) => {
    const method: LeanMethod<AnyMessage, AnyMessage, boolean, boolean> = {
      path,
      requestStream,
      responseStream,
      requestSerialize: (value) => asBuffer(request().encode(value)),
      requestDeserialize: (bytes) => request().decode(bytes),
      responseSerialize: (value) => asBuffer(response().encode(value)),
      responseDeserialize: (bytes) => response().decode(bytes),
      options,
      get requestType() {
        return request();
      },
      get responseType() {
        return response();
      },
    };
    // Not enumerable: libraries copy a method, which would link the schema of a compiled module for nothing.
    return [key, describe ? Object.defineProperty(method, "descriptor", { get: () => describe()[index] }) : method];
  });
  return Object.fromEntries(entries);
}
