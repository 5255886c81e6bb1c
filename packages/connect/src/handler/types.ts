import type { JsonOptions } from "@wiretable/formats/json";
import type { Interceptor } from "../interceptors";
import type { Definition, Method, RequestMessage, ResponseInput, Untyped } from "../method";

/** What a method knows of its call. `Args` are the host's arguments after the request, such as a Worker's `[Env]`. */
export interface HandlerContext<Args extends unknown[] = unknown[]> {
  /** The method, from the service definition. */
  readonly method: Method;
  /** The HTTP request, for its headers and URL. The handler reads its body. */
  readonly request: Request;
  /** Fires when the caller cancels or goes away, or the deadline passes. */
  readonly signal: AbortSignal;
  /** When the caller gives up, in milliseconds since 1970, if it has said. */
  readonly deadline: number | undefined;
  /** Sent with the first message, so a stream sets them before it yields. */
  readonly responseHeaders: Headers;
  /** Sent when the call ends, well or not. */
  readonly responseTrailers: Headers;
  /** What the host passed to the handler after the request. */
  readonly args: Args;
}

/** The options of `createHandler`. */
export interface HandlerOptions<Args extends unknown[] = unknown[]> {
  /** What goes before the path of each method, such as `"/api"`. */
  prefix?: string;
  /** They run around every method, once a request that is no stream has been read. */
  interceptors?: readonly Interceptor<HandlerContext<Args>>[];
  /** The largest message that is read, before and after gzip. Default: 4 MiB. */
  maxBytes?: number;
  /** Compresses responses of this size or more, for callers that accept it. Default: that is left to the host. */
  gzipMinBytes?: number;
  /** How JSON is read and written. `ignoreUnknownFields` is on unless it is turned off. */
  json?: JsonOptions;
  /** Is given whatever is thrown that is no `RpcError`, of which the caller sees only `internal`. Default: `console.error`. */
  onError?(error: unknown, context: HandlerContext<Args>): void;
}

type Serve<M extends Method, Context> = boolean extends M["responseStream"]
  ? (request: Untyped, context: Context) => unknown
  : (
      request: M["requestStream"] extends true ? AsyncIterable<RequestMessage<M>> : RequestMessage<M>,
      context: Context,
    ) => M["responseStream"] extends true
      ? AsyncIterable<ResponseInput<M>>
      : ResponseInput<M> | Promise<ResponseInput<M>>;

/** The methods of a service, for `createHandler`. One that is left out answers `unimplemented`. */
export type Implementation<Service extends Definition<Service>, Args extends unknown[] = unknown[]> = {
  [Name in keyof Service]?: Serve<Service[Name], HandlerContext<Args>>;
};

/** Answers HTTP requests, as the `fetch` of a Worker, `Deno.serve`, `Bun.serve` and a route of Next.js do. */
export interface Handler<Args extends unknown[] = unknown[]> {
  (request: Request, ...args: Args): Promise<Response>;
  /** The paths that it serves. Any other gets a 404. */
  readonly paths: readonly string[];
}
