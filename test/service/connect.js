/** Connect with protobuf-es, as a peer that shares no code with wiretable. */
import { once } from "node:events";
import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { createClient } from "@connectrpc/connect";
import { connectNodeAdapter, createConnectTransport } from "@connectrpc/connect-node";
import { protocDescriptorSet } from "../support/protoc.js";

export const connectService = (source, fullName) =>
  createFileRegistry(fromBinary(FileDescriptorSetSchema, protocDescriptorSet(source))).getService(fullName);

/** With no compression, as grpc-js has none by default. */
export const connectClient = (service, baseUrl, httpVersion = "1.1") =>
  createClient(service, createConnectTransport({ baseUrl, httpVersion, acceptCompression: [] }));

/** Serves gRPC, gRPC-Web and Connect on loopback. `createServer` is that of HTTP/1 or of HTTP/2. */
export async function serveConnect(createServer, service, handlers, fallback) {
  const server = createServer(connectNodeAdapter({ routes: (router) => router.service(service, handlers), fallback }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, address: `127.0.0.1:${server.address().port}` };
}
