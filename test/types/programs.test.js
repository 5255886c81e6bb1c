/** Right programs compile against the generated types, and wrong ones do not. */
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { generate } from "./generate.js";
import { errorsIn, STRICTEST } from "./tsc.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));

const START = `
import { type Schema, unknownFields, whichOneof } from "wiretable";
import type * as T from "./types";
declare const schema: Schema;
type Same<A, B> = (<X>() => X extends A ? 1 : 2) extends <X>() => X extends B ? 1 : 2 ? true : false;
declare function same<A, B>(...proof: Same<A, B> extends true ? [] : [never]): void;
declare function is<A>(value: A): void;
const Order = schema.message<T.Order>("shop.Order");
const Parcel = schema.message<T.Parcel>("legacy.Parcel");
const order = Order.decode(new Uint8Array());
const parcel = Parcel.decode(new Uint8Array());
`;

/** Under any options. Each line of `wrong` must have an error of its own. */
const ALWAYS = {
  right: `
    Order.encode(order), Parcel.encode(parcel), Order.encode({ ...order, tags: [] }), is<T.Order>(Order.create());
    Order.encode({}), Parcel.encode({}), Order.encode({ id: null, lines: undefined, replaces: { replaces: { lines: [{}] } } });
    Order.encode({ id: 1n }), Order.encode({ id: 1 }), Order.encode({ id: "1" }), Order.encode({ id: { low: 1, high: 0 } });
    Order.encode({ refunds: [1, 2n, "3"] }), Order.encode({ refunds: new BigInt64Array(1), weights: new Float32Array(1) });
    Order.encode({ tags: ["a"] as const }), Parcel.encode({ stop: [{ at: 1 }] });
    Order.encode({ status: "PAID" }), Order.encode({ status: "SETTLED" }), Order.encode({ status: 1 }), Order.encode({ status: 77 });
    Order.create({ lines: [{ status: "LOST" }], history: { 1: "PAID", 2: 1 } });
    Order.encode({ history: new Map([[1, "PAID" as const]]) }), Order.encode({ history: new Map([[1, 1]]) });
    Order.encode({ locker: 1, voucher: "PAID" }), Order.encode({ locker: 1, card: "c", voucher: null });
    Order.encode({ [unknownFields]: new Uint8Array(), extra: { fields: { a: {} } } });
    Parcel.encode({ size: "LARGE", "[legacy.former_sizes]": [1, "SMALL"], constructor: 1 }), Parcel.encode({ other: true });
    Order.encode({ ...order, voucher: undefined, card: "c" });
    is<Uint8Array | undefined>(order[unknownFields]);
    order[unknownFields] = new Uint8Array();
    is<keyof T.Order | undefined>(whichOneof(Order, order, "payment"));
    if (order.card !== undefined) is<string>(order.card), is<undefined>(order.voucher);
    same<keyof T.Order_Line, "sku" | "count" | "status" | typeof unknownFields>();
    is<Uint8Array<ArrayBuffer>>(order.receipt), same<T.Order["tags"], string[]>(), same<T.Order["paid"], boolean>();
    same<T.Parcel["label"], string>(), same<T.Parcel["weight"], number | undefined>(), same<T.Parcel["stop"], T.Parcel_Stop[]>();
    same<T.Parcel["foo_bar"], T.Parcel["fooBar"]>(), same<T.Parcel["[legacy.courier]"], string | undefined>();
    same<T.Status$Values["SETTLED"], 1>();`,
  wrong: `
    Order.encode({ idd: 1 });
    Order.encode({ id: 1, lines: [{ sku: "a", cuont: 1 }] });
    Order.encode({ replaces: { replaces: { id: true } } });
    Order.encode({ lines: [{ count: "PAID" }] });
    Order.encode({ lines: [{ count: 1n }] });
    Order.encode({ lines: {} });
    Order.encode({ lines: [null] });
    Order.encode({ tags: "abc" });
    Order.encode({ refunds: "123" });
    Order.encode({ weights: new BigInt64Array(1) });
    Order.encode({ receipt: "AQID" });
    Order.encode({ receipt: [1] });
    Order.encode({ status: "PAYED" });
    Order.encode({ status: "LARGE" });
    Order.encode({ history: { 1: "PAYED" } });
    Order.encode({ history: { 1: null } });
    Order.encode({ history: new Map([[1, true]]) });
    Order.encode({ card: "c", voucher: 1 });
    Order.encode({ card: "c", voucher: "PAID" });
    Order.create({ replaces: { card: "c", voucher: 0 } });
    Order.encode({ ...order, card: "c" });
    { const both = { card: "c", voucher: 1 }; Order.encode(both); }
    Order.encode(parcel);
    Parcel.encode({ size: 3 });
    Parcel.encode({ "[legacy.former_sizes]": ["HUGE"] });
    Parcel.encode({ constructor: 1, other: true });
    Parcel.encode({ constructor: true });
    is<T.Order>({ ...order, card: "c", voucher: order.status });
    is<T.Nothing>({ anything: 1 });
    is<string>(order.card);
    is<T.Order>(order.replaces);
    is<number>(parcel.weight);
    is<bigint | number | string | undefined>(parcel.constructor);
    order.total;`,
};

const CASES = [
  {
    options: {},
    right: `
      same<T.Order["id"], bigint>(), same<T.Size, 1 | 2>(), is<T.Status>(77), is<number>(order.status);
      same<T.Order["bySku"], { [key: string]: T.Order_Line }>();
      Order.encode({ bySku: new Map([["a", { count: 1 }]]), giftNote: "", pickUp: {} });
      Parcel.encode({ toString: "", valueOf: "SMALL", innerSizes: new Array<T.Size>() });
      if (order.streetAddress !== undefined) is<undefined>(order.locker), is<undefined>(order.pickUp);
      ((size: T.Size): string => { switch (size) { case 1: return "s"; case 2: return "l"; } })(1);`,
    wrong: `
      Order.encode({ gift_note: "" });
      Parcel.encode({ valueOf: "SMALL", other: true });
      Order.encode({ streetAddress: "", pickUp: {} });
      Order.encode({ pickUp: { when: 1 } });
      Order.encode({ pickUp: "now" });
      Order.encode({ bySku: { a: { cuont: 1 } } });
      Order.encode({ extra: { fields: { a: { listValue: { values: [{ boolValue: true, numberValue: 1 }] } } } } });
      order.status === "PAID";`,
  },
  {
    options: { int64: "string", enums: "name" },
    right: `
      same<T.Order["id"], string>(), same<T.Order["refunds"], string[]>(), same<T.Size, "SMALL" | "LARGE">();
      same<T.Status, "STATUS_UNSPECIFIED" | "PAID" | "LOST" | number>();`,
    wrong: `
      order.status === "SETTLED";
      is<string>(order.status);
      Order.encode({ giftNote: 1 });`,
  },
  {
    options: { int64: "number", keepCase: true },
    right: `same<T.Order["id"], number>(), Order.encode({ gift_note: "", street_address: "" });`,
    wrong: `
      Order.encode({ giftNote: "" });
      Order.encode({ street_address: "", locker: 1 });`,
  },
];

describe.each(CASES)("with the options $options", ({ options, right, wrong }) => {
  const { types } = generate(HERE, ["shop.proto", "legacy.proto"], options);
  const refused = (ALWAYS.wrong + wrong).replaceAll("\n", "\n// @ts-expect-error\n");
  const program = START + ALWAYS.right + right + refused;

  test("as .ts, under --strict", () => {
    expect(errorsIn({ "types.ts": types, "program.ts": program })).toEqual([]);
  });

  test("as .d.ts, under the strictest flags", () => {
    expect(errorsIn({ "types.d.ts": types, "program.ts": program }, STRICTEST)).toEqual([]);
  });
});
