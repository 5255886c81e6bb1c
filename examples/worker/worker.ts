/** An edge worker for `shop.Quotes`. */
import { createHandler } from "wiretable/connect";
import { Quotes } from "../shop.proto";

export default {
  fetch: createHandler(Quotes, {
    getQuote({ lines }) {
      const quote = { itemCount: 0n, totalCents: 0n };
      for (const { count, unitCents } of lines) {
        quote.itemCount += BigInt(count);
        quote.totalCents += BigInt(count) * BigInt(unitCents);
      }
      return quote;
    },
  }),
};
