/** What a handler answers to requests that our client would not send. */
import { Agent, request as httpRequest } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { setImmediate as turn } from "node:timers/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { getRequestListener } from "@hono/node-server";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createClient, createHandler } from "wiretable/connect";
import { serviceDefinition } from "wiretable/service";
import { ASYNC_HANDLERS } from "../service/tally.js";
import {
  Count,
  clientOf,
  countFrame,
  drain,
  failureOf,
  frame,
  listen,
  mount,
  ORIGIN,
  PROTOCOLS,
  post,
  schema,
  Tally,
} from "./support.js";

const handler = createHandler(Tally, ASYNC_HANDLERS);
const [PROTO, JSON_TYPE, STREAM] = ["proto", "json", "connect+proto"].map((name) => `application/${name}`);
const GZIP = { "content-encoding": "gzip" };
const MAX_BYTES = 4 * 2 ** 20;

const get = (method, query, headers) => new Request(`${ORIGIN}/tally.Tally/${method}?${query}`, { headers });

/** The error of a Connect response that has no message. */
async function errorOf(request) {
  const response = await handler(request);
  if (response.status !== 200) return response.json();
  return JSON.parse(Buffer.from(await response.arrayBuffer()).subarray(5)).error;
}

test.each([
  ["another path", new Request(`${ORIGIN}/constructor`), 404, null],
  ["a GET of a method with side effects", get("Sum", "encoding=json&message={}"), 405, "POST"],
  ["a preflight", new Request(`${ORIGIN}/tally.Tally/Next`, { method: "OPTIONS" }), 405, "GET, POST"],
  ["what a form can post", post("Next", "text/plain", "{}"), 415, null],
  ["gRPC", post("Next", "application/grpc", countFrame(1)), 415, null],
  ["a stream's content type for a unary method", post("Next", STREAM, countFrame(1)), 415, null],
  ["the reverse", post("UpTo", PROTO, ""), 415, null],
  ["a GET with no codec", get("Next", "message={}"), 415, null],
])("HTTP refuses %s", async (_, request, status, allow) => {
  const response = await handler(request);
  expect([response.status, response.headers.get("allow"), await response.text()]).toEqual([status, allow, ""]);
});

test.each([
  ["malformed bytes", post("Next", PROTO, "\x12\x05"), "invalid_argument", "tally.Count.label"],
  ["JSON of the wrong type", post("Next", JSON_TYPE, '{"value":true}'), "invalid_argument", "tally.Count.value"],
  ["JSON that is not UTF-8", post("Next", JSON_TYPE, Uint8Array.of(0xff)), "invalid_argument", "UTF-8"],
  ["a bad timeout", post("Next", PROTO, "", { "connect-timeout-ms": "1e3" }), "invalid_argument", "timeout"],
  ["a later version", post("Next", PROTO, "", { "connect-protocol-version": "2" }), "invalid_argument", "version"],
  ["another compression", post("Next", PROTO, "", { "content-encoding": "br" }), "unimplemented", "gzip"],
  ["gzip that is cut", post("Next", PROTO, gzipSync("\x08\x01").subarray(0, -4), GZIP), "internal", "gzip"],
  ["a query that is not UTF-8", get("Next", "encoding=json&message=%22%ff%22"), "invalid_argument", "UTF-8"],
  ["a query with no message", get("Next", "encoding=proto"), "invalid_argument", "message"],
  ["a query with bad base64", get("Next", "encoding=proto&base64=1&message=*"), "invalid_argument", "base64"],
  ["no frame", post("UpTo", STREAM, ""), "unimplemented", "none"],
  ["two frames", post("UpTo", STREAM, Buffer.concat([countFrame(1), countFrame(1)])), "unimplemented", "more"],
  ["a frame that is cut", post("Sum", STREAM, countFrame(1).subarray(0, -1)), "internal", "inside a frame"],
  ["an end frame", post("Sum", STREAM, frame(2, "{}")), "internal", "flags"],
  ["a length of 4 GiB", post("Sum", STREAM, frame(0, "", 2 ** 32 - 1)), "resource_exhausted", "4194304"],
])("%s", async (_, request, code, text) => {
  expect(await errorOf(request)).toEqual({ code, message: expect.stringContaining(text) });
});

test("curl's JSON is answered in kind, by POST and by GET, with no CORS header", async () => {
  const origin = { origin: "http://elsewhere.test" };
  const zipped = gzipSync('{"value":1}').toString("base64url");
  for (const request of [
    post("Next", "Application/JSON; charset=utf-8", '{"value":1}', origin),
    get("Next", 'encoding=json&message={"value":1}', origin),
    get("Next", `encoding=json&compression=gzip&base64=1&message=${zipped}`, origin),
  ]) {
    const response = await handler(request);
    expect(await response.text()).toBe('{"value":"2"}');
    const vary = request.method === "GET" ? "accept-encoding" : undefined;
    expect(Object.fromEntries(response.headers)).toEqual({ "content-type": JSON_TYPE, "content-length": "13", vary });
  }
});

test("a query may spell a binary message in escapes", async () => {
  const response = await handler(get("Next", "encoding=proto&message=%08%96%01%12%07%0a%05a+%C3%A9%2B"));
  expect(Count.decode(await response.arrayBuffer())).toEqual({ value: 151n, label: { text: "a é+" } });
});

test.each([
  ["br, GZIP;q=0.5", 1024, true],
  ["gzip", 1023, false],
  ["gzip;q=0, br", 1024, false],
  ["", 1024, false],
])("accepting %j, gzipMinBytes compresses a response of %i bytes: %s", async (accepted, size, isCompressed) => {
  const message = Count.encode({ label: { text: "x".repeat(size - 8) } });
  const request = post("Next", PROTO, message, { "accept-encoding": accepted });
  expect((await handler(request.clone())).headers.has("content-encoding")).toBe(false);
  const response = await createHandler(Tally, ASYNC_HANDLERS, { gzipMinBytes: 1024 })(request);
  const body = Buffer.from(await response.arrayBuffer());
  expect([response.headers.has("content-encoding"), (isCompressed ? gunzipSync(body) : body).length]).toEqual([
    isCompressed,
    size,
  ]);
});

test("a message may have 4 MiB and no more, before gzip and after", async () => {
  const [fits, over] = [10, 9].map((less) => Count.encode({ label: { text: "x".repeat(MAX_BYTES - less) } }));
  expect(fits.length).toBe(MAX_BYTES);
  for (const requestOf of [
    (bytes) => post("Next", PROTO, bytes),
    (bytes) => post("Next", PROTO, gzipSync(bytes), GZIP),
  ]) {
    expect((await handler(requestOf(fits))).status).toBe(200);
    expect((await errorOf(requestOf(over))).code).toBe("resource_exhausted");
  }
});

test.each([
  [{}, 6],
  [{ "content-length": "1" }, 6],
  [{ "content-length": `${MAX_BYTES + 1}` }, 0],
])("of an endless body with %j, %i MiB are read", async (headers, expected) => {
  let pulls = 0;
  const pull = (controller) => controller.enqueue(new Uint8Array(2 ** 20).fill(pulls++));
  const request = post("Next", PROTO, new ReadableStream({ pull }, { highWaterMark: 0 }), headers);
  const { code } = await errorOf(request);
  await turn();
  expect([code, pulls]).toEqual(["resource_exhausted", expected]);
});

test("a limit that is no whole number stops the reading too", async () => {
  let pulls = 0;
  const pull = (controller) => (++pulls < 100 ? controller.enqueue(new Uint8Array(2 ** 20)) : controller.close());
  const limited = createHandler(Tally, ASYNC_HANDLERS, { maxBytes: 0.1 * 2 ** 20 });
  expect((await limited(post("Next", PROTO, new ReadableStream({ pull })))).status).toBe(429);
  expect(pulls).toBeLessThan(5);
});

test("a claimed length allocates nothing, even with no limit", async () => {
  const unlimited = createHandler(Tally, ASYNC_HANDLERS, { maxBytes: Infinity });
  const chunks = [frame(0, "a", 2 ** 31), Buffer.from("b")];
  let growth;
  const before = process.memoryUsage().arrayBuffers;
  function pull(controller) {
    if (chunks.length > 0) return controller.enqueue(chunks.shift());
    growth = process.memoryUsage().arrayBuffers - before;
    controller.close();
  }
  const response = await unlimited(post("Sum", STREAM, new ReadableStream({ pull }, { highWaterMark: 0 })));
  expect(await response.text()).toContain("inside a frame");
  expect(growth).toBeLessThan(2 ** 20);
});

test.each(PROTOCOLS)("over a socket, a %s client is told that its request is too large", async (protocol) => {
  const client = createClient(Tally, { baseUrl: await mount(handler), protocol });
  const request = { label: { text: "x".repeat(MAX_BYTES) } };
  expect((await failureOf(client.next(request))).code).toBe("resource_exhausted");
  expect((await failureOf(drain(client.upTo(request)))).code).toBe("resource_exhausted");
});

test("a connection serves the next call after one whose stream was refused midway", async () => {
  const origin = await mount(handler);
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const sum = (...frames) =>
    new Promise((resolve, reject) => {
      const options = { agent, method: "POST", headers: { "content-type": STREAM } };
      const request = httpRequest(`${origin}/tally.Tally/Sum`, options, async (response) =>
        resolve([await textOf(response), request.reusedSocket]),
      );
      request.on("error", reject).end(Buffer.concat(frames));
    });
  expect(await sum(frame(4, ""), frame(0, Buffer.alloc(500_000)))).toEqual([expect.stringContaining("flags"), false]);
  expect(await sum(countFrame(1))).toEqual([expect.stringMatching(/\{\}$/), true]);
});

test("what a method leaves of its stream is read and dropped, and is not taken for the end", async () => {
  let rest;
  async function sum(counts) {
    rest = counts[Symbol.asyncIterator]();
    return (await rest.next()).value;
  }
  const frames = [1, 2, 3].map(countFrame);
  const pull = (controller) => (frames.length ? controller.enqueue(frames.shift()) : controller.close());
  await createHandler(Tally, { sum })(post("Sum", STREAM, new ReadableStream({ pull }, { highWaterMark: 0 })));
  await turn();
  expect(frames).toEqual([]);
  expect((await failureOf(rest.next())).code).toBe("canceled");
});

test("the limits of a message type hold too", async () => {
  const limited = createHandler(
    serviceDefinition(schema.service("tally.Tally"), { maxDecodedBytes: 500 }),
    ASYNC_HANDLERS,
  );
  const error = await failureOf(clientOf(limited).next({ label: { text: "x".repeat(1000) } }));
  expect([error.code, error.message]).toEqual(["resource_exhausted", expect.stringContaining("maxDecodedBytes")]);
});

test("frames are found wherever the chunks are cut, and no chunk is written to", async () => {
  const property = fc.asyncProperty(
    fc.array(fc.string({ size: "medium" })),
    fc.array(fc.nat(40)),
    async (texts, sizes) => {
      const whole = Buffer.concat(texts.map((text) => frame(0, Count.encode({ label: { text } }))));
      const copy = Buffer.from(whole);
      let start = 0;
      const chunks = [...sizes, whole.length].map((size) => {
        start += size;
        return whole.subarray(start - size, start);
      });
      const seen = [];
      async function sum(counts) {
        for await (const { label } of counts) seen.push(label.text);
        return {};
      }
      await createHandler(Tally, { sum })(post("Sum", STREAM, ReadableStream.from(chunks)));
      expect([seen, whole]).toEqual([texts, copy]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ["Next", PROTO, Count.encode({ value: 7 })],
  ["Next", "application/grpc-web", countFrame(7)],
  ["Sum", STREAM, countFrame(7)],
])("a body that middleware has read is no empty request: %s in %s", async (name, type, body) => {
  const [calls, errors] = [[], []];
  async function sum(counts) {
    calls.push(await drain(counts));
    return {};
  }
  const methods = { next: (count) => calls.push(count), sum };
  const listener = getRequestListener(
    createHandler(Tally, methods, { onError: (error) => errors.push(error.message) }),
    {
      overrideGlobalObjects: false,
    },
  );
  const origin = await listen((request, response) => textOf(request).then(() => listener(request, response)));
  const response = await fetch(`${origin}/tally.Tally/${name}`, {
    method: "POST",
    headers: { "content-type": type },
    body,
  });
  expect(await response.text()).toContain("internal");
  expect([calls, errors]).toEqual([[], [expect.stringContaining("already read")]]);
});
