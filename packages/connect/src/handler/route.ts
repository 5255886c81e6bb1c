/** A method that is served, and the ways in which it may be called. */

import { allowsGet, isUnary, type Method } from "../method";
import type { Codec } from "../protocol/codec";
import { CONNECT_STREAM, CONNECT_UNARY, GRPC_WEB, mediaTypeOf, type Protocol } from "../protocol/protocols";
import { type Query, readQuery } from "../protocol/query";
import type { HandlerContext, HandlerOptions } from "./types";

export interface Route extends Required<Pick<HandlerOptions, "maxBytes" | "gzipMinBytes" | "onError">> {
  readonly method: Method;
  readonly codecs: readonly Codec[];
  /** The interceptors, and then the user's method. */
  readonly run: (request: unknown, context: HandlerContext) => unknown;
}

/** What one request speaks. */
export interface Dialect {
  readonly protocol: Protocol;
  readonly codec: Codec;
  /** Only a GET has one. */
  readonly query?: Query;
}

/** Returns a plain HTTP refusal if the request is of neither protocol, since it could not read an error of theirs. */
export function dialectOf(
  { method, codecs }: Route,
  request: Request,
): Dialect | [status: number, headers: HeadersInit] {
  const protocols = [isUnary(method) ? CONNECT_UNARY : CONNECT_STREAM, GRPC_WEB];
  if (request.method === "POST") {
    const type = mediaTypeOf(request.headers);
    for (const protocol of protocols) {
      for (const codec of codecs) if (type === protocol.typePrefix + codec.name) return { protocol, codec };
    }
  } else if (request.method === "GET" && allowsGet(method)) {
    const query = readQuery(request.url);
    const codec = codecs.find(({ name }) => name === query.codecName);
    if (codec) return { protocol: CONNECT_UNARY, codec, query };
  } else {
    return [405, { allow: allowsGet(method) ? "GET, POST" : "POST" }];
  }
  const types = protocols.flatMap(({ typePrefix }) => codecs.map(({ name }) => typePrefix + name));
  return [415, { "accept-post": types.join(", ") }];
}
