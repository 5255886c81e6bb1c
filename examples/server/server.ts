/** A Node server for `shop.Orders`, which speaks Connect and gRPC-Web. */
import { EventEmitter, on } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { createHandler, RpcError } from "wiretable/connect";
import { type Order, Orders } from "../shop.proto";
import { orders } from "./orders";

/** Each open page has a listener here. */
const events = new EventEmitter().setMaxListeners(0);

const handler = createHandler(Orders, {
  placeOrder(request) {
    if (!request.lines.length) throw new RpcError("invalid_argument", "an order needs a line");
    const order: Order = { ...request, id: orders[orders.length - 1].id + 1n, status: "PAID", placedAt: new Date() };
    orders.push(order);
    events.emit("placed", order);
    return order;
  },
  async *watchOrders(_, { signal }) {
    const placed = on(events, "placed", { signal });
    yield* [...orders];
    for await (const [order] of placed) yield order;
  },
});

export const server = createServer(getRequestListener(handler));
