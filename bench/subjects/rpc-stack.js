/** One RPC stack, as a child of rpc.js. */
import { createServer } from "node:http2";
import { promisify } from "node:util";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import * as protoLoader from "@grpc/proto-loader";
import { loadSync } from "../../dist/node.js";
import { serviceDefinition } from "../../dist/service.js";
import { connectClient, connectService, serveConnect } from "../../test/service/connect.js";
import { grpcClient, serveGrpc } from "../../test/service/grpc.js";
import { timeEchoes } from "./echo.js";

const [stackName, payloadName] = process.argv.slice(2);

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

await timeEchoes(STACKS[stackName], payloadName);
