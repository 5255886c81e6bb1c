import { RpcError } from "./error";

/** A longer delay would overflow `setTimeout`, which would then fire at once. It is almost 25 days. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** Stops a call, at either end, when it is cancelled or its deadline passes. */
export class Lifetime {
  /** Why the call was stopped. */
  reason: RpcError | undefined;
  /** In milliseconds since 1970. */
  readonly deadline: number | undefined;
  /** What is to be told of a stop. */
  readonly listeners = new Set<(reason: RpcError) => void>();
  #controller: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #outer: AbortSignal | undefined;

  constructor(outer: AbortSignal | undefined, timeoutMs = Infinity) {
    this.#outer = outer;
    if (outer?.aborted) this.cancel();
    else outer?.addEventListener("abort", this.cancel);
    if (timeoutMs === Infinity) return;
    const expire = () => this.#stop(new RpcError("deadline_exceeded", "the deadline has passed"));
    this.deadline = Date.now() + timeoutMs;
    if (timeoutMs > 0) this.#timer = setTimeout(expire, Math.min(timeoutMs, LONGEST_DELAY));
    else expire();
  }

  /** Made on first use, since a signal costs a good part of a small call. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.reason) this.#controller.abort(this.reason);
    return this.#controller.signal;
  }

  readonly cancel = (): void => {
    const cause = this.#outer?.reason;
    // The signal may be that of `AbortSignal.timeout`, or of a method whose own deadline has passed.
    const isLate = cause?.name === "TimeoutError" || cause?.code === "deadline_exceeded";
    this.#stop(new RpcError(isLate ? "deadline_exceeded" : "canceled", "the call was aborted", { cause }));
  };

  /** Starts `work`, and waits for it no longer than the call lasts. Unlike `Promise.race`, it keeps nothing afterwards. */
  within<T>(work: () => T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.reason) throw this.reason;
      this.listeners.add(reject);
      Promise.resolve(work())
        .then(resolve, reject)
        .then(() => this.listeners.delete(reject));
    });
  }

  /** Lets go of the timer and of the outer signal, which may outlive many calls. */
  close(): void {
    clearTimeout(this.#timer);
    this.#outer?.removeEventListener("abort", this.cancel);
  }

  #stop(reason: RpcError): void {
    if (this.reason) return;
    this.reason = reason;
    this.close();
    for (const listener of this.listeners) listener(reason);
    this.#controller?.abort(reason);
  }
}
