/** Compiled, never run: the types that `wiretable/define` infers. */
import { type MessageOptions, type MessageType, parse, unknownFields, whichOneof } from "wiretable";
import { define, field, type Infer } from "wiretable/define";
import { fromJson, toJson } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { packAny, timestampFromDate, timestampToDate, unpackAny } from "wiretable/wkt";

/** Identical, not only assignable: so `any` is the same as nothing else. */
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Visible<Message> = { [Key in keyof Message as Key extends typeof unknownFields ? never : Key]: Message[Key] };
declare function same<A, B>(proof: Same<A, B>): void;
declare function hasFields<Message, Expected>(proof: Same<Visible<Message>, Expected>): void;
declare const bytes: Uint8Array;

// @ts-expect-error: the checks can fail
same<{ a: 1 }, { a?: 1 }>(true);

// Scalars

export const Scalars = define("t.Scalars", {
  a: field.double(1),
  b: field.float(2),
  c: field.int32(3),
  d: field.uint32(4),
  e: field.sint32(5),
  f: field.fixed32(6),
  g: field.sfixed32(7),
  h: field.int64(8),
  i: field.uint64(9),
  j: field.sint64(10),
  k: field.fixed64(11),
  l: field.sfixed64(12),
  user_id: field.bool(13),
  userID: field.string(14),
  URL: field.bytes(15),
});
type Scalars = Infer<typeof Scalars>;
same<Scalars["a" | "b" | "c" | "d" | "e" | "f" | "g"], number>(true);
same<Scalars["h" | "i" | "j" | "k" | "l"], bigint>(true);
same<[Scalars["user_id"], Scalars["userID"], Scalars["URL"]], [boolean, string, Uint8Array]>(true);
same<ReturnType<typeof Scalars.decode>, Scalars>(true);
export const unknown: Uint8Array | undefined = Scalars.decode(bytes)[unknownFields];

// Enums, messages, lists, maps and optional fields

export const Status = define.enum("shop.Status", { NEW: 0, PAID: 1 });
same<typeof Status.PAID, 1>(true);
same<Infer<typeof Status>, 0 | 1>(true);

export const Line = define("shop.Line", { sku: field.string(1), cents: field.int64(2) });
type Line = Infer<typeof Line>;
hasFields<Line, { sku: string; cents: bigint }>(true);

const orderFields = {
  id: field.uint64(1),
  status: field.enum(2, Status),
  first: field.message(3, Line),
  lines: field.repeated(4, Line),
  weights: field.repeated(5, "float"),
  ids: field.repeated(6, "uint64"),
  bySku: field.map(7, "string", Line),
  history: field.map(8, "int32", Status),
  note: field.optional(9, "string"),
};
export const Order = define("shop.Order", orderFields);
hasFields<
  Infer<typeof Order>,
  {
    id: bigint;
    status: number;
    first?: Line;
    lines: Line[];
    weights: number[];
    ids: bigint[];
    bySku: { [key: string]: Line };
    history: { [key: string]: number };
    note?: string;
  }
>(true);

Order.encode({});
Order.encode(Order.decode(bytes));
Order.encode({ id: 7, status: "PAID", lines: [{ cents: "5" }], history: new Map([[1, Status.NEW]]), note: null });
// @ts-expect-error: there is no such field
Order.encode({ total: 1 });
// @ts-expect-error: nor in a nested message
Order.encode({ lines: [{ name: "A" }] });
// @ts-expect-error: a sku is a string
Order.encode({ bySku: { a: { sku: 1 } } });
// @ts-expect-error: the enum has no such name
Order.encode({ status: "LOST" });
// @ts-expect-error: a list is not one message
Order.encode({ lines: { sku: "A" } });
// @ts-expect-error: a message field may be absent
Order.decode(bytes).first.sku;

enum Native {
  OFF,
  ON,
}
const Switch = define("t.Switch", { state: field.enum(1, define.enum("t.State", Native)) }, { enums: "name" });
hasFields<Infer<typeof Switch>, { state: "OFF" | "ON" | number }>(true);

// Options reach the nested messages, as they do at run time

export const Plain = define("shop.Order", orderFields, { int64: "string", enums: "name" });
type Plain = Infer<typeof Plain>;
same<[Plain["id"], Plain["ids"], Plain["lines"][0]["cents"]], [string, string[], string]>(true);
same<Plain["status"], "NEW" | "PAID" | number>(true);
Plain.encode({ id: 7n, ids: [1, 2n], status: Status.PAID, lines: [{ cents: 5 }] });

const Typed = define("shop.Order", orderFields, { typedArrays: true });
type Typed = Infer<typeof Typed>;
same<[Typed["weights"], Typed["ids"]], [Float32Array, BigUint64Array]>(true);
Typed.encode({ weights: [1.5], ids: new BigUint64Array(1) });

const Numbers = define("shop.Order", orderFields, { typedArrays: true, int64: "number" });
same<[Infer<typeof Numbers>["weights"], Infer<typeof Numbers>["ids"]], [Float32Array, number[]]>(true);

const Sparse = define("t.Sparse", { a: field.int32(1), b: field.repeated(2, "bool") }, { defaults: false });
hasFields<Infer<typeof Sparse>, { a?: number; b?: boolean[] }>(true);

const Picked = define("t.Picked", { a: field.int32(1), b: field.int32(2) }, { pick: ["a"] });
hasFields<Infer<typeof Picked>, { a?: number; b?: number }>(true);

declare const someOptions: MessageOptions;
const Unsure = define("t.Unsure", { id: field.int64(1) }, someOptions);
hasFields<Infer<typeof Unsure>, { id?: bigint | number | string }>(true);

// Oneofs

export const Payment = define("shop.Payment", {
  id: field.int32(1),
  method: field.oneof({ card: field.string(2), voucher: field.message(3, Line), points: field.int64(4) }),
  outcome: field.oneof({ status: field.enum(5, Status), error: field.string(6) }),
});
export const payment = Payment.decode(bytes);
same<typeof payment.card, string | undefined>(true);
if (payment.card !== undefined) {
  same<[typeof payment.card, typeof payment.voucher], [string, undefined]>(true);
  same<typeof payment.error, string | undefined>(true);
} else if (payment.voucher) same<[typeof payment.voucher.sku, typeof payment.points], [string, undefined]>(true);
Payment.encode(payment);
Payment.encode({ points: 5, status: "PAID" });
export const chosen: string | undefined = whichOneof(Payment, payment, "method");
// @ts-expect-error: two members of one oneof
Payment.encode({ card: "1", points: 5 });
// @ts-expect-error: a oneof is no property
payment.method;

const pair = (number: number) => [field.int32(number), field.string(number + 1)] as const;
const [[a1, a2], [b1, b2], [c1, c2], [d1, d2]] = [1, 3, 5, 7].map(pair);
const threeOneofs = { a: field.oneof({ a1, a2 }), b: field.oneof({ b1, b2 }), c: field.oneof({ c1, c2 }) };
// @ts-expect-error: three oneofs still narrow
define("t.Three", threeOneofs).encode({ c1: 1, c2: "" });
const Four = define("t.Four", { ...threeOneofs, d: field.oneof({ d1, d2 }) });
hasFields<
  Infer<typeof Four>,
  { a1?: number; a2?: string; b1?: number; b2?: string; c1?: number; c2?: string; d1?: number; d2?: string }
>(true);

// A message of another type

const Draft = define("shop.Draft", { status: field.enum(1, Status), lines: field.repeated(2, Line) });
const Batch = define("shop.Batch", { drafts: field.repeated(1, Draft) });
export const order = Order.decode(bytes);
export const copy = { ...order };
Order.encode({ ...Draft.decode(bytes), id: 7n });
// @ts-expect-error: a draft has no id
Draft.encode(order);
// @ts-expect-error: nor in a list
Batch.encode({ drafts: [order] });

// Recursion needs no annotation

export const Tree = define("t.Tree", {
  size: field.int64(1),
  left: field.message(2, () => Tree),
  children: field.repeated(3, () => Tree),
  named: field.map(4, "string", () => Tree),
});
export const tree = Tree.decode(bytes);
export const deep = tree.children[0].named.a.left?.size;
same<typeof deep, bigint | undefined>(true);
Tree.encode({ children: [{ left: { size: 1 } }] });
// @ts-expect-error: wrong at any depth
Tree.encode({ children: [{ left: { size: true } }] });

/** With this annotation, a declaration file keeps the whole type. */
export const Chain = define("t.Chain", { size: field.int64(1), next: field.message(2, (): typeof Chain => Chain) });

export const Expression = define(
  "t.Expression",
  { kind: field.oneof({ literal: field.int64(1), call: field.message(2, () => Call) }) },
  { int64: "number" },
);
export const Call = define("t.Call", { name: field.string(1), operands: field.repeated(2, Expression) });
export const inner = [
  Expression.decode(bytes).call?.operands[0].literal,
  Call.decode(bytes).operands[0].literal,
] as const;
same<typeof inner, readonly [number | undefined, bigint | undefined]>(true);
Expression.encode({ call: { operands: [{ literal: 1 }, { call: { name: "f" } }] } });

// Names that every object inherits

const Odd = define("t.Odd", { toString: field.int32(1), o: field.oneof({ valueOf: field.bool(2), b: field.bool(3) }) });
Odd.encode({ b: true });
Odd.encode({ toString: 1, valueOf: true });

// Loaded types, and the other entry points

const schema = parse("");
const Sale = define("t.Sale", {
  price: field.message(1, schema.message<{ units: bigint }>("Money")),
  currency: field.enum(2, schema.enum("Currency")),
});
hasFields<Infer<typeof Sale>, { price?: { units: bigint }; currency: number }>(true);

const Timestamp = define("google.protobuf.Timestamp", { seconds: field.int64(1), nanos: field.int32(2) });
const Any = define("google.protobuf.Any", { typeUrl: field.string(1), value: field.bytes(2) });
const Event = define("t.Event", { at: field.message(1, Timestamp), body: field.message(2, Any) }, { anyTypes: [Line] });
const event = Event.create({ at: timestampFromDate(new Date()), body: packAny(Line, { sku: "A" }) });
export const date: Date | undefined = event.at && timestampToDate(event.at);
export const line: Line | undefined = event.body && unpackAny(Line, event.body);
export const general: MessageType<Infer<typeof Order>> = Order;
export const id: bigint = fromJson(Order, toJson(Order, fromText(Order, toText(Order, { id: 1 })))).id;
export const card: string | undefined = fromJson(Payment, toJson(Payment, payment)).card;
export const size: bigint = fromJson(Tree, toJson(Tree, tree)).size;

// Wrong definitions

// @ts-expect-error: a field is made by `field`
define("t.A", { a: "string" });
// @ts-expect-error: there is no such scalar
field.repeated(1, "strng");
// @ts-expect-error: no map has such keys
field.map(1, "double", "string");
// @ts-expect-error: an enum is no message
field.message(1, Status);
// @ts-expect-error: a message is no enum
field.enum(1, Line);
// @ts-expect-error: a oneof holds no list
field.oneof({ a: field.repeated(1, "string") });
// @ts-expect-error: there is no such form
define("t.A", {}, { int64: "long" });
// @ts-expect-error: there is no such option
define("t.A", {}, { enums: "name", longs: "string" });

// Native values

const NativeTime = define("google.protobuf.Timestamp", { seconds: field.int64(1), nanos: field.int32(2) });
const NativeLabel = define("google.protobuf.StringValue", { value: field.string(1) });
const nativeFields = { at: field.message(1, NativeTime), labels: field.repeated(2, NativeLabel), hash: field.bytes(3) };
export const Held = define("t.Native", nativeFields, { timestamps: "date", wellKnown: "native", bytes: "base64" });
hasFields<Infer<typeof Held>, { labels: string[]; hash: string; at?: Date }>(true);
Held.encode({ at: new Date(), labels: ["a"], hash: bytes });
// @ts-expect-error: a wrapper is bare
Held.encode({ labels: [{ value: "a" }] });
// Under any options, `encode` takes a Date for a Timestamp.
define("t.Dated", nativeFields).encode({ at: new Date() });
