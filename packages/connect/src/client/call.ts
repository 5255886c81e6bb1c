import { checkOptionNames } from "@wiretable/runtime/message";
import { Lifetime } from "../lifetime";
import type { Method } from "../method";
import { CONNECT_STREAM, CONNECT_UNARY, GRPC_WEB, type Protocol } from "../protocol/protocols";
import type { CallOptions, ClientContext, ClientSettings } from "./types";

const OPTIONS: Record<keyof CallOptions, 0> = { signal: 0, timeoutMs: 0, headers: 0, onHeaders: 0, onTrailers: 0 };

/** One call of a client's method. An interceptor that retries makes several exchanges within it. */
export class Call extends Lifetime implements ClientContext {
  readonly protocol: Protocol;
  readonly headers: Headers;

  constructor(
    readonly method: Method,
    readonly settings: ClientSettings,
    readonly options: CallOptions = {},
  ) {
    // What can throw comes first, so that no timer is left running.
    checkOptionNames(options, OPTIONS);
    const timeoutMs = options.timeoutMs ?? settings.timeoutMs;
    // What is left of another deadline may be below 0.
    if (typeof timeoutMs !== "number" || Number.isNaN(timeoutMs)) throw new TypeError("timeoutMs must be a number");
    const headers = new Headers(settings.headers);
    if (options.headers) for (const [name, value] of new Headers(options.headers)) headers.set(name, value);
    super(options.signal, timeoutMs);
    this.headers = headers;
    this.protocol =
      settings.protocol === "grpc-web" ? GRPC_WEB : method.responseStream ? CONNECT_STREAM : CONNECT_UNARY;
  }
}
