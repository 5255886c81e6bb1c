/** What a client makes of a response that is not the server's whole answer. */
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { createClient } from "wiretable/connect";
import { Count, clientOf, countFrame, drain, failureOf, frame, listen, Tally } from "./support.js";

const answering = (body, type, { headers, status } = {}, options = {}) =>
  clientOf(async () => new Response(body, { status, headers: { "content-type": type, ...headers } }), options);

describe.each([
  { protocol: "connect", type: "application/connect+proto", end: frame(2, "{}"), encoding: "connect-content-encoding" },
  {
    protocol: "grpc-web",
    type: "application/grpc-web",
    end: frame(128, "grpc-status: 0\r\n"),
    encoding: "grpc-encoding",
  },
])("$protocol", ({ protocol, type, end, encoding }) => {
  const streaming = (parts, init, options) => answering(Buffer.concat(parts), type, init, { protocol, ...options });
  const codesOf = (client) =>
    Promise.all([client.next({}), drain(client.upTo({}))].map(async (call) => (await failureOf(call)).code));

  test("a stream that is cut at any byte is an error", async () => {
    const whole = Buffer.concat([countFrame(1), countFrame(300), end]);
    expect(await drain(streaming([whole]).upTo({}))).toEqual([1, 300]);
    for (let length = 0; length < whole.length; length++) {
      expect((await failureOf(drain(streaming([whole.subarray(0, length)]).upTo({})))).code).toBe("internal");
    }
  });

  test.each([
    ["a frame after the end", [end, countFrame(1)], "internal"],
    ["a malformed end", [frame(end[0], "[1]")], "internal"],
    ["unknown flags", [frame(4, ""), end], "internal"],
    ["compression that was not declared", [frame(1, gzipSync("")), end], "internal"],
    ["a malformed message", [frame(0, "\x12\x05"), end], "internal"],
    ["a length of 4 GiB", [frame(0, "", 2 ** 32 - 1)], "resource_exhausted"],
  ])("%s", async (_, parts, code) => {
    expect((await failureOf(drain(streaming(parts).upTo({})))).code).toBe(code);
  });

  test("maxBytes holds again after gzip", async () => {
    const message = Count.encode({ label: { text: "x".repeat(5000) } });
    const parts = [frame(1, gzipSync(message)), end];
    const upTo = (maxBytes) => drain(streaming(parts, { headers: { [encoding]: "gzip" } }, { maxBytes }).upTo({}));
    expect(await upTo(message.length)).toEqual([0]);
    expect((await failureOf(upTo(message.length - 1))).code).toBe("resource_exhausted");
  });

  test.each([
    [200, "unknown"],
    [400, "internal"],
    [401, "unauthenticated"],
    [403, "permission_denied"],
    [404, "unimplemented"],
    [429, "unavailable"],
    [500, "unknown"],
    [502, "unavailable"],
  ])("a proxy's page with the status %i is %s", async (status, code) => {
    expect(await codesOf(answering("<h1>Sorry</h1>", "text/html", { status }, { protocol }))).toEqual([code, code]);
  });

  test("another codec is internal", async () => {
    const client = answering("{}", `${type.split("+")[0]}+json`, {}, { protocol });
    expect(await codesOf(client)).toEqual(["internal", "internal"]);
  });

  test.each([302, 307])("the redirect %i is not followed", async (status) => {
    const paths = [];
    const baseUrl = await listen(
      ({ url }, response) => paths.push(url) && response.writeHead(status, { location: "/login" }).end(),
    );
    expect(await codesOf(createClient(Tally, { baseUrl, protocol }))).toEqual(["unknown", "unknown"]);
    expect(paths).not.toContain("/login");
  });

  test("a connection that breaks before the response is unavailable", async () => {
    const client = createClient(Tally, { baseUrl: await listen(({ socket }) => socket.destroy()), protocol });
    expect(await codesOf(client)).toEqual(["unavailable", "unavailable"]);
    expect((await failureOf(client.next({}))).cause).toBeInstanceOf(TypeError);
  });

  test("so is one that breaks after a whole message", async () => {
    const baseUrl = await listen(({ headers, socket }, response) => {
      const sent = headers["content-type"];
      const body = sent === "application/proto" ? Count.encode({ value: 1 }) : countFrame(1);
      response.writeHead(200, { "content-type": sent }).write(body, () => socket.end());
    });
    expect(await codesOf(createClient(Tally, { baseUrl, protocol }))).toEqual(["unavailable", "unavailable"]);
  });
});

test.each([
  ['{"code":"aborted","message":"why"}', "aborted", "why"],
  ['{"code":7,"message":{},"details":[null,{"type":1,"value":""}]}', "unavailable", ""],
  ["null", "unavailable", "HTTP 503"],
  ['{"code":"abo', "unavailable", "HTTP 503"],
])("a unary error with the body %s", async (body, code, message) => {
  const error = await failureOf(answering(body, "application/json; charset=utf-8", { status: 503 }).next({}));
  expect(error).toMatchObject({ code, message, details: [] });
});

test("an endless unary response is refused, and cancelled", async () => {
  let isCancelled = false;
  const body = new ReadableStream({
    pull: (controller) => controller.enqueue(new Uint8Array(2 ** 16)),
    cancel() {
      isCancelled = true;
    },
  });
  expect((await failureOf(answering(body, "application/proto").next({}))).code).toBe("resource_exhausted");
  expect(isCancelled).toBe(true);
});

test("a response that has no stream, as in React Native, is not taken for an empty message", async () => {
  const fetch = async () => ({ status: 200, headers: new Headers({ "content-type": "application/proto" }) });
  await expect(createClient(Tally, { baseUrl: "", fetch }).next({})).rejects.toThrow("cannot stream");
});

describe("a unary call of gRPC-Web", () => {
  const OK = frame(128, "grpc-status: 0");
  const REFUSED = { "grpc-status": "7", "grpc-message": "no%20way" };

  test.each([
    ["no message", [OK], {}, "unimplemented"],
    ["two messages", [countFrame(1), countFrame(2), OK], {}, "unimplemented"],
    ["a message and then an error", [countFrame(1), frame(128, "Grpc-Status:15\r\n")], {}, "data_loss"],
    ["no status", [countFrame(1), frame(128, "a: b\r\n")], {}, "unknown"],
    ["a status of no known number", [frame(128, "grpc-status: 99")], {}, "unknown"],
    ["malformed details", [frame(128, "grpc-status: 5\r\ngrpc-status-details-bin: GgU")], {}, "internal"],
    ["its status in the headers", [], { headers: REFUSED }, "permission_denied", "no way"],
    ["the same under HTTP 500", [], { headers: REFUSED, status: 500 }, "permission_denied", "no way"],
    ["text that is not encoded", [frame(128, "grpc-status: 5\r\ngrpc-message: 語")], {}, "not_found", "語"],
    ["text that is badly encoded", [frame(128, "grpc-status: 5\r\ngrpc-message: 5%")], {}, "not_found", "5%"],
  ])("with %s", async (_, parts, init, code, message = expect.any(String)) => {
    const client = answering(Buffer.concat(parts), "application/grpc-web+proto", init, { protocol: "grpc-web" });
    expect(await failureOf(client.next({}))).toMatchObject({ code, message });
  });
});
