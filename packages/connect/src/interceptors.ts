import type { Untyped } from "./method";

/**
 * Runs around each call. `next` runs the rest of it, and gives the response. A request or a response that is a stream is
 * an async iterable, whose later errors are thrown as it is read. The first interceptor of a list is the outermost.
 */
export type Interceptor<Context> = (
  request: Untyped,
  context: Context,
  next: (request: unknown) => Promise<Untyped>,
) => unknown;

type Step<Context> = (request: unknown, context: Context) => unknown;

export const intercepted = <Context>(interceptors: readonly Interceptor<Context>[], last: Step<Context>) =>
  interceptors.reduceRight<Step<Context>>(
    (rest, interceptor) => (request, context) => interceptor(request, context, async (next) => rest(next, context)),
    last,
  );
