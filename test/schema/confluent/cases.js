/** The schema and the messages that are compared with Confluent's client. */
import { times } from "../../support/random.js";

export const FILES = {
  "shop.proto": `syntax = "proto3"; package shop; import "money.proto";
    message Order { string id = 1; Money total = 2; }
    enum Kind { NONE = 0; }
    message Cart {
      map<string, int32> counts = 1;
      message Line { message Note { string text = 1; } int32 n = 1; }
      message Coupon { string code = 1; }
    }
    ${times(70, (index) => `message Filler${index} { int32 n = 1; }`).join("\n")}`,
  "money.proto": 'syntax = "proto3"; package shop; message Money { int32 cents = 1; }',
};

/** Each value is as both libraries hold it. */
export const MESSAGES = {
  "shop.Order": { id: "a", total: { cents: 5 } },
  "shop.Cart": { counts: { a: 1 } },
  "shop.Cart.Line": { n: 1 },
  "shop.Cart.Line.Note": { text: "é" },
  "shop.Cart.Coupon": { code: "" },
  "shop.Filler69": { n: -1 },
};
