/** The service of test/service, and ways to join its two ends. */
import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { expect, onTestFinished } from "vitest";
import { createClient, RpcError } from "wiretable/connect";
import { loadSync } from "wiretable/node";
import { serviceDefinition } from "wiretable/service";
import { SOURCE } from "../service/tally.js";

export const schema = loadSync(SOURCE.entry, { includeDirs: [SOURCE.includeDir] });
export const Tally = serviceDefinition(schema.service("tally.Tally"));
export const Count = schema.message("tally.Count");
export const Label = schema.message("tally.Label");

export const PROTOCOLS = ["connect", "grpc-web"];

/** No request with this origin leaves the process. */
export const ORIGIN = "http://tally.test";

/** A client whose `fetch` is `handler`. */
export const clientOf = (handler, options, service = Tally) =>
  createClient(service, { baseUrl: ORIGIN, fetch: (url, init) => handler(new Request(url, init)), ...options });

/** Serves a listener of Node's `http` on loopback until the test ends, and returns its origin. */
export async function listen(listener) {
  const server = createServer(listener);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** The same for a handler. */
export const mount = (handler) => listen(getRequestListener(handler, { overrideGlobalObjects: false }));

export function frame(flags, payload, length = Buffer.byteLength(payload)) {
  const head = Buffer.of(flags, 0, 0, 0, 0);
  head.writeUInt32BE(length, 1);
  return Buffer.concat([head, Buffer.from(payload)]);
}

export const countFrame = (value) => frame(0, Count.encode({ value }));

export function post(method, type, body, headers) {
  const init = { method: "POST", headers: { "content-type": type, ...headers }, body, duplex: "half" };
  return new Request(`${ORIGIN}/tally.Tally/${method}`, init);
}

/** Puts the values of a stream in `values`, which so keeps those that came before an error. */
export async function drain(counts, values = []) {
  for await (const { value } of counts) values.push(Number(value));
  return values;
}

export async function failureOf(promise) {
  const error = await promise.then(
    () => "it succeeded",
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(RpcError);
  return error;
}

/** A promise with its `resolve`. */
export function latch() {
  let resolve;
  const promise = new Promise((given) => {
    resolve = given;
  });
  return Object.assign(promise, { resolve });
}
