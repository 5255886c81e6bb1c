/** Our client and our handler, with no socket. */
import { setImmediate as turn } from "node:timers/promises";
import { serviceOf } from "@wiretable/runtime/service/method";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { EncodeError, parse } from "wiretable";
import { combineHandlers, createClient, createHandler, jsonCodec, RpcError } from "wiretable/connect";
import { serviceDefinition } from "wiretable/service";
import { ASYNC_HANDLERS, LARGE } from "../service/tally.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { Count, clientOf, drain, failureOf, Label, mount, ORIGIN, PROTOCOLS, schema, Tally } from "./support.js";

const DIALECTS = PROTOCOLS.flatMap((protocol) => [
  { name: `${protocol} in binary`, options: { protocol } },
  { name: `${protocol} in JSON`, options: { protocol, codec: jsonCodec() } },
  { name: `${protocol} with gzip`, options: { protocol, gzipMinBytes: 0 } },
]);

describe.each(DIALECTS)("$name", ({ options }) => {
  const clientFor = (methods, more) => clientOf(createHandler(Tally, methods, { gzipMinBytes: 0, ...more }), options);

  test.each(TIERS)("calls on the $name tier", async (tier) => {
    const type = typeOn(tier, schema, "tally.Count");
    const row = (key, name, isStream) => [key, `/tally.Tally/${name}`, () => type, () => type, false, isStream, {}];
    const service = serviceOf([row("next", "Next", false), row("upTo", "UpTo", true)]);
    const client = clientOf(createHandler(service, ASYNC_HANDLERS), options, service);
    const label = { text: "語".repeat(1000) };
    expect(await client.next({ value: LARGE, label })).toEqual({ value: LARGE + 1n, label });
    expect(await drain(client.upTo({ value: 3 }))).toEqual([1, 2, 3]);
    expect(await drain(client.upTo({}))).toEqual([]);
  });

  test.each(["next", "upTo"])("%s carries headers and trailers", async (key) => {
    function next(request, { request: { headers }, responseHeaders, responseTrailers }) {
      responseHeaders.set("x-echo", headers.get("x-who"));
      for (const value of ["a", "b"]) responseTrailers.append("constructor", value);
      return request;
    }
    async function* upTo(request, context) {
      yield next(request, context);
    }
    const seen = [];
    const result = clientFor({ next, upTo })[key](
      {},
      {
        headers: { "x-who": "Ada" },
        onHeaders: (headers) => seen.push(headers.get("x-echo"), headers.has("trailer-constructor")),
        onTrailers: (trailers) => seen.push(trailers.get("constructor")),
      },
    );
    await (key === "next" ? result : drain(result));
    expect(seen).toEqual(["Ada", false, "a, b"]);
  });

  test("an error keeps its code, its details and its headers, and its text stays text", async () => {
    const message = ' 100% "語" 🎉\r\ngrpc-status: 0\r\n\r\n<b>\0 ';
    const details = [
      [Label, { text: "one" }],
      [Count, {}],
      [Label, { text: "two" }],
    ];
    const headers = { "retry-after": "5", "grpc-status": "0" };
    const error = new RpcError("not_found", message, { details, headers, cause: "secret" });
    const client = clientFor({
      next: () => Promise.reject(error),
      async *upTo() {
        yield { value: 1 };
        throw error;
      },
    });
    const values = [];
    for (const failure of [await failureOf(client.next({})), await failureOf(drain(client.upTo({}), values))]) {
      expect([failure.code, failure.message, failure.cause]).toEqual(["not_found", message, undefined]);
      expect(failure.findDetails(Label)).toEqual([{ text: "one" }, { text: "two" }]);
      expect(failure.findDetails(Count)).toEqual([{ value: 0n }]);
      expect(failure.headers.get("retry-after")).toBe("5");
    }
    expect(values).toEqual([1]);
  });

  test("a lone surrogate in an error does not lose its code", async () => {
    const client = clientFor({ next: () => Promise.reject(new RpcError("aborted", "\ud800")) });
    expect((await failureOf(client.next({}))).code).toBe("aborted");
  });

  test("anything else that is thrown is internal, and only onError has its text", async () => {
    const onError = vi.fn(() => {
      throw new Error("the log is full");
    });
    const methods = {
      next: ({ value }) => (value ? { secret: 1 } : Promise.reject(new Error("secret"))),
      async *upTo() {
        yield { value: "secret" };
      },
    };
    const client = clientFor(methods, { onError });
    for (const call of [() => client.next({}), () => client.next({ value: 1 }), () => drain(client.upTo({}))]) {
      expect(await failureOf(call())).toMatchObject({ code: "internal", message: "internal error", details: [] });
    }
    expect(onError.mock.calls.map(([error, { method }]) => [error.name, method])).toEqual([
      ["Error", Tally.next],
      ["EncodeError", Tally.next],
      ["EncodeError", Tally.upTo],
    ]);
  });

  test("a method that is left out is unimplemented", async () => {
    for (const call of [clientFor({}).next({}), drain(clientFor({}).upTo({}))].map(failureOf)) {
      expect(await call).toMatchObject({ code: "unimplemented", message: expect.stringContaining("/tally.Tally/") });
    }
  });

  test("a wrong request is not sent", async () => {
    const fetch = vi.fn();
    const error = await clientOf(fetch, options)
      .next({ valeu: 1 })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(EncodeError);
    expect([error.code, fetch.mock.calls]).toEqual(["unknown-field", []]);
  });

  test("the other end may have a newer schema", async () => {
    const older = parse(
      'syntax = "proto3"; package tally; message C { int64 value = 1; } service Tally { rpc Next(C) returns (C); }',
    );
    const Older = serviceDefinition(older.service("tally.Tally"));
    const newer = { value: 1, label: { text: "new" } };
    expect(
      (await clientOf(createHandler(Older, { next: ({ value }) => ({ value }) }), options).next(newer)).value,
    ).toBe(1n);
    expect((await clientOf(createHandler(Tally, { next: () => newer }), options, Older).next({})).value).toBe(1n);
  });

  test("nothing stands for Empty, and a native value for a Struct or a wrapper", async () => {
    const imports = ["empty", "struct", "wrappers"].map((name) => `import "google/protobuf/${name}.proto";`);
    const source = `${imports.join("")} package google.protobuf;
      service S { rpc Ping(Empty) returns (Empty); rpc Name(Struct) returns (StringValue); }`;
    const service = serviceDefinition(parse(source).service("google.protobuf.S"), { wellKnown: "native" });
    const client = clientOf(createHandler(service, { ping() {}, name: ({ names }) => names[0] }), options, service);
    expect([await client.ping(), await client.name({ names: ["Ada"] })]).toEqual([{}, "Ada"]);
  });

  test("a method that passes on another server's error does not pass on its headers", async () => {
    const headers = { "set-cookie": "inner=1" };
    const inner = clientFor({ next: () => Promise.reject(new RpcError("not_found", "gone", { headers })) });
    const error = await failureOf(clientFor({ next: (request) => inner.next(request) }).next({}));
    expect([error.code, error.message, error.headers.get("set-cookie")]).toEqual(["not_found", "gone", null]);
  });
});

test("an onError that rejects leaves no rejection unhandled", async () => {
  const unhandled = vi.fn();
  process.on("unhandledRejection", unhandled);
  onTestFinished(() => process.off("unhandledRejection", unhandled));
  const fail = () => Promise.reject(new Error("down"));
  expect((await failureOf(clientOf(createHandler(Tally, { next: fail }, { onError: fail })).next({}))).code).toBe(
    "internal",
  );
  await turn();
  expect(unhandled).not.toHaveBeenCalled();
});

test.each(PROTOCOLS)("a gateway of %s may pass on whole headers, both ways", async (protocol) => {
  const label = { text: "longer than the request" };
  const baseUrl = await mount(createHandler(Tally, ASYNC_HANDLERS, { gzipMinBytes: 0 }));
  const inner = createClient(Tally, { baseUrl, protocol });
  async function next(_, { request: { headers }, responseHeaders }) {
    const onHeaders = (all) => {
      for (const [name, value] of all) responseHeaders.set(name, value);
    };
    await drain(inner.upTo({ value: 1, label }, { headers, onHeaders }));
    return inner.next({ label }, { headers });
  }
  const gateway = createClient(Tally, {
    baseUrl: await mount(createHandler(Tally, { next })),
    protocol,
    gzipMinBytes: 0,
  });
  expect(await gateway.next({})).toEqual({ value: 1n, label });
});

test("useGet is for short requests to methods with no side effects", async () => {
  const requests = [];
  const handler = createHandler(Tally, ASYNC_HANDLERS);
  const client = clientOf((request) => requests.push(request) && handler(request), { useGet: true });
  // In base64, this has both of the characters that a URL spells otherwise.
  const label = { text: "???>>>~~~" };
  expect(await client.next({ label })).toEqual({ value: 1n, label });
  await client.next({ label: { text: "x".repeat(5000) } });
  await drain(client.upTo({}));
  expect(requests.map(({ method }) => method)).toEqual(["GET", "POST", "POST"]);
  expect(new URL(requests[0].url).searchParams.get("message")).toBe(
    Buffer.from(Count.encode({ label })).toString("base64url"),
  );
  // So a browser asks no permission first.
  expect([...requests[0].headers]).toEqual([]);
});

test("interceptors nest, and may change a call or repeat it", async () => {
  const log = [];
  const logging = (name) => async (request, context, next) => {
    log.push(`${name} ${context.method.path}`);
    return next(request).finally(() => log.push(`${name} ends`));
  };
  const guard = (request, context, next) => {
    if (context.request.headers.get("authorization") !== "fresh") throw new RpcError("unauthenticated");
    return next({ value: request.value * 10n });
  };
  const retry = (request, { headers }, next) =>
    next(request).catch(() => {
      headers.set("authorization", "fresh");
      return next(request);
    });
  const handler = createHandler(Tally, ASYNC_HANDLERS, { interceptors: [logging("handler"), guard] });
  const client = clientOf(handler, { headers: { authorization: "stale" }, interceptors: [logging("client"), retry] });
  expect(await client.next({ value: 2 })).toEqual({ value: 21n });
  const served = ["handler /tally.Tally/Next", "handler ends"];
  expect(log).toEqual(["client /tally.Tally/Next", ...served, ...served, "client ends"]);
});

test("an interceptor may wrap a stream, at either end", async () => {
  async function* doubling(request, _, next) {
    for await (const { value } of await next(request)) yield { value: BigInt(value) * 2n };
  }
  const interceptors = [doubling];
  const client = clientOf(createHandler(Tally, ASYNC_HANDLERS, { interceptors }), { interceptors });
  expect(await drain(client.upTo({ value: 2 }))).toEqual([4, 8]);
});

test("handlers combine, each under its prefix, and get the host's arguments", async () => {
  class Methods {
    step = 5n;
    next({ value }, { args: [env, more] }) {
      return { value: value + this.step, label: { text: env.name + more } };
    }
  }
  const handler = combineHandlers(
    createHandler(Tally, ASYNC_HANDLERS),
    createHandler(Tally, new Methods(), { prefix: "/v2/" }),
  );
  const at = (path) => clientOf((request) => handler(request, { name: "env" }, "!"), { baseUrl: ORIGIN + path });
  expect(await at("/").next({})).toEqual({ value: 1n });
  expect(await at("/v2").next({})).toEqual({ value: 5n, label: { text: "env!" } });
  expect(await failureOf(at("/v3").next({}))).toMatchObject({ code: "unimplemented", message: "HTTP 404" });
  expect(handler.paths).toContain("/v2/tally.Tally/UpTo");
  expect(() => combineHandlers(handler, handler)).toThrow("two handlers serve /tally.Tally/Next");
});

test("what every object inherits is no method", async () => {
  const service = serviceDefinition(parse("message M {} service S { rpc ValueOf(M) returns (M); }").service("S"));
  expect((await failureOf(clientOf(createHandler(service, {}), {}, service).valueOf({}))).code).toBe("unimplemented");
});

test.each([
  [() => createClient(Tally, {}), "baseUrl must be a string"],
  [() => createClient(Tally, { baseURL: ORIGIN }), 'unknown option "baseURL"'],
  [() => clientOf(null, { protocol: "grpc" }), "protocol must be"],
  [() => clientOf(null, { codec: "json" }), "jsonCodec()"],
  [() => clientOf(null).next({}, { timeout: 5 }), 'unknown option "timeout"'],
  [() => clientOf(null).next({}, { timeoutMs: Number.NaN }), "timeoutMs must be a number"],
  [() => clientOf(null).next({}, { timeoutMs: "5000" }), "timeoutMs must be a number"],
  [() => createClient(schema.service("tally.Tally"), { baseUrl: ORIGIN }), "expected a service definition"],
  [() => createHandler(undefined, {}), "expected a service definition"],
  [() => createHandler(Tally, {}, { maxBytes: Number.NaN }), "maxBytes must be a number"],
  [() => createHandler(Tally, {}, { prefix: "api" }), "prefix must start"],
  [() => createHandler(Tally, { UpTo() {} }), 'no method "UpTo"; did you mean "upTo"?'],
  [() => clientOf(null, { interceptors: [() => {}] }).next({}), "an interceptor must return next(request)"],
  [() => drain(clientOf(null, { interceptors: [(next) => (call) => next(call)] }).upTo({})), "an interceptor must"],
  [() => new RpcError(5), "expected a code"],
])("a mistake is a TypeError: %#", async (make, message) => {
  await expect(async () => make()).rejects.toMatchObject({
    name: "TypeError",
    message: expect.stringContaining(message),
  });
});

test("a stream's method that returns an array is told what to return", async () => {
  const errors = [];
  const handler = createHandler(Tally, { upTo: () => [{}] }, { onError: (error) => errors.push(error.message) });
  expect((await failureOf(drain(clientOf(handler).upTo({})))).code).toBe("internal");
  expect(errors).toEqual([expect.stringContaining("/tally.Tally/UpTo must return an async iterable")]);
});

test("a client refuses a method that takes a stream", () => {
  expect(() => clientOf(null).sum([])).toThrow("/tally.Tally/Sum takes a stream");
});
