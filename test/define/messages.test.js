import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, fromDescriptorSet, parse, whichOneof } from "wiretable";
import { withOptions } from "wiretable/compiled";
import { define, field } from "wiretable/define";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { decodeDelimited, encodeDelimited } from "wiretable/stream";
import { fromText, toText } from "wiretable/text";
import { packAny, structFromJson, timestampFromDate, unpackAny } from "wiretable/wkt";
import { load, sourceOf } from "../compiled/load.js";
import { assertDecodes } from "../support/assert.js";
import { protocDecode, protocEncode, withFiles } from "../support/protoc.js";
import { broughtTo, RUN_TIME_TIERS } from "../support/tiers.js";
import { FILES, ORDER_FIELDS } from "./shop.js";

const ORDER = {
  orderId: 2n ** 64n - 1n,
  status: -1,
  lines: [{ sku: "Ä-1", price: { cents: -250n, currency: 1 }, steps: [0, 1] }],
  bySku: { b: { sku: "b", steps: [] } },
  history: { "-5": 1 },
  note: "",
  gift: 0,
  customer: {
    ...{ userName: 1, old_id: 2, userID: 3, URL: 4, pointX: 5, sha256Sum: 6, _rev: 0 },
    rawFLAGS: { true: Uint8Array.of(1) },
    orders: [{ orderId: 2n, status: 0, lines: [], bySku: {}, history: {}, cardNumber: "42" }],
  },
  scalars: {},
};
let text = `order_id: 18446744073709551615 status: LOST
  lines { sku: "Ä-1" price { cents: -250 currency: USD } steps: [NEW, PAID] }
  by_sku { key: "b" value { sku: "b" } } history { key: -5 value: PAID } note: "" gift: CARD
  customer {
    user_name: 1 old_id: 2 userID: 3 URL: 4 point_x: 5 sha256_sum: 6 _rev: 0
    rawFLAGS { key: true value: "\\001" } orders { order_id: 2 card_number: "42" }
  }
  scalars {`;
const SAMPLES = {
  ...{ Double: 0.1, Float: 1.5, Int32: -1, Int64: -2n, Uint32: 2 ** 31, Uint64: 2n ** 63n, Sint32: -3, Sint64: -4n },
  ...{ Fixed32: 5, Fixed64: 6n, Sfixed32: -7, Sfixed64: -8n, Bool: true, String: "s", Bytes: Uint8Array.of(98) },
};
for (const [kind, value] of Object.entries(SAMPLES)) {
  const literal = { String: '"s"', Bytes: '"b"' }[kind] ?? value;
  Object.assign(ORDER.scalars, { [`one${kind}`]: value, [`many${kind}`]: [value, value] });
  text += ` one_${kind.toLowerCase()}: ${literal} many_${kind.toLowerCase()}: [${literal}, ${literal}]`;
}

const [BYTES, PRINTED] = withFiles(FILES, (includeDir) => {
  const source = { includeDir, entry: "shop.proto", type: "shop.v1.Order" };
  const bytes = new Uint8Array(protocEncode(source, `${text} }`));
  return [bytes, protocDecode(source, bytes)];
});

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  function defineOnTier(name, fields, options) {
    const type = broughtTo(tier, define(name, fields, { ...options, ...tier.options }));
    return type;
  }
  const orderWith = (options) => defineOnTier("shop.v1.Order", ORDER_FIELDS, options);

  test("it writes and reads protoc's bytes", () => {
    const { encode, decode, encodeInto, byteLength, verify } = orderWith();
    expect(encode(ORDER)).toEqual(BYTES);
    expect(decode(BYTES)).toStrictEqual(ORDER);
    const target = new Uint8Array(BYTES.length + 1);
    expect([encodeInto(ORDER, target, 1), byteLength(ORDER)]).toEqual([BYTES.length, BYTES.length]);
    expect(target.subarray(1)).toEqual(BYTES);
    expect(verify(ORDER)).toEqual([]);
  });

  test("it writes and reads protoc's text", () => {
    expect(toText(orderWith(), ORDER)).toBe(PRINTED);
    expect(fromText(orderWith(), PRINTED)).toEqual(ORDER);
  });

  test.each([{}, { useProtoFieldName: true }])("its JSON is that of the .proto file, with %j", (options) => {
    const loaded = parse(FILES).message("shop.v1.Order");
    const json = toJsonString(loaded, loaded.decode(BYTES), options);
    expect(toJsonString(orderWith(), ORDER, options)).toBe(json);
    expect(fromJsonString(orderWith(), json)).toEqual(ORDER);
  });

  test("it works in a stream", async () => {
    const type = orderWith();
    const orders = [];
    for await (const order of decodeDelimited(type, [encodeDelimited(type, ORDER)])) orders.push(order);
    expect(orders).toEqual([ORDER]);
  });

  test("whichOneof takes the key of the oneof", () => {
    expect(whichOneof(orderWith(), ORDER, "paymentMethod")).toBe("gift");
    expect(whichOneof(orderWith(), { cardNumber: "" }, "paymentMethod")).toBe("cardNumber");
  });

  test("its options hold at every depth", () => {
    const order = orderWith({ int64: "string", enums: "name", typedArrays: true }).decode(BYTES);
    expect(order.lines[0].price).toEqual({ cents: "-250", currency: "USD" });
    expect(order.customer.orders[0].orderId).toBe("2");
    expect(order.scalars.manyFloat).toEqual(Float32Array.of(1.5, 1.5));
    expect(() => orderWith({ maxDepth: 1 }).decode(BYTES)).toThrow(DecodeError);
  });

  test("pick goes by the keys, and only for decoding", () => {
    const Picked = orderWith({ pick: ["customer.old_id", "customer.userName"] });
    expect(Picked.decode(BYTES)).toEqual({ customer: { userName: 1, old_id: 2 } });
    expect(toText(Picked, ORDER)).toBe(PRINTED);
  });

  test("an error names the keys", () => {
    const encode = () => orderWith().encode({ customer: { old_id: "x" } });
    expect(encode).toThrow(EncodeError);
    expect(encode).toThrow("shop.v1.Order.customer.old_id: expected an int32");
  });

  test("a message with a well-known name and its fields is that type", () => {
    const Timestamp = define("google.protobuf.Timestamp", { seconds: field.int64(1), nanos: field.int32(2) });
    const Any = define("google.protobuf.Any", { typeUrl: field.string(1), value: field.bytes(2) });
    const Ping = defineOnTier("a.Ping", { hop_count: field.int32(1) });
    const fields = { at: field.message(1, Timestamp), body: field.message(2, Any) };
    const Event = defineOnTier("b.Event", fields, { anyTypes: [Ping] });
    const event = { at: timestampFromDate(new Date(1500)), body: packAny(Ping, { hop_count: 3 }) };
    const json = { at: "1970-01-01T00:00:01.500Z", body: { "@type": "type.googleapis.com/a.Ping", hopCount: 3 } };
    expect(toJson(Event, event)).toEqual(json);
    expect(unpackAny(Ping, fromJson(Event, json).body)).toEqual({ hop_count: 3 });
    expect(() => toJson(defineOnTier("b.Event", fields), event)).toThrow("names no message");
  });

  test("a well-known type, defined or loaded, is held in the form that the options ask for", () => {
    const options = { timestamps: "date", wellKnown: "native", bytes: "base64" };
    const source = `syntax = "proto3";
      ${["struct", "timestamp", "wrappers"].map((name) => `import "google/protobuf/${name}.proto";`).join("")}
      message M {
        repeated google.protobuf.Timestamp times = 1; google.protobuf.BytesValue seal = 2; map<string, google.protobuf.Value> tags = 3;
      }`;
    const Timestamp = define("google.protobuf.Timestamp", { seconds: field.int64(1), nanos: field.int32(2) });
    const BytesValue = define("google.protobuf.BytesValue", { value: field.bytes(1) });
    const Value = parse('import "google/protobuf/struct.proto";').message("google.protobuf.Value", options);
    const fields = {
      times: field.repeated(1, Timestamp),
      seal: field.message(2, BytesValue),
      tags: field.map(3, "string", Value),
    };
    const bytes = withFiles({ "m.proto": source }, (includeDir) =>
      protocEncode(
        { includeDir, entry: "m.proto", type: "M" },
        'times { seconds: 1 nanos: 5000000 } seal { value: "a" } tags { key: "k" value { null_value: NULL_VALUE } }',
      ),
    );
    const message = { times: [new Date(1005)], tags: { k: null }, seal: "YQ==" };
    assertDecodes(defineOnTier("M", fields, options), new Uint8Array(bytes), message);
  });

  const parsed = parse({
    "old.proto": `syntax = "proto2"; import "google/protobuf/struct.proto";
      message Old { required int32 item_id = 1; optional google.protobuf.Struct meta = 2; extensions 10 to 20; }`,
    "extension.proto": 'syntax = "proto2"; import "old.proto"; extend Old { optional string tag = 10; }',
    "color.proto": `edition = "2026"; import "google/protobuf/json_enumvalue_options.proto";
      enum Color { COLOR_NONE = 0; COLOR_RED = 1 [(pb.enumvalue.json).string = "red"]; }`,
  });

  test.each([
    ["text", parsed],
    ["a descriptor set", fromDescriptorSet(parsed.toDescriptorSet())],
  ])("a type that was loaded from %s can be a field", (_, schema) => {
    const type = defineOnTier("New", {
      old: field.message(1, schema.message("Old")),
      color: field.enum(2, schema.enum("Color")),
    });
    expect(type.encode({ old: { itemId: 1, "[tag]": "t" } })).toEqual(Uint8Array.of(10, 5, 8, 1, 82, 1, 116));
    const message = { old: { itemId: 1, meta: structFromJson(type, { a: [1] }) }, color: 1 };
    expect(toJson(type, message)).toEqual({ old: { itemId: 1, meta: { a: [1] } }, color: "red" });
    expect(() => type.encode({ old: {} })).toThrow(/New\.old\.itemId.*required/);
  });

  test("a type of a module's $schema can be a field, and so can a defined one from withOptions", () => {
    const { $schema, ...generated } = load(sourceOf(parse(FILES)));
    const [Order, Customer] = [generated.Order, generated.Customer].map(({ typeName }) => $schema.message(typeName));
    expect(() => defineOnTier("M", { order: field.message(1, generated.Order) })).toThrow("$schema.message(");
    const type = defineOnTier("M", {
      order: field.message(1, Order),
      customer: field.message(2, Customer),
      own: field.message(3, withOptions(define("Own", { old_id: field.int32(1) }), { maxDepth: 5 })),
    });
    const bytes = type.encode({ order: { orderId: 1 }, customer: { oldId: 2 }, own: { old_id: 3 } });
    expect(bytes).toEqual(Uint8Array.of(10, 2, 8, 1, 18, 2, 16, 2, 26, 2, 8, 3));
  });

  test("two loaded schemas may both have a built-in file", () => {
    const durationIn = (file) =>
      parse({ [file]: 'import "google/protobuf/duration.proto";' }).message("google.protobuf.Duration");
    const type = defineOnTier("M", {
      a: field.message(1, durationIn("a.proto")),
      b: field.message(2, durationIn("b.proto")),
    });
    expect(toJson(type, { a: { seconds: 1 }, b: { seconds: 2 } })).toEqual({ a: "1s", b: "2s" });
  });
});
