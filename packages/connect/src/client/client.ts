import { RpcError } from "../error";
import { intercepted } from "../interceptors";
import { type Definition, type Method, methodsOf } from "../method";
import { MAX_BYTES, settleOptions } from "../options";
import { BINARY } from "../protocol/codec";
import { Call } from "./call";
import { exchange } from "./exchange";
import type { CallOptions, Client, ClientOptions, ClientSettings } from "./types";

function callerFor(method: Method, settings: ClientSettings) {
  const run = intercepted<Call>(settings.interceptors, exchange);

  async function responseTo(request: unknown, call: Call): Promise<unknown> {
    const response = await call.within(() => run(request, call));
    // An interceptor that was written for Connect's own client returns a function.
    if (response === undefined || typeof response === "function") {
      throw new TypeError("an interceptor must return next(request)");
    }
    return response;
  }

  async function unary(request: unknown, options?: CallOptions): Promise<unknown> {
    const call = new Call(method, settings, options);
    try {
      return await responseTo(request, call);
    } finally {
      call.close();
    }
  }

  function stream(request: unknown, options?: CallOptions): AsyncIterableIterator<unknown> {
    let call: Call | undefined;
    async function* read() {
      call = new Call(method, settings, options);
      try {
        yield* (await responseTo(request, call)) as AsyncIterable<unknown>;
      } finally {
        // This ends any response that is still open, even one that an interceptor dropped.
        call.cancel();
      }
    }
    const messages = read();
    return {
      [Symbol.asyncIterator]() {
        return this;
      },
      next: () => messages.next(),
      // A generator's own `return` waits behind a pending `next`, which on a quiet stream may never end.
      return() {
        call?.cancel();
        return messages.return();
      },
    };
  }

  function refuse(): never {
    throw new RpcError("unimplemented", `${method.path} takes a stream, which this client cannot send`);
  }

  return method.requestStream ? refuse : method.responseStream ? stream : unary;
}

/**
 * Returns a client for a service definition, which speaks Connect or gRPC-Web over `fetch`. A unary method returns a
 * promise. A server stream returns an async iterable, and the call starts when that is first read.
 *
 * A call that fails throws an `RpcError`. A request that does not fit its type throws an `EncodeError`, and is not sent.
 */
export function createClient<Service extends Definition<Service>>(
  service: Service,
  options: ClientOptions,
): Client<Service> {
  const settings = settleOptions<ClientSettings>(options, {
    baseUrl: options?.baseUrl,
    protocol: "connect",
    codec: BINARY,
    // Looked up for each call, since tests and tracers replace it.
    fetch: (url, init) => fetch(url, init),
    headers: undefined,
    interceptors: [],
    timeoutMs: Infinity,
    useGet: false,
    maxBytes: MAX_BYTES,
    gzipMinBytes: Infinity,
  });
  const { baseUrl, protocol, codec } = settings;
  if (typeof baseUrl !== "string") throw new TypeError("baseUrl must be a string");
  if (protocol !== "connect" && protocol !== "grpc-web")
    throw new TypeError('protocol must be "connect" or "grpc-web"');
  if (!codec.encode) throw new TypeError("codec must be a result of jsonCodec()");
  settings.baseUrl = baseUrl.replace(/\/$/, "");
  const callers = methodsOf(service).map(([key, method]) => [key, callerFor(method, settings)]);
  return Object.fromEntries(callers);
}
