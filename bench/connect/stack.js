/** One client and its echo handler, as a child of connect.js. */
import { once } from "node:events";
import { createServer } from "node:http";
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import * as connect from "@connectrpc/connect";
import { createFetchHandler } from "@connectrpc/connect/protocol";
import { compressionGzip } from "@connectrpc/connect-node";
import { createConnectTransport } from "@connectrpc/connect-web";
import { getRequestListener } from "@hono/node-server";
import { createClient, createHandler } from "../../dist/connect.js";
import { loadSync } from "../../dist/node.js";
import { serviceDefinition } from "../../dist/service.js";
import { connectService } from "../../test/service/connect.js";
import { timeEchoes } from "../subjects/echo.js";

const [stackName, payloadName, link] = process.argv.slice(2);
const hasGzip = link === "http-gzip";

/** Gives the `baseUrl` and `fetch` by which a client reaches `handler`. */
async function reach(handler) {
  if (link === "no-socket")
    return { baseUrl: "http://echo.test", fetch: (url, init) => handler(new Request(url, init)) };
  const server = createServer(getRequestListener(handler));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { baseUrl: `http://127.0.0.1:${server.address().port}` };
}

const echo = (request) => request;

const STACKS = {
  async wiretable(includeDirs) {
    const service = serviceDefinition(loadSync("echo.proto", { includeDirs }).service("Echoes"));
    const handler = createHandler(service, { echo }, hasGzip ? { gzipMinBytes: 1024 } : {});
    const { requestDeserialize: decode, responseSerialize: encode } = service.echo;
    return { call: createClient(service, await reach(handler)).echo, decode, encode };
  },
  async connect(includeDirs) {
    const service = connectService({ includeDir: includeDirs.join(":"), entry: "echo.proto" }, "Echoes");
    const router = connect.createConnectRouter({ acceptCompression: hasGzip ? [compressionGzip] : [] });
    const handler = createFetchHandler(router.service(service, { echo }).handlers[0]);
    const transport = createConnectTransport({ ...(await reach(handler)), useBinaryFormat: true });
    const { input } = service.method.echo;
    const call = connect.createClient(service, transport).echo;
    return { call, decode: (bytes) => fromBinary(input, bytes), encode: (message) => toBinary(input, message) };
  },
};

await timeEchoes(STACKS[stackName], payloadName);
