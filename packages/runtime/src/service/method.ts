/** The methods of a service definition. Nothing here needs a descriptor, so a generated module can have them too. */

import type { MethodDescriptor } from "../descriptor/model";
import type { AnyMessage, LeanType, MessageType } from "../message-type";
import { asBuffer, type NodeBuffer } from "./buffer";
import { messageOfPayload, type Payload, type PayloadInput, payloadOfMessage, type Side } from "./payload";

/** The options that a method sets in its `.proto` file. */
export interface MethodOptions {
  /** Whether a call is safe to repeat. Absent if the method does not say. */
  readonly idempotencyLevel?: "NO_SIDE_EFFECTS" | "IDEMPOTENT";
  /** Whether the method has `option deprecated = true`. */
  readonly deprecated?: boolean;
  /** A custom option is under its full name in brackets, such as `"[google.api.http]"`. */
  readonly [name: string]: unknown;
}

/** One method of a service that was generated with `lean`. It has all that an RPC library needs. */
export interface LeanMethod<Request, Response, RequestStream extends boolean, ResponseStream extends boolean> {
  /** The HTTP path of a call, such as `/shop.Orders/GetOrder`. */
  readonly path: string;
  /** The name in the `.proto` file, such as `GetOrder`. grpc-js and NestJS know the method by that too. */
  readonly originalName: string;
  /** Whether the client sends a stream of requests. */
  readonly requestStream: RequestStream;
  /** Whether the server sends a stream of responses. */
  readonly responseStream: ResponseStream;
  /** Returns the bytes of a request, as a `Buffer` where there is one. Throws an `EncodeError` for a wrong value. */
  requestSerialize(request: PayloadInput<Request, "request">): NodeBuffer;
  /** Returns the request that the bytes hold. Throws a `DecodeError` if they are malformed or over a limit. */
  requestDeserialize(bytes: Uint8Array): Payload<Request, "request">;
  /** Returns the bytes of a response, as a `Buffer` where there is one. Throws an `EncodeError` for a wrong value. */
  responseSerialize(response: PayloadInput<Response, "response">): NodeBuffer;
  /** Returns the response that the bytes hold. Throws a `DecodeError` if they are malformed or over a limit. */
  responseDeserialize(bytes: Uint8Array): Payload<Response, "response">;
  /** The options that the method sets in its `.proto` file, such as `idempotencyLevel`. */
  readonly options: MethodOptions;
  /** The message type of requests, which `wiretable/json` and the other helpers take. */
  readonly requestType: LeanType<Request>;
  /** The message type of responses, which `wiretable/json` and the other helpers take. */
  readonly responseType: LeanType<Response>;
}

/** One method of a service definition, in the shape that grpc-js, nice-grpc and nice-grpc-web take. */
export interface ServiceMethod<
  Request = AnyMessage,
  Response = AnyMessage,
  RequestStream extends boolean = boolean,
  ResponseStream extends boolean = boolean,
> extends LeanMethod<Request, Response, RequestStream, ResponseStream> {
  /** The message type of requests, which `wiretable/json` and the other helpers take. */
  readonly requestType: MessageType<Request>;
  /** The message type of responses, which `wiretable/json` and the other helpers take. */
  readonly responseType: MessageType<Response>;
}

/** One method of a definition from `serviceDefinition`. */
export interface DescribedMethod extends ServiceMethod {
  /** The method as the schema declares it. */
  readonly descriptor: MethodDescriptor;
}

/** All that a definition is made from. */
export type MethodRow = [
  key: string,
  path: string,
  // Functions, since the modules of a lenient schema may import each other.
  request: () => LeanType<AnyMessage>,
  response: () => LeanType<AnyMessage>,
  requestStream: boolean,
  responseStream: boolean,
  options: MethodOptions,
];

const serialize = (type: LeanType, side: Side, payload: unknown): NodeBuffer =>
  asBuffer(type.encode(messageOfPayload(type, side, payload)));
const deserialize = (type: LeanType, side: Side, bytes: Uint8Array) =>
  payloadOfMessage(type, side, type.decode(bytes)) as AnyMessage;

/** Returns the definition of a service. */
export function serviceOf(rows: readonly MethodRow[]): Record<string, object> {
  const entries = rows.map(([key, path, request, response, requestStream, responseStream, options]) => {
    const method: LeanMethod<AnyMessage, AnyMessage, boolean, boolean> = {
      path,
      originalName: path.split("/")[2],
      requestStream,
      responseStream,
      requestSerialize: (value) => serialize(request(), "request", value),
      requestDeserialize: (bytes) => deserialize(request(), "request", bytes),
      responseSerialize: (value) => serialize(response(), "response", value),
      responseDeserialize: (bytes) => deserialize(response(), "response", bytes),
      options,
      get requestType() {
        return request();
      },
      get responseType() {
        return response();
      },
    };
    return [key, method];
  });
  return Object.fromEntries(entries);
}
