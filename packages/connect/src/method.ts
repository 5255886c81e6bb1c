/** What both ends read from a method of a service definition. */

import type { LeanType } from "@wiretable/runtime";

/** A method of a service definition, with any types. */
export interface Method {
  /** The HTTP path of a call, such as `/shop.Orders/GetOrder`. */
  readonly path: string;
  /** Whether the client sends a stream of requests. */
  readonly requestStream: boolean;
  /** Whether the server sends a stream of responses. */
  readonly responseStream: boolean;
  /** The options that the method sets in its `.proto` file. */
  readonly options: { readonly idempotencyLevel?: string; readonly [name: string]: unknown };
  /** The message type of requests. */
  readonly requestType: Pick<LeanType, "typeName">;
  /** The message type of responses. */
  readonly responseType: Pick<LeanType, "typeName">;
  /** Returns the bytes of a request. */
  requestSerialize(request: never): Uint8Array;
  /** Returns the request that the bytes hold. */
  requestDeserialize(bytes: Uint8Array): unknown;
  /** Returns the bytes of a response. */
  responseSerialize(response: never): Uint8Array;
  /** Returns the response that the bytes hold. */
  responseDeserialize(bytes: Uint8Array): unknown;
}

export type Definition<Service> = Record<keyof Service, Method>;

export type RequestInput<M extends Method> = Parameters<M["requestSerialize"]>[0];
export type ResponseInput<M extends Method> = Parameters<M["responseSerialize"]>[0];
export type RequestMessage<M extends Method> = ReturnType<M["requestDeserialize"]>;
export type ResponseMessage<M extends Method> = ReturnType<M["responseDeserialize"]>;

// biome-ignore lint/suspicious/noExplicitAny: a definition with no generated type does not say which kind a call is
export type Untyped = any;

export const isUnary = (method: Method): boolean => !method.requestStream && !method.responseStream;

/** A link or an image can make a browser send a GET, so it must change nothing. */
export const allowsGet = (method: Method): boolean =>
  isUnary(method) && method.options.idempotencyLevel === "NO_SIDE_EFFECTS";

export function methodsOf(service: object): [key: string, method: Method][] {
  const entries = service && Object.entries(service);
  if (entries?.every(([, method]) => method?.requestType)) return entries;
  throw new TypeError("expected a service definition, from a compiled module or serviceDefinition()");
}
