/** A gRPC server for `shop.Orders`. */
import { promisify } from "node:util";
import { Server, ServerCredentials, status } from "@grpc/grpc-js";
import type { Handlers } from "wiretable/service";
import { type Order, Orders } from "../shop.proto";
import { orders } from "./orders";

const watchers = new Set<(order: Order) => void>();

const handlers: Handlers<typeof Orders> = {
  placeOrder({ request }, respond) {
    if (!request.lines.length) return respond({ code: status.INVALID_ARGUMENT, details: "an order needs a line" });
    const order: Order = { ...request, id: orders[orders.length - 1].id + 1n, status: "PAID", placedAt: new Date() };
    orders.push(order);
    for (const notify of watchers) notify(order);
    respond(null, order);
  },
  watchOrders(call) {
    const notify = (order: Order) => call.write(order);
    orders.forEach(notify);
    watchers.add(notify);
    call.on("cancelled", () => watchers.delete(notify));
  },
};

/** Returns the port. */
export function serve(address: string): Promise<number> {
  const server = new Server();
  server.addService(Orders, handlers);
  return promisify(server.bindAsync).call(server, address, ServerCredentials.createInsecure());
}
