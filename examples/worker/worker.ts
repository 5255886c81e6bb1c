/** An edge worker that answers a unary call of the Connect protocol, which is a POST with the bare message as its body. */
import { DecodeError } from "wiretable";
import { type Order, type Quote, Quotes } from "../shop.proto";

function quoteFor({ lines }: Order): Quote {
  const quote = { itemCount: 0n, totalCents: 0n };
  for (const { count, unitCents } of lines) {
    quote.itemCount += BigInt(count);
    quote.totalCents += BigInt(count) * BigInt(unitCents);
  }
  return quote;
}

const { path, requestType, responseType } = Quotes.getQuote;
const CONTENT_TYPE = "application/proto";

export default {
  async fetch(request: Request): Promise<Response> {
    if (new URL(request.url).pathname !== path) return new Response(null, { status: 404 });
    if (request.method !== "POST") return new Response(null, { status: 405, headers: { allow: "POST" } });
    if (request.headers.get("content-type") !== CONTENT_TYPE) return new Response(null, { status: 415 });
    try {
      const quote = quoteFor(requestType.decode(await request.arrayBuffer()));
      const headers = { "content-type": CONTENT_TYPE, "x-engine": JSON.stringify(responseType.engine) };
      return new Response(responseType.encode(quote), { headers });
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      return Response.json({ code: "invalid_argument", message: error.message }, { status: 400 });
    }
  },
};
