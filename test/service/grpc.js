/** grpc-js on loopback. */
import { promisify } from "node:util";
import { credentials, makeClientConstructor, Server, ServerCredentials } from "@grpc/grpc-js";

/** Never through a proxy that the environment names. */
export const DIRECT = { "grpc.enable_http_proxy": 0 };

/** `addTo` is given the server, to add its services. */
export async function serveGrpc(addTo) {
  const server = new Server();
  addTo(server);
  const port = await promisify(server.bindAsync).call(server, "127.0.0.1:0", ServerCredentials.createInsecure());
  return { server, address: `127.0.0.1:${port}` };
}

export function grpcClient(definition, address) {
  return new (makeClientConstructor(definition, "Service"))(address, credentials.createInsecure(), DIRECT);
}
