/** A small everyday schema, for the tests of `MessageType` that are not about one kind of field. */
import { parse } from "wiretable";
import { concat, fromHex, lengthField, varintField } from "./wire.js";

/** The text of a file whose `Order` goes on with `moreFields`. */
export const shopWith = (moreFields) => `
  syntax = "proto3";
  package shop;
  enum State { NEW = 0; PAID = 1; }
  message Line { string sku = 1; int32 count = 2; }
  message Order {
    int64 id = 1;
    optional string gift_note = 2;
    repeated Line lines = 3;
    map<string, Line> by_shelf = 4;
    State state = 5;
    bytes token = 6;
    Order parent = 7;
    ${moreFields}
  }`;

export const SHOP = parse(
  shopWith(`
    oneof payment_method { string card = 8; int32 voucher = 9; Line barter = 10; }
    repeated double weights = 11;
    map<int32, bytes> labels = 12;`),
);

/** What no bytes decode to. */
export const emptyOrder = () => ({
  id: 0n,
  lines: [],
  byShelf: {},
  state: 0,
  token: new Uint8Array(),
  weights: [],
  labels: {},
});

export const sampleOrder = () => ({
  ...emptyOrder(),
  id: 7n,
  lines: [{ sku: "A-1", count: 2 }],
  state: 1,
  token: Uint8Array.of(1, 2, 3),
  weights: [1.5],
  giftNote: "Grüße",
  card: "visa",
});

export const SAMPLE_BYTES = concat(
  varintField(1, 7),
  lengthField(2, "Grüße"),
  lengthField(3, lengthField(1, "A-1"), varintField(2, 2)),
  varintField(5, 1),
  lengthField(6, [1, 2, 3]),
  lengthField(8, "visa"),
  lengthField(11, fromHex("000000000000f83f")),
);
