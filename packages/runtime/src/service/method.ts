/** The methods of a service definition. Nothing here needs a descriptor, so a lean module can have them too. */

import type { MethodDescriptor } from "../descriptor/model";
import type { Input } from "../message/input";
import type { AnyMessage, MessageType } from "../message-type";
import { asBuffer, type NodeBuffer } from "./buffer";

/** Those that the method sets. A custom one is under `"[full.name]"`. */
export interface MethodOptions {
  readonly idempotencyLevel?: "NO_SIDE_EFFECTS" | "IDEMPOTENT";
  readonly deprecated?: boolean;
  readonly [name: string]: unknown;
}

type Coder<T> = Pick<MessageType<T>, "decode" | "encode" | "engine">;

/** A method of a service from a lean module. It has all that an RPC library needs. */
export interface LeanMethod<Request, Response, RequestStream extends boolean, ResponseStream extends boolean> {
  /** Such as `/shop.Orders/GetOrder`. */
  readonly path: string;
  readonly requestStream: RequestStream;
  readonly responseStream: ResponseStream;
  requestSerialize(request: Input<Request>): NodeBuffer;
  requestDeserialize(bytes: Uint8Array): Request;
  responseSerialize(response: Input<Response>): NodeBuffer;
  responseDeserialize(bytes: Uint8Array): Response;
  readonly options: MethodOptions;
  readonly requestType: Coder<Request>;
  readonly responseType: Coder<Response>;
}

/** One method of a service definition, in the shape that grpc-js, nice-grpc and nice-grpc-web take. */
export interface ServiceMethod<
  Request = AnyMessage,
  Response = AnyMessage,
  RequestStream extends boolean = boolean,
  ResponseStream extends boolean = boolean,
> extends LeanMethod<Request, Response, RequestStream, ResponseStream> {
  readonly descriptor: MethodDescriptor;
  readonly requestType: MessageType<Request>;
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

/** For the modules that `wiretable compile` writes. `describe` returns the descriptors of the methods, in their order. */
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
