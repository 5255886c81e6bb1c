/** Each end with other libraries at the other, over HTTP. */
import * as connect from "@connectrpc/connect";
import * as node from "@connectrpc/connect-node";
import * as web from "@connectrpc/connect-web";
import * as nice from "nice-grpc-web";
import { describe, expect, test } from "vitest";
import { createClient, createHandler, jsonCodec, RpcError } from "wiretable/connect";
import { connectService } from "../service/connect.js";
import { ANSWERS, ASYNC_HANDLERS, callEach, LARGE, SOURCE } from "../service/tally.js";
import { drain, failureOf, Label, listen, mount, PROTOCOLS, Tally } from "./support.js";

const PeerTally = connectService(SOURCE, "tally.Tally");
const PeerLabel = PeerTally.file.messages.find(({ name }) => name === "Label");

const MESSAGE = "No 語\r\n100%";
/** Long enough for Connect's server to compress. */
const label = { text: "語".repeat(1000) };

/** A negative value fails with what `refusal` makes. */
const failing = (refusal) => ({
  ...ASYNC_HANDLERS,
  next: (count) => (count.value < 0 ? Promise.reject(refusal()) : ASYNC_HANDLERS.next(count)),
});

const ours = createHandler(
  Tally,
  failing(() => new RpcError("not_found", MESSAGE, { details: [[Label, label]], headers: { why: "none" } })),
);

async function expectAnswers(client) {
  expect(await client.next({ value: LARGE, label })).toMatchObject({ value: LARGE + 1n, label });
  expect(await drain(client.upTo({ value: 3n }))).toEqual([1, 2, 3]);
}

describe.each(PROTOCOLS)("%s", (protocol) => {
  const transportOf = (peer, options) =>
    protocol === "connect" ? peer.createConnectTransport(options) : peer.createGrpcWebTransport(options);

  test.each([{}, { codec: jsonCodec() }, { gzipMinBytes: 0 }, { useGet: true }])(
    "our client calls connect-node with %j",
    async (options) => {
      const refusal = () =>
        new connect.ConnectError(MESSAGE, connect.Code.NotFound, { why: "none" }, [{ desc: PeerLabel, value: label }]);
      const baseUrl = await listen(
        node.connectNodeAdapter({ routes: (router) => router.service(PeerTally, failing(refusal)) }),
      );
      const client = createClient(Tally, { baseUrl, protocol, timeoutMs: 100_000, ...options });
      await expectAnswers(client);
      const error = await failureOf(client.next({ value: -1 }));
      expect([error.code, error.message, error.findDetails(Label), error.headers.get("why")]).toEqual([
        "not_found",
        MESSAGE,
        [label],
        "none",
      ]);
    },
  );

  test.each([{ useBinaryFormat: true }, { useBinaryFormat: false }, { useHttpGet: true }])(
    "connect-web calls our handler with %j",
    async (options) => {
      const client = connect.createClient(PeerTally, transportOf(web, { baseUrl: await mount(ours), ...options }));
      await expectAnswers(client);
      const error = await client.next({ value: -1n }).catch((thrown) => thrown);
      expect([error.code, error.rawMessage, error.findDetails(PeerLabel), error.metadata.get("why")]).toMatchObject([
        connect.Code.NotFound,
        MESSAGE,
        [label],
        "none",
      ]);
    },
  );

  test("connect-node makes all four kinds of call to our handler, with gzip", async () => {
    const options = { httpVersion: "1.1", sendCompression: node.compressionGzip, compressMinBytes: 0 };
    const baseUrl = await mount(createHandler(Tally, ASYNC_HANDLERS, { gzipMinBytes: 0 }));
    expect(await callEach(connect.createClient(PeerTally, transportOf(node, { baseUrl, ...options })))).toEqual(
      ANSWERS,
    );
  });
});

test("nice-grpc-web calls our handler", async () => {
  const client = nice.createClient(Tally, nice.createChannel(await mount(ours), nice.FetchTransport()));
  await expectAnswers(client);
  await expect(client.next({ value: -1 })).rejects.toMatchObject({ code: nice.Status.NOT_FOUND, details: MESSAGE });
});
