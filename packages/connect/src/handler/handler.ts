/** From the path of a request to the method that serves it. */

import { RpcError } from "../error";
import { intercepted } from "../interceptors";
import { type Definition, methodsOf } from "../method";
import { MAX_BYTES, settleOptions } from "../options";
import { BINARY } from "../protocol/codec";
import { jsonCodec } from "../protocol/json-codec";
import type { Route } from "./route";
import { serve } from "./serve";
import type { Handler, HandlerContext, HandlerOptions, Implementation } from "./types";

type Answer = (request: Request, args: unknown[]) => Promise<Response>;

/** The URL of a `Request` is absolute and normalized already, so it needs no parser. */
const PATH = /\/\/[^/]*([^?#]*)/;

function handlerOf(entries: readonly (readonly [path: string, answer: Answer])[]): Handler {
  const answers = new Map<string | undefined, Answer>();
  for (const [path, answer] of entries) {
    if (answers.has(path)) throw new TypeError(`two handlers serve ${path}`);
    answers.set(path, answer);
  }
  const handler = (request: Request, ...args: unknown[]) =>
    answers.get(PATH.exec(request.url)?.[1])?.(request, args) ?? Promise.resolve(new Response(null, { status: 404 }));
  return Object.assign(handler, { paths: entries.map(([path]) => path) });
}

/** `methods` may be an instance of a class. What every object inherits is no method, even of `rpc ToString`. */
function implementationOf(methods: object, key: string): Route["run"] {
  const found = (methods as Record<string, unknown>)[key];
  if (typeof found === "function" && found !== Reflect.get(Object.prototype, key)) return found.bind(methods);
  return (_, { method }) => {
    throw new RpcError("unimplemented", `${method.path} is not implemented`);
  };
}

/** A method such as `PlaceOrder`, for the key `placeOrder`, would never be called. */
function checkCase(service: object, methods: object): void {
  for (const name of Object.keys(methods).filter((name) => !Object.hasOwn(service, name))) {
    const meant = Object.keys(service).find((key) => key.toLowerCase() === name.toLowerCase() && !(key in methods));
    if (meant) throw new TypeError(`the service has no method "${name}"; did you mean "${meant}"?`);
  }
}

/**
 * Returns a function from a `Request` to a `Response`, which serves `methods` over Connect and gRPC-Web, in binary and
 * in JSON. A method fails its call by throwing an `RpcError`. It sends no CORS header.
 */
export function createHandler<Service extends Definition<Service>, Args extends unknown[] = unknown[]>(
  service: Service,
  methods: Implementation<Service, Args>,
  options: HandlerOptions<Args> = {},
): Handler<Args> {
  const { prefix, interceptors, json, ...settings } = settleOptions<Required<HandlerOptions>>(
    options as HandlerOptions,
    {
      prefix: "",
      interceptors: [],
      maxBytes: MAX_BYTES,
      // Next.js drops the header that says a body is compressed, and workerd compresses a copied response again.
      gzipMinBytes: Infinity,
      json: {},
      onError: (error, { method }) => console.error(`${method.path} failed:`, error),
    },
  );
  if (!/^(\/|$)/.test(prefix)) throw new TypeError('prefix must start with "/"');
  const codecs = [BINARY, jsonCodec(json)];
  const entries = methodsOf(service);
  checkCase(service, methods);
  return handlerOf(
    entries.map(([key, method]) => {
      const run = intercepted<HandlerContext>(interceptors, implementationOf(methods, key));
      const route: Route = { ...settings, method, codecs, run };
      return [prefix.replace(/\/$/, "") + method.path, (request, args) => serve(route, request, args)];
    }),
  );
}

/** Returns one handler for the paths of several. Throws a `TypeError` if two of them serve the same path. */
export function combineHandlers<Args extends unknown[] = unknown[]>(...handlers: Handler<Args>[]): Handler<Args> {
  return handlerOf(
    handlers.flatMap((handler) =>
      handler.paths.map((path): [string, Answer] => [path, (request, args) => handler(request, ...(args as Args))]),
    ),
  );
}
