/** A handler for any host. test/hosts/connect-app.js puts the two files that it imports beside it. */
import { createHandler, RpcError } from "wiretable/connect";
import { ASYNC_HANDLERS } from "./handlers.js";
import { Label, Tally } from "./tally_pb.js";

/** How many endless streams have been ended, with their signals fired. */
let stopped = 0;

const methods = {
  ...ASYNC_HANDLERS,
  next(count) {
    if (count.value < 0) throw new RpcError("not_found", "No 語", { details: [[Label, count.label]] });
    return count.label?.text === "stopped" ? { value: stopped } : ASYNC_HANDLERS.next(count);
  },
  async *upTo(count, { signal }) {
    if (count.value >= 0) return yield* ASYNC_HANDLERS.upTo(count);
    try {
      for (;;) {
        yield { value: 1 };
        // Once the caller has gone, workerd fires no more timers.
        await new Promise((resolve) => {
          signal.onabort = resolve;
          setTimeout(resolve, 10);
        });
      }
    } finally {
      if (signal.aborted) stopped++;
    }
  },
};

export const handlerWith = (options) => createHandler(Tally, methods, options);
