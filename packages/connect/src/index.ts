/** `@wiretable/connect`. Both ends draw on `protocol/`, and neither imports the other, so a page holds only the client. */

export { createClient } from "./client/client";
export type { CallOptions, Client, ClientContext, ClientOptions } from "./client/types";
export type { RpcCode } from "./codes";
export { RpcError } from "./error";
export { combineHandlers, createHandler } from "./handler/handler";
export type { Handler, HandlerContext, HandlerOptions, Implementation } from "./handler/types";
export type { Interceptor } from "./interceptors";
export { jsonCodec } from "./protocol/json-codec";
