/** One RPC stack, as a child of rpc.js. It is sent milliseconds to call for, and answers the nanoseconds of a call. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http2";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import * as protoLoader from "@grpc/proto-loader";
import { loadSync } from "../../dist/node.js";
import { serviceDefinition } from "../../dist/service.js";
import { connectClient, connectService, serveConnect } from "../../test/service/connect.js";
import { grpcClient, serveGrpc } from "../../test/service/grpc.js";
import { PAYLOADS } from "../../test/support/payloads.js";
import { protocDecode } from "../../test/support/protoc.js";

const CALLS_IN_FLIGHT = 16;

const [stackName, payloadName] = process.argv.slice(2);
const payload = PAYLOADS.find(({ name }) => name === payloadName);

async function onGrpcJs(definition) {
  const { address } = await serveGrpc((server) =>
    server.addService(definition, { echo: ({ request }, respond) => respond(null, request) }),
  );
  const client = grpcClient(definition, address);
  const [{ requestDeserialize, responseSerialize }] = Object.values(definition);
  return { call: promisify(client.echo).bind(client), decode: requestDeserialize, encode: responseSerialize };
}

/** Each is given the directories that have echo.proto and its import, and runs with its default options. */
const STACKS = {
  "proto-loader": (includeDirs) => onGrpcJs(protoLoader.loadSync("echo.proto", { includeDirs }).Echoes),
  wiretable: (includeDirs) => onGrpcJs(serviceDefinition(loadSync("echo.proto", { includeDirs }).service("Echoes"))),
  async connect(includeDirs) {
    const service = connectService({ includeDir: includeDirs.join(":"), entry: "echo.proto" }, "Echoes");
    const { address } = await serveConnect(createServer, service, { echo: (request) => request });
    const { input } = service.method.echo;
    const call = connectClient(service, `http://${address}`, "2").echo;
    return { call, decode: (bytes) => fromBinary(input, bytes), encode: (message) => toBinary(input, message) };
  },
};

const directory = mkdtempSync(join(tmpdir(), "wiretable-rpc-"));
writeFileSync(
  join(directory, "echo.proto"),
  `syntax = "proto3"; import "${payload.entry}"; service Echoes { rpc Echo(${payload.type}) returns (${payload.type}); }`,
);
const { call, decode, encode } = await STACKS[stackName]([directory, payload.includeDir]);
rmSync(directory, { recursive: true });

const request = decode(payload.bytes);
assert.equal(protocDecode(payload, encode(await call(request))), protocDecode(payload, payload.bytes));

process.on("message", async (milliseconds) => {
  const start = performance.now();
  let count = 0;
  async function keepCalling() {
    for (; performance.now() - start < milliseconds; count++) await call(request);
  }
  await Promise.all(Array.from({ length: CALLS_IN_FLIGHT }, keepCalling));
  process.send(((performance.now() - start) * 1e6) / count);
});
process.send("ready");
