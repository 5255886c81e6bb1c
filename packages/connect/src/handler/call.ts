import { RpcError } from "../error";
import { Lifetime } from "../lifetime";
import type { Method } from "../method";
import { BodyReader } from "../protocol/body";
import type { Dialect, Route } from "./route";
import type { HandlerContext } from "./types";

const MOST_DISCARDED = 1_048_576;
const DISCARDED_AT_ONCE = 65_536;

/**
 * On Node, a body that is left half read blocks the next request of its connection, and to cancel it may close the
 * connection before the caller has its error. So a short rest is read and dropped. A long one is left to the host.
 */
async function discardRest(body: BodyReader): Promise<void> {
  try {
    for (let count = 0; count < MOST_DISCARDED; count += DISCARDED_AT_ONCE) {
      if ((await body.read(DISCARDED_AT_ONCE)).length < DISCARDED_AT_ONCE) return;
    }
  } catch {
    // The connection is gone, so nothing is blocked.
  }
}

/** The inherited getter, as an own property. All calls share it, and so keep one hidden class. */
const OWN_SIGNAL = {
  enumerable: true,
  get(): AbortSignal {
    return Reflect.get(Lifetime.prototype, "signal", this);
  },
};

/** One call that is being served. Its method sees it as the context. */
export class Call extends Lifetime implements HandlerContext {
  readonly method: Method;
  readonly responseHeaders = new Headers();
  readonly responseTrailers = new Headers();
  /** Whether the method has given its whole answer, or has failed. */
  isOver = false;
  #body: BodyReader | undefined;

  constructor(
    readonly route: Route,
    readonly dialect: Dialect,
    readonly request: Request,
    readonly args: unknown[],
    timeoutMs: number | undefined,
  ) {
    super(request.signal, timeoutMs);
    this.method = route.method;
    // A wrapper may hand on `{ ...context, user }`, which copies only own properties.
    Object.defineProperty(this, "signal", OWN_SIGNAL);
  }

  openBody(): BodyReader {
    this.#body = new BodyReader(this.request.body);
    return this.#body;
  }

  /** Every call comes here, however much of its request was read. */
  finish(): void {
    if (this.#body && !this.isOver) void discardRest(this.#body);
    this.isOver = true;
    this.close();
  }

  /** What the caller is told of something thrown. Only an `RpcError` was written for its eyes. */
  errorFor(thrown: unknown): RpcError {
    if (thrown instanceof RpcError) return thrown.isReceived ? withoutHeaders(thrown) : thrown;
    // If `onError` throws or rejects, the caller is still owed its answer, and the process must live.
    new Promise((resolve) => resolve(this.route.onError(thrown, this))).catch(() => {});
    return new RpcError("internal", "internal error");
  }
}

const withoutHeaders = ({ code, message, details }: RpcError): RpcError => new RpcError(code, message, { details });
