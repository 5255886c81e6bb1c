/** A small input cannot claim much memory. bench/memory.js measures the heap itself. */
import { setFlagsFromString } from "node:v8";
import { heap } from "@wiretable/runtime/engine/wasm/memory";
import { describe, expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { fromJson, toJson } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, nest, tag, varint, varintField, WIRE } from "../support/wire.js";
import { estimateOf, FLOODS } from "./floods.js";

setFlagsFromString("--allow-natives-syntax");
const hasSparseElements = new Function("object", "return %HasDictionaryElements(object)");
const hasFastProperties = new Function("object", "return %HasFastProperties(object)");

const schema = parse(`
  syntax = "proto3";
  message Node {
    map<int32, Node> children = 1;
    bytes data = 2;
    string text = 3;
    Node child = 4;
    repeated double readings = 5;
    repeated int64 counts = 6;
    map<string, int32> by_text = 7;
    map<int64, int32> by_long = 8;
  }`);

/** The bytes of heap that one part was measured to take, on the tier where it takes most. */
const MEASURED = {
  "200 defaults": 1640,
  "10 absent fields": 112,
  "60 absent fields": 113,
  "60 optional fields": 505,
  "map entries of a wide type": 4030,
};

test.each(Object.entries(MEASURED))("the estimate is within a factor of 2 of the heap of %s", (name, measured) => {
  const { text, bytes } = FLOODS[name];
  const flood = parse(text);
  const estimate = estimateOf((limit) => flood.message("Flood", limit), bytes(100)) / 100;
  expect(estimate).toBeGreaterThan(measured / 2);
  expect(estimate).toBeLessThan(measured * 2);
});

describe.each(TIERS)("$name", (tier) => {
  test.each(Object.keys(FLOODS))("a flood of %s is refused at the same estimate as on every tier", (name) => {
    const { text, bytes, options } = FLOODS[name];
    const [flood, input] = [parse(text), bytes(50)];
    const estimate = estimateOf((limit) => flood.message("Flood", { ...options, ...limit, engine: "js" }), input);
    const decodeUnder = (maxDecodedBytes) =>
      typeOn(tier, flood, "Flood", { ...options, maxDecodedBytes }).decode(input);
    const { parts, byName } = decodeUnder(estimate);
    expect(parts.length + Object.keys(byName).length).toBe(50);
    assertThrows(() => decodeUnder(estimate - 1), DecodeError, { code: "max-decoded-bytes" });
  });

  test.each([2 ** 24, 2 ** 31 - 8, 2 ** 31, 2 ** 32 - 8])("a claimed length of %d allocates nothing", (length) => {
    const { decode } = typeOn(tier, schema, "Node");
    decode(concat());
    const held = () => process.memoryUsage().arrayBuffers + (heap.u8?.length ?? 0);
    const before = held();
    for (const number of [1, 2, 3, 4, 5, 6, 99]) {
      const bytes = concat(tag(number, WIRE.length), varint(length), new Uint8Array(32));
      assertThrows(() => decode(bytes), DecodeError, { code: "truncated" });
    }
    expect(held() - before).toBeLessThan(2 ** 20);
  });

  test.each(["keep", "drop"])("nested map entries that are unknown count at each level (%s)", (unknownFields) => {
    const payload = lengthField(2, new Uint8Array(10_000));
    const nested = (...extra) => nest(40, (inner) => lengthField(1, ...extra, lengthField(2, inner)), payload);
    const { decode } = typeOn(tier, schema, "Node", { unknownFields, maxDecodedBytes: 200_000 });
    expect(decode(nested()).children).toHaveProperty("0");
    assertThrows(() => decode(nested(varintField(3, 0))), DecodeError, { code: "max-decoded-bytes" });
  });

  test("a small integer key makes no room for the keys below it", () => {
    const Node = typeOn(tier, schema, "Node");
    const value = { children: { 1023: {} }, byText: { 1023: 1 }, byLong: { 1023: 1 } };
    for (const message of [Node.decode(Node.encode(value)), Node.create(value)]) {
      for (const key of Object.keys(value)) {
        expect(Object.keys(message[key])).toEqual(["1023"]);
        expect(hasSparseElements(message[key])).toBe(true);
      }
    }
  });

  test("and disturbs no other key", () => {
    const Node = typeOn(tier, schema, "Node");
    const byLong = new Map([2 ** 30, 1023, 0, 4999].map((key, index) => [key, index + 1]));
    assertSame(Node.decode(Node.encode({ byLong })).byLong, Object.fromEntries(byLong));
  });

  test("a message that sets 60 optional fields is no hash table, from binary, JSON or text", () => {
    const { text, bytes } = FLOODS["60 optional fields"];
    const Flood = typeOn(tier, parse(text), "Flood");
    const flood = Flood.decode(bytes(20));
    for (const { parts } of [flood, fromJson(Flood, toJson(Flood, flood)), fromText(Flood, toText(Flood, flood))]) {
      expect(parts.every(hasFastProperties)).toBe(true);
    }
  });

  test("a message with 30 defaults is no hash table, which the estimate counts on", () => {
    const { text, bytes } = FLOODS["30 defaults"];
    expect(typeOn(tier, parse(text), "Flood").decode(bytes(20)).parts.every(hasFastProperties)).toBe(true);
  });
});
