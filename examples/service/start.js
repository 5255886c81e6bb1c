/** A Node service that answers `GET /orders` in Protocol Buffers. */
import { once } from "node:events";
import { createServer } from "node:http";
import { loadSync } from "wiretable/node";
import { orders } from "./orders.js";

const schema = loadSync(new URL("../shop.proto", import.meta.url));
const OrderList = schema.message("shop.OrderList");

const server = createServer((request, response) => {
  if (request.url !== "/orders") return response.writeHead(404).end("Try /orders\n");
  response.writeHead(200, { "content-type": "application/x-protobuf", "access-control-allow-origin": "*" });
  response.end(OrderList.encode({ orders }));
});

await once(server.listen(process.env.SERVICE_PORT ?? 8080, "127.0.0.1"), "listening");
export const ordersUrl = `http://127.0.0.1:${server.address().port}/orders`;
console.log(`Service: ${ordersUrl}`);
