/** A call that is stopped is stopped at both ends. */
import { getEventListeners, once } from "node:events";
import { Readable } from "node:stream";
import { setImmediate as turn } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createClient, createHandler } from "wiretable/connect";
import { ASYNC_HANDLERS } from "../service/tally.js";
import { clientOf, countFrame, drain, failureOf, latch, mount, PROTOCOLS, post, Tally } from "./support.js";

afterEach(() => vi.useRealTimers());

const fakeClock = () => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });

/** Methods that wait for their signal. `ended` gives its reason, once the generator's `finally` has run. */
function waiting() {
  const [started, ended] = [latch(), latch()];
  const handler = createHandler(Tally, {
    async next(_, { signal }) {
      started.resolve();
      await once(signal, "abort");
      ended.resolve(signal.reason.code);
      return {};
    },
    async *upTo(_, { signal }) {
      try {
        for (;;) {
          yield { value: 1 };
          if (!signal.aborted) await once(signal, "abort");
        }
      } finally {
        ended.resolve(signal.reason.code);
      }
    },
  });
  return { handler, started, ended };
}

const LINKS = {
  "no socket": async (handler, options) => clientOf(handler, options),
  HTTP: async (handler, options) => createClient(Tally, { baseUrl: await mount(handler), ...options }),
};

describe.each(PROTOCOLS.flatMap((protocol) => Object.keys(LINKS).map((link) => [protocol, link])))(
  "%s over %s",
  (protocol, link) => {
    test("aborting a unary call", async () => {
      const { handler, started, ended } = waiting();
      const controller = new AbortController();
      const failure = failureOf((await LINKS[link](handler, { protocol })).next({}, { signal: controller.signal }));
      await started;
      controller.abort("enough");
      expect([await failure, await ended]).toMatchObject([{ code: "canceled", cause: "enough" }, "canceled"]);
    });

    test("aborting a stream", async () => {
      const { handler, ended } = waiting();
      const controller = new AbortController();
      const counts = (await LINKS[link](handler, { protocol })).upTo({}, { signal: controller.signal });
      await counts.next();
      const failure = failureOf(counts.next());
      controller.abort();
      expect([(await failure).code, await ended]).toEqual(["canceled", "canceled"]);
    });

    test("leaving a loop early", async () => {
      const { handler, ended } = waiting();
      for await (const _ of (await LINKS[link](handler, { protocol })).upTo({})) break;
      expect(await ended).toBe("canceled");
    });

    test("leaving while a read of a quiet stream is pending", async () => {
      const { handler, ended } = waiting();
      for await (const _ of Readable.from((await LINKS[link](handler, { protocol })).upTo({}))) break;
      expect(await ended).toBe("canceled");
    });

    test("a slow reader holds a fast generator back", async () => {
      let made = 0;
      async function* upTo() {
        while (made < 4000) yield { value: made++, label: { text: "x".repeat(2 ** 16) } };
      }
      const counts = (await LINKS[link](createHandler(Tally, { upTo }), { protocol })).upTo({});
      await counts.next();
      for (let idle = 0, last = 0; idle < 200; last = made, await turn()) idle = made === last ? idle + 1 : 0;
      // The buffers of a socket hold some megabytes.
      expect(made).toBeLessThanOrEqual(link === "HTTP" ? 1000 : 1);
      await counts.return();
    });
  },
);

describe.each(PROTOCOLS)("the deadline of %s", (protocol) => {
  test.each(["next", "upTo"])("stops %s at both ends", async (key) => {
    fakeClock();
    const { handler, ended } = waiting();
    const result = clientOf(handler, { protocol, timeoutMs: 5000 })[key]({});
    const failure = failureOf(key === "next" ? result : drain(result));
    await turn();
    await vi.advanceTimersByTimeAsync(4999);
    expect(await Promise.race([failure, ended, turn("running")])).toBe("running");
    await vi.advanceTimersByTimeAsync(1);
    expect((await failure).code).toBe("deadline_exceeded");
    // The client may hang up just before the handler's own timer fires.
    expect(["deadline_exceeded", "canceled"]).toContain(await ended);
  });

  test.each([2500, 2 ** 32, Infinity])("of %d ms reaches the method", async (timeoutMs) => {
    fakeClock();
    let left;
    function next(request, { deadline = Infinity }) {
      left = deadline - Date.now();
      return request;
    }
    await clientOf(createHandler(Tally, { next }), { protocol, timeoutMs: 1 }).next({}, { timeoutMs });
    // gRPC counts a long one in seconds.
    expect(left).toBe(protocol === "grpc-web" && timeoutMs > 1e8 ? Math.ceil(timeoutMs / 1000) * 1000 : timeoutMs);
  });

  test("leaves no timer or listener when the call ends first", async () => {
    fakeClock();
    const { signal } = new AbortController();
    const client = clientOf(createHandler(Tally, ASYNC_HANDLERS), { protocol, timeoutMs: 5000 });
    await client.next({}, { signal });
    await drain(client.upTo({ value: 2 }, { signal }));
    await failureOf(clientOf(createHandler(Tally, {}), { protocol }).next({}, { signal, timeoutMs: 5000 }));
    expect([vi.getTimerCount(), getEventListeners(signal, "abort")]).toEqual([0, []]);
  });
});

test("a handler keeps the deadline by itself, though its method hangs or its reader stalls", async () => {
  fakeClock();
  const headers = { "connect-timeout-ms": "100" };
  const { handler, ended } = waiting();
  const hung = createHandler(Tally, { next: () => latch() })(post("Next", "application/proto", "", headers));
  const unread = await handler(post("UpTo", "application/connect+proto", countFrame(1), headers));
  await vi.advanceTimersByTimeAsync(100);
  expect([(await hung).status, await ended]).toEqual([504, "deadline_exceeded"]);
  expect(await unread.text()).toContain('"code":"deadline_exceeded"');
});

test.each([
  ["2H", 7_200_000],
  ["3M", 180_000],
  ["1999500u", 2000],
  ["99999999n", 100],
])("the grpc-timeout %s is %i whole milliseconds", async (timeout, expected) => {
  fakeClock();
  const next = vi.fn((request) => request);
  await createHandler(Tally, { next })(
    post("Next", "application/grpc-web", countFrame(1), { "grpc-timeout": timeout }),
  );
  expect(next.mock.calls[0][1].deadline - Date.now()).toBe(expected);
});

test("a host that only cancels the body ends the generator too", async () => {
  const { handler, ended } = waiting();
  await (await handler(post("UpTo", "application/connect+proto", countFrame(1)))).body.cancel();
  expect(await ended).toBe("canceled");
});

test("a host's waitUntil lasts until the generator has cleaned up", async () => {
  const [released, waitUntil, events] = [latch(), vi.fn(), []];
  async function* upTo() {
    try {
      yield {};
    } finally {
      events.push(await released);
    }
  }
  const request = post("UpTo", "application/connect+proto", countFrame(1));
  await (await createHandler(Tally, { upTo })(request, undefined, { waitUntil })).body.cancel();
  const ended = waitUntil.mock.calls[0][0].then(() => events.push("ended"));
  await turn();
  released.resolve("released");
  await ended;
  expect(events).toEqual(["released", "ended"]);
});

test("a copy of the context has its signal", async () => {
  const next = vi.fn((request) => request);
  await clientOf(createHandler(Tally, { next })).next({});
  const context = next.mock.calls[0][1];
  expect(context.signal).toBeInstanceOf(AbortSignal);
  expect({ ...context }.signal).toBe(context.signal);
});

test("a call that is over before it starts is not sent", async () => {
  const fetch = vi.fn();
  const timedOut = AbortSignal.abort(new DOMException("late", "TimeoutError"));
  const failures = [{ signal: AbortSignal.abort() }, { timeoutMs: 0 }, { signal: timedOut }].map(
    async (options) => (await failureOf(clientOf(fetch).next({}, options))).code,
  );
  expect(await Promise.all(failures)).toEqual(["canceled", "deadline_exceeded", "deadline_exceeded"]);
  expect(fetch).not.toHaveBeenCalled();
});

test("a response that comes after its call was aborted is cancelled", async () => {
  const [response, cancel, controller] = [latch(), vi.fn(), new AbortController()];
  const failure = failureOf(drain(clientOf(() => response).upTo({}, { signal: controller.signal })));
  controller.abort();
  expect((await failure).code).toBe("canceled");
  response.resolve(new Response(new ReadableStream({ cancel })));
  await turn();
  expect(cancel).toHaveBeenCalled();
});
