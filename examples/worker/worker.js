/** An edge worker that decodes an order from the request and encodes a quote for it. */
import { DecodeError } from "wiretable";
import { Order, Quote } from "./dist/shop.js";

function quoteFor({ lines }) {
  const quote = { itemCount: 0n, totalCents: 0n };
  for (const { count, unitCents } of lines) {
    quote.itemCount += BigInt(count);
    quote.totalCents += BigInt(count) * BigInt(unitCents);
  }
  return quote;
}

export default {
  async fetch(request) {
    if (request.method !== "POST")
      return new Response("POST a shop.Order\n", { status: 405, headers: { allow: "POST" } });
    try {
      const order = Order.decode(await request.arrayBuffer());
      const headers = { "content-type": "application/x-protobuf", "x-engine": JSON.stringify(Quote.engine) };
      return new Response(Quote.encode(quoteFor(order)), { headers });
    } catch (error) {
      if (error instanceof DecodeError) return new Response(`${error.message}\n`, { status: 400 });
      throw error;
    }
  },
};
