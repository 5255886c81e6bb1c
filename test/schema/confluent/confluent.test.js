/** records.json has what Confluent's client wrote, and read back from us: see scripts/compare-confluent.js. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DecodeError, fromFileDescriptors, parse, SchemaError } from "wiretable";
import { confluentType, encodeConfluent, readConfluent } from "wiretable/confluent";
import { define, field } from "wiretable/define";
import { fromProtobufJson } from "wiretable/protobufjs";
import { importerOf, treeOf, typeIn } from "../../compiled/load.js";
import { TIERS, typeOn } from "../../support/tiers.js";
import { FILES, MESSAGES } from "./cases.js";

const { files, records } = JSON.parse(readFileSync(new URL("records.json", import.meta.url), "utf8"));
const registered = fromFileDescriptors(files.map((file) => Buffer.from(file, "base64")));
const schema = parse(FILES);
const [COUNTED, SKIPPED] = [{ mapEntries: "counted" }, { mapEntries: "skipped" }];
const hexOf = (bytes) => Buffer.from(bytes).toString("hex");

describe.each(TIERS)("$name", (tier) => {
  test.each(Object.entries(MESSAGES))("%s is read and written as by Confluent's client", (name, value) => {
    const { schemaId, indexes, payload } = readConfluent(Buffer.from(records[name], "hex"));
    for (const source of [registered, schema]) {
      const found = confluentType(source, "shop.proto", indexes, { ...tier.options, ...SKIPPED });
      expect(found).toBe(source.message(name, tier.options));
      const Type = typeOn(tier, source, name);
      expect(Type.decode(payload)).toEqual(value);
      expect(hexOf(encodeConfluent(Type, schemaId, value, SKIPPED))).toBe(records[name]);
    }
  });
});

test.each([false, true])("a type of a module for each file has its place, with lean: %s", (lean) => {
  const module = importerOf(treeOf(schema, { lean }))("shop_pb.js");
  const outcomeOf = (type, value, options) => {
    try {
      return hexOf(encodeConfluent(type, 7, value, options));
    } catch (error) {
      expect(error).toBeInstanceOf(SchemaError);
      return error.message;
    }
  };
  for (const [name, value] of Object.entries(MESSAGES)) {
    for (const options of [COUNTED, SKIPPED, undefined])
      expect(outcomeOf(typeIn(module, name), value, options)).toBe(outcomeOf(schema.message(name), value, options));
  }
});

test("the id has four bytes, and the indexes [0] may be written in full", () => {
  expect(hexOf(encodeConfluent(schema.message("shop.Order"), 0x7f010203, {}))).toBe("007f01020300");
  const { buffer } = Uint8Array.from(Buffer.from("007f0102030200", "hex"));
  expect(readConfluent(buffer)).toEqual({ schemaId: 0x7f010203, indexes: [0], payload: new Uint8Array(0) });
});

test.each([
  ["", "truncated", 0],
  ["00000000", "truncated", 4],
  ["0000000001", "truncated", 5],
  ["00000000010402", "truncated", 7],
  ["000000000180", "truncated", 5],
  ["7b226122", "invalid-value", 0],
  ["000000000101", "invalid-value", 5],
  ["00000000010203", "invalid-value", 6],
  ["0000000001feffffff0f", "invalid-value", 5],
  ["000000000102808080808000", "invalid-varint", 6],
])("the record %j is a DecodeError: %s", (hex, code, offset) => {
  const read = () => readConfluent(Buffer.from(hex, "hex"));
  expect(read).toThrow(DecodeError);
  expect(read).toThrow(expect.objectContaining({ code, offset }));
});

test.each([[[]], [[72]], [[-1]], [[0, 0]], [[1, 3]], [[99, 0]]])("the indexes %j name nothing", (indexes) => {
  expect(() => confluentType(schema, "shop.proto", indexes)).toThrow(SchemaError);
});

test("wrong arguments are named", () => {
  expect(() => confluentType(schema, "shopp.proto", [0])).toThrow('did you mean "shop.proto"?');
  expect(() => confluentType(schema, "shop.proto", ["length"])).toThrow(TypeError);
  expect(() => readConfluent(null)).toThrow(TypeError);
  for (const id of [-1, 1.5, 2 ** 31, "1"]) {
    expect(() => encodeConfluent(schema.message("shop.Order"), id, {})).toThrow(TypeError);
  }
});

describe("after a map", () => {
  const AS_A_REGISTRY_PRINTS = `syntax = "proto3"; package shop;
    message Order {}
    message Cart {
      repeated .shop.Cart.CountsEntry counts = 1;
      message CountsEntry { option map_entry = true; string key = 1; int32 value = 2; }
      message Line { message Note {} }
      message Coupon {}
    }`;
  const printed = parse({ "shop.proto": AS_A_REGISTRY_PRINTS }, { lenient: true });

  describe.each([
    ["text", schema],
    ["descriptors", registered],
    ["a registry's text", printed],
  ])("from %s", (_, source) => {
    const nameAt = (indexes, options) => confluentType(source, "shop.proto", indexes, options).descriptor.name;
    const indexesOf = (name, options) => readConfluent(encodeConfluent(source.message(name), 1, {}, options)).indexes;

    test("indexes that could name two types need the option", () => {
      expect([nameAt([1, 1], COUNTED), nameAt([1, 1], SKIPPED)]).toEqual(["Line", "Coupon"]);
      expect(() => nameAt([1, 1])).toThrow(/"shop.Cart.Line" or "shop.Cart.Coupon"; set the option mapEntries/);
    });

    test("indexes that name a type under one reading do not", () => {
      const found = [[1], [1, 0], [1, 2], [1, 0, 0], [1, 1, 0]].map((indexes) => nameAt(indexes));
      expect(found).toEqual(["Cart", "Line", "Coupon", "Note", "Note"]);
      expect(() => nameAt([1, 0], COUNTED)).toThrow("name no message");
      expect(() => nameAt([1, 2], SKIPPED)).toThrow("name no message");
    });

    test("writing needs the option wherever the readings differ", () => {
      expect([COUNTED, SKIPPED, COUNTED].map((options) => `${indexesOf("shop.Cart.Line.Note", options)}`)).toEqual([
        "1,1,0",
        "1,0,0",
        "1,1,0",
      ]);
      expect(indexesOf("shop.Cart")).toEqual([1]);
      for (const name of ["Line", "Line.Note", "Coupon"])
        expect(() => indexesOf(`shop.Cart.${name}`)).toThrow("mapEntries");
    });
  });

  test.each(TIERS)("an explicit entry is a map under lenient, on $name", (tier) => {
    const bytes = schema.message("shop.Cart").encode({ counts: { a: 1 } });
    expect(typeOn(tier, printed, "shop.Cart").decode(bytes)).toEqual({ counts: { a: 1 } });
    expect(printed.warnings.map(({ line }) => line)).toEqual([5]);
    expect(() => parse(AS_A_REGISTRY_PRINTS)).toThrow(/map<Key, Value>; the option lenient accepts this$/m);
  });

  test("a wrong option is a TypeError", () => {
    const Order = schema.message("shop.Order");
    expect(() => confluentType(schema, "shop.proto", [0], { mapEntries: true })).toThrow(TypeError);
    expect(() => encodeConfluent(Order, 1, {}, { mapEntries: "java" })).toThrow(TypeError);
    expect(() => encodeConfluent(Order, 1, {}, { mapEntry: "counted" })).toThrow(TypeError);
  });
});

test("a type that is from no file has no index", () => {
  const fromJson = fromProtobufJson({ nested: { A: { fields: {}, nested: { B: { fields: {} } } } } });
  for (const type of [define("A", { n: field.int32(1) }), fromJson.message("A"), fromJson.message("A.B")]) {
    expect(() => encodeConfluent(type, 1, {})).toThrow("not from a .proto file");
  }
});

describe("a record with no indexes", () => {
  const kilns = parse({
    "kiln.proto": 'syntax = "proto3"; message Kiln { string id = 1; double heat = 2; int32 n = 3; }',
  });
  const Kiln = kilns.message("Kiln");

  test.each([{}, { id: "north-7", n: 300 }, { id: "ab" }, { heat: 1.5 }, { n: 2 }])("%j", (value) => {
    const record = Buffer.concat([Buffer.of(0, 0, 0, 0, 9), Kiln.encode(value)]);
    const read = (options) => {
      const { schemaId, indexes, payload } = readConfluent(record, options);
      return [schemaId, confluentType(kilns, "kiln.proto", indexes).decode(payload)];
    };
    expect(read({ indexes: "absent" })).toEqual([9, Kiln.create(value)]);
    expect(read).toThrow('indexes: "absent"');
    expect(() => read({ indexes: "none" })).toThrow(TypeError);
  });
});

test("in a file with one import public and no message, the indexes refer to that import", () => {
  const files = {
    "moved.proto": "message First {} message Second {}",
    "old.proto": 'import public "moved.proto";',
    "older.proto": 'import "google/protobuf/empty.proto"; import public "old.proto";',
    "own.proto": 'import public "moved.proto"; message Own {}',
    "private.proto": 'import "moved.proto";',
    "two.proto": 'import public "moved.proto"; import public "google/protobuf/empty.proto";',
    "a.proto": 'import public "b.proto";',
    "b.proto": 'import public "a.proto";',
  };
  const moved = parse(files, { lenient: true });
  for (const name of ["old.proto", "older.proto"]) expect(confluentType(moved, name, [1]).typeName).toBe("Second");
  expect(confluentType(moved, "own.proto", [0]).typeName).toBe("Own");
  for (const name of ["private.proto", "two.proto", "a.proto"])
    expect(() => confluentType(moved, name, [0])).toThrow("name no message");
});
