/** A message of another type is refused wherever its keys would be, and what is right still compiles. */
import { declareTypes, moduleDeclarations } from "@wiretable/codegen";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { treeOf } from "../compiled/load.js";
import { errorsIn, STRICTEST } from "./tsc.js";

const TEXT = `syntax = "proto3";
  import "google/protobuf/struct.proto";
  enum Status { NEW = 0; PAID = 1; }
  enum Colour { RED = 0; }
  message Order { uint64 id = 1; string sku = 2; Status status = 3; oneof payment { string card = 4; int32 points = 5; } }
  message Twin { uint64 id = 5; string sku = 4; Status status = 3; oneof payment { string card = 2; int32 points = 1; } }
  message Refund { string reason = 1; oneof payment { string card = 4; int32 points = 5; } }
  message Request { string sku = 1; }
  message Noted { string sku = 1; optional string note = 2; }
  message Paint { Colour status = 1; }
  message Nothing {}
  message Batch { Request one = 1; repeated Request list = 2; map<string, Request> named = 3; }
  message Shipment { Order one = 1; }
  message Blank { google.protobuf.NullValue none = 1; google.protobuf.Value value = 2; }
  service Shop { rpc Check(Request) returns (Request); rpc Watch(stream Request) returns (stream Request); }`;

const SCHEMA = parse({ "shop.proto": TEXT });

const NAMES = ["Order", "Twin", "Refund", "Request", "Noted", "Paint", "Nothing", "Batch", "Shipment", "Blank"];

const LOADED = `
  import type { Schema } from "wiretable";
  import type * as T from "./types";
  declare const schema: Schema;
  ${NAMES.map((name) => `export const ${name} = schema.message<T.${name}>(""); export type ${name} = T.${name};`).join("\n")}
  export declare const Shop: T.Shop;`;

const DEFINED = `
  import { define, field, type Infer } from "wiretable/define";
  import type { ServiceMethod } from "wiretable/service";
  const Status = define.enum("Status", { NEW: 0, PAID: 1 });
  const payment = field.oneof({ card: field.string(4), points: field.int32(5) });
  const fields = { id: field.uint64(1), sku: field.string(2), status: field.enum(3, Status), payment };
  export const Order = define("Order", fields);
  export const Twin = define("Twin", { ...fields });
  export const Refund = define("Refund", { reason: field.string(1), payment });
  export const Request = define("Request", { sku: field.string(1) });
  export const Noted = define("Noted", { sku: field.string(1), note: field.optional(2, "string") });
  export const Paint = define("Paint", { status: field.enum(1, define.enum("Colour", { RED: 0 })) });
  export const Nothing = define("Nothing", {});
  export const Batch = define("Batch", {
    one: field.message(1, Request),
    list: field.repeated(2, Request),
    named: field.map(3, "string", Request),
  });
  export const Shipment = define("Shipment", { one: field.message(1, Order) });
  const NullValue = define.enum("google.protobuf.NullValue", { NULL_VALUE: 0 });
  const kind = field.oneof({ nullValue: field.enum(1, NullValue), boolValue: field.bool(4) });
  const Value = define("google.protobuf.Value", { kind });
  export const Blank = define("Blank", { none: field.enum(1, NullValue), value: field.message(2, Value) });
  ${NAMES.map((name) => `export type ${name} = Infer<typeof ${name}>;`).join("\n")}
  export declare const Shop: {
    check: ServiceMethod<Request, Request, false, false>;
    watch: ServiceMethod<Request, Request, true, true>;
  };`;

const MODULE = moduleDeclarations(SCHEMA, {}, new Map());

const TREE = Object.entries(treeOf(SCHEMA)).filter(([path]) => path.endsWith(".d.ts"));

const START = `
  import { type Input, type MessageType, unknownFields, whichOneof } from "wiretable";
  import { toJson } from "wiretable/json";
  import { clone, equals, merge } from "wiretable/message";
  import type { Client, Handlers } from "wiretable/service";
  import { encodeAllDelimited } from "wiretable/stream";
  import { toText } from "wiretable/text";
  import { packAny } from "wiretable/wkt";
  import * as copy from "./copy";
  import { ${NAMES}, Shop } from "./shop";
  declare function is<A>(value: A): void;
  declare const client: Client<typeof Shop>;
  declare const draft: Input<Order>;
  declare const Untyped: MessageType;
  const order = Order.create();
  const request = Request.create();`;

const RIGHT = `
  Order.encode(order), Order.encode({ ...order, id: 7n }), Order.encode(draft), Order.encode(Untyped.create()), Untyped.encode(order);
  { const part: Partial<Order> = order; Order.encode(part); }
  { const written: Order = { id: 1n, sku: "a", status: 0 }; Order.encode(written); }
  { interface Own { sku: string } const own: Own = { sku: "a" }; Request.encode(own), Batch.encode({ list: [own] }); }
  { class Own { get sku() { return "a"; } } Request.encode(new Own()), Order.encode(new Own()); }
  Order.encode(copy.Order.create()), copy.Order.encode(order), Batch.encode(copy.Batch.create()), copy.Batch.encode(Batch.create());
  Twin.encode(order), Order.encode(Twin.create()), is<Twin>(order);
  Order.encode(request), Order.create({ ...request, id: 7 }), Shipment.encode({ one: request }), Noted.encode(request);
  { const { id, status, card, points, $unknown, ...rest } = order; Request.encode(rest), is([id, status, card, points, $unknown]); }
  Batch.encode({ one: request, list: [request], named: new Map([["a", request]]) }), client.check(request, () => {});
  order.$unknown = order[unknownFields] = new Uint8Array();
  is<(Uint8Array | undefined)[]>([order.$unknown, order[unknownFields]]), Order.encode({ $unknown: new Uint8Array() });
  is<"id" | "sku" | "status" | "card" | "points" | undefined>(whichOneof(Order, order, "payment"));
  Blank.encode({ none: null, value: { nullValue: null } }), Blank.create({ value: { nullValue: "NULL_VALUE" } });`;

/** Each line must have an error of its own. */
const WRONG = `
  Request.encode(order);
  Request.encode({ ...order, sku: "a" });
  Request.encode(order as Partial<Order>);
  Request.encode(draft);
  Request.encode(copy.Order.create());
  copy.Request.encode(order);
  Request.encode(Noted.create());
  Order.encode(Refund.create());
  Shipment.encode({ one: Refund.create() });
  Batch.encode({ named: request });
  Nothing.encode(request);
  Order.encode(Paint.create());
  Request.encodeInto(order, new Uint8Array());
  Request.byteLength(order);
  Request.create(order);
  is<Request>(order);
  Batch.encode({ one: order });
  Batch.encode({ list: [request, order] });
  Batch.encode({ named: { a: order } });
  Batch.encode({ named: new Map([["a", order]]) });
  Batch.encode(Shipment.create());
  toJson(Request, order);
  toText(Request, order);
  clone(Request, order);
  equals(Request, request, order);
  merge(Request, request, order);
  packAny(Request, order);
  encodeAllDelimited(Request, [order]);
  client.check(order, () => {});
  client.watch().write(order);
  is<Handlers<typeof Shop>["check"]>((_, respond) => respond(null, order));
  is<Handlers<typeof Shop>["watch"]>((call) => call.write(order));
  is<Uint8Array>(request.$unknown);
  Order.encode({ $unknown: "bytes" });
  whichOneof(Order, order, "payment") === "$unknown";`;

describe.each([
  { name: "generated types", files: { "types.ts": declareTypes(SCHEMA, {}, new Map()), "shop.ts": LOADED } },
  { name: "a compiled module", files: { "shop.d.ts": MODULE } },
  {
    name: "a module for each file",
    files: { ...Object.fromEntries(TREE), "shop.ts": 'export * from "./shop_pb.js";' },
  },
  { name: "define", files: { "shop.ts": DEFINED } },
])("$name", ({ files }) => {
  const errorsOf = (program, options) =>
    errorsIn({ ...files, "copy.d.ts": MODULE, "program.ts": START + program }, options);

  test.each([
    { flags: "--strict", options: {} },
    { flags: "the strictest flags", options: STRICTEST },
  ])("under $flags", ({ options }) => {
    expect(errorsOf(RIGHT + WRONG.replaceAll("\n", "\n// @ts-expect-error\n"), options)).toEqual([]);
  });

  test("the error names the stray field", () => {
    const errors = errorsOf("\nRequest.encode(Noted.create());");
    expect(errors).toEqual([expect.stringContaining(`Type '"note"' is not assignable to type '"sku"`)]);
  });
});
