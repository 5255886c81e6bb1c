/** The programs of test/connect/app, and what any host must do with the handler among them. */
import { gzipSync } from "node:zlib";
import { createClient } from "@connectrpc/connect";
import { compressionGzip, createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-node";
import * as web from "@connectrpc/connect-web";
import { expect, vi } from "vitest";
import { compileIn } from "../package/compile.js";
import { folderWith } from "../package/project.js";
import { connectService } from "../service/connect.js";
import { ANSWERS, callEach, SOURCE } from "../service/tally.js";
import { textOf } from "../support/manual.js";

export const PeerTally = connectService(SOURCE, "tally.Tally");
export const PeerLabel = PeerTally.file.messages.find(({ name }) => name === "Label");

/** A folder with those programs, what they import, and `files`. */
export async function connectAppWith(files) {
  const folder = folderWith({
    copy: "test/connect/app",
    files: { "handlers.js": textOf("test/service/handlers.js"), ...files },
  });
  await compileIn(folder, "tally_pb.js", "-I", SOURCE.includeDir, SOURCE.entry);
  return folder;
}

/** Calls the handler at `baseUrl` with Connect's own clients. A host with no `DecompressionStream` is sent no gzip. */
export async function expectServed(baseUrl, { hasGzip = true, keepsLength = true } = {}) {
  for (const transportOf of [createConnectTransport, createGrpcWebTransport]) {
    const transport = transportOf({
      baseUrl,
      httpVersion: "1.1",
      sendCompression: hasGzip ? compressionGzip : undefined,
      compressMinBytes: 0,
    });
    expect(await callEach(createClient(PeerTally, transport))).toEqual(ANSWERS);
  }
  for (const [index, transportOf] of [web.createConnectTransport, web.createGrpcWebTransport].entries()) {
    const client = createClient(PeerTally, transportOf({ baseUrl, useHttpGet: true }));
    // The response is long enough to be compressed, which must happen just once.
    expect(await client.next({ label: { text: "x".repeat(2000) } })).toMatchObject({
      label: { text: "x".repeat(2000) },
    });
    const error = await client.next({ value: -1n, label: { text: "語" } }).catch((thrown) => thrown);
    expect([error.code, error.rawMessage, error.findDetails(PeerLabel)]).toMatchObject([5, "No 語", [{ text: "語" }]]);

    const controller = new AbortController();
    const counts = client.upTo({ value: -1n }, { signal: controller.signal })[Symbol.asyncIterator]();
    for (let read = 0; read < 3; read++) expect((await counts.next()).value).toMatchObject({ value: 1n });
    controller.abort();
    const stopped = async () => Number((await client.next({ label: { text: "stopped" } })).value);
    await vi.waitFor(async () => expect(await stopped()).toBe(index + 1), { timeout: 30_000 });
  }
  // By this alone WebKitGTK knows that a unary response is whole.
  const bare = await fetch(`${baseUrl}/tally.Tally/Next?encoding=proto&message=`);
  const length = bare.headers.get("content-length");
  expect([length, ...new Uint8Array(await bare.arrayBuffer())]).toEqual([keepsLength ? "2" : null, 8, 1]);
  if (!hasGzip) return;
  const headers = { "content-type": "application/proto", "content-encoding": "gzip" };
  const bomb = await fetch(`${baseUrl}/tally.Tally/Next`, {
    method: "POST",
    headers,
    body: gzipSync(Buffer.alloc(2 ** 23)),
  });
  expect([bomb.status, (await bomb.json()).code]).toEqual([429, "resource_exhausted"]);
}
