import type { Interceptor } from "../interceptors";
import type { Definition, Method, RequestInput, ResponseMessage, Untyped } from "../method";
import type { Codec } from "../protocol/codec";

/** The options of `createClient`. */
export interface ClientOptions {
  /** What goes before the path of a method, such as `"https://api.example.com"`, or `"/api"` in a page. */
  baseUrl: string;
  /** Default: `"connect"`. */
  protocol?: "connect" | "grpc-web";
  /** `jsonCodec()` for JSON. Default: binary. */
  codec?: Codec;
  /** Takes the place of the global `fetch`, as to add `credentials`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Sent with every call. */
  headers?: HeadersInit;
  /** They run around every call. */
  interceptors?: readonly Interceptor<ClientContext>[];
  /** How long a call may take, to the end of its stream. The server is told. Default: no limit. */
  timeoutMs?: number;
  /** Under Connect, calls a method that has `idempotency_level = NO_SIDE_EFFECTS` by GET, which can be cached. */
  useGet?: boolean;
  /** The largest message that is read, before and after gzip. Default: 4 MiB. */
  maxBytes?: number;
  /** Compresses requests of this size or more, and asks for compressed streams. Default: neither. */
  gzipMinBytes?: number;
}

/** The options of one call. */
export interface CallOptions {
  /** Cancels the call. */
  signal?: AbortSignal;
  /** Takes the place of the client's. `Infinity` is no limit. */
  timeoutMs?: number;
  /** Added to the client's, and replacing those of the same name. */
  headers?: HeadersInit;
  /** Is given the headers of the response, before any message. */
  onHeaders?(headers: Headers): void;
  /** Is given the trailers, when the server has ended the call, well or not. */
  onTrailers?(trailers: Headers): void;
}

/** What an interceptor of a client knows of a call. */
export interface ClientContext {
  /** The method, from the service definition. */
  readonly method: Method;
  /** The headers that will be sent, which may be changed. */
  readonly headers: Headers;
  /** Fires when the call is cancelled, its deadline passes or its stream is over. */
  readonly signal: AbortSignal;
}

type Caller<M extends Method> = (
  request: RequestInput<M>,
  options?: CallOptions,
) => boolean extends M["responseStream"]
  ? Untyped
  : M["responseStream"] extends true
    ? AsyncIterable<ResponseMessage<M>>
    : Promise<ResponseMessage<M>>;

/** A function for each method of a definition that takes one request. `fetch` cannot send a stream on every host. */
export type Client<Service extends Definition<Service>> = {
  [Name in keyof Service as Service[Name]["requestStream"] extends true ? never : Name]: Caller<Service[Name]>;
};

export type ClientSettings = Required<Omit<ClientOptions, "headers">> & Pick<ClientOptions, "headers">;
