/** The differences that docs/protobuf-es.md lists, each with what protobuf-es does, and the limits and errors. */
import * as es from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";
import { fromBinary, toBinary } from "wiretable/protobuf-es";
import { times } from "../support/random.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, fromHex, lengthField, repeatBytes, tag, toHex, varint, varintField } from "../support/wire.js";
import { registryOf, standInOn } from "./support.js";

const registry = registryOf(`edition = "2023"; package t;
  enum Level { option features.enum_type = CLOSED; LOW = 1; }
  message M {
    M next = 1; int32 count = 2; Level level = 3; repeated int32 counts = 4; map<int32, M> children = 5;
    string text = 6 [features.field_presence = IMPLICIT]; float small = 7 [features.field_presence = IMPLICIT];
    oneof pick { M child = 8; } repeated Boxes boxes = 9; repeated M list = 10; int32 secret = 11 [debug_redact = true];
    double ratio = 12;
  }
  message Boxes { ${times(50, (index) => `oneof o${index} { bool b${index} = ${index + 1}; }`).join(" ")} }`);
const M = registry.getMessage("t.M");

const failure = (name, code, path) => expect.objectContaining({ name, code, ...(path && { path }) });
const messageWith = (fields) => Object.assign(es.create(M), fields);

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  const { fromBinary, toBinary } = standInOn(tier);

  test.each([
    ["a field that runs past the end of its message", fromHex("0a01 1005"), "truncated"],
    ["a number that runs past the end of its packed list", fromHex("2201 8001"), "truncated"],
    ["a length in six bytes", concat(tag(6, 2), varint(0, 6)), "invalid-varint"],
    ["a length past 32 bits", concat(tag(6, 2), varint(2 ** 32)), "truncated"],
    ["an unknown varint in eleven bytes", concat(tag(99, 0), varint(0, 11)), "invalid-varint"],
    ["the end of a group that is not open", concat(tag(2, 4), [1]), "invalid-tag"],
  ])("it refuses %s, which protobuf-es takes", (_, bytes, code) => {
    expect(es.isMessage(es.fromBinary(M, bytes))).toBe(true);
    expect(() => fromBinary(M, bytes)).toThrow(failure("DecodeError", code));
  });

  test("a field under the wrong wire type is an unknown field", () => {
    const bytes = lengthField(2, varintField(3, 1));
    expect(es.fromBinary(M, bytes).count).toBe(2);
    expect(fromBinary(M, bytes).$unknown).toEqual([{ no: 2, wireType: 2, data: bytes.slice(1) }]);
  });

  test("a number that a closed enum lacks is kept beside other unknown fields", () => {
    const bytes = concat(varintField(3, 9), varintField(99, 1));
    expect(toHex(es.toBinary(M, es.fromBinary(M, bytes)))).toBe(toHex(varintField(99, 1)));
    expect(toBinary(M, fromBinary(M, bytes))).toEqual(bytes);
  });

  test("properties come in the order of their numbers, and not of the input", () => {
    const bytes = concat(varintField(3, 1), varintField(2, 1));
    expect(Object.keys(es.fromBinary(M, bytes)).slice(-2)).toEqual(["level", "count"]);
    expect(Object.keys(fromBinary(M, bytes)).slice(-2)).toEqual(["count", "level"]);
  });

  test.each([{ text: null }, { text: undefined }, { small: 1e-50 }])("%o is not written", (fields) => {
    expect(es.toBinary(M, messageWith(fields))).not.toHaveLength(0);
    expect(toBinary(M, messageWith(fields))).toHaveLength(0);
  });

  test.each([
    [{ list: [undefined] }, "t.M.list[0]", "create()"],
    [{ children: { 1: undefined } }, 't.M.children["1"]', "create()"],
    [{ pick: { case: "child" } }, "t.M", "each oneof that has a case"],
    [{ next: { count: 1 } }, "t.M.next", "$typeName"],
    [{ pick: { case: "child", value: messageWith({ count: 0.5 }) } }, "t.M.pick.child.count", "an int32, got 0.5"],
    [{ text: Object.create(null) }, "t.M.text", "a string"],
    [{ ratio: "many" }, "t.M.ratio", '"many"'],
    [{ secret: 0.5 }, "t.M.secret", "an int32, got a Number"],
    [{ $unknown: [{ no: 1 }] }, "t.M.$unknown", "{ no, wireType, data }"],
  ])("a wrong value is an EncodeError with its path: %#", (fields, path, words) => {
    const write = () => toBinary(M, messageWith(fields));
    expect(write).toThrow(failure("EncodeError", "invalid-value", path));
    expect(write).toThrow(words);
  });

  test("a cycle, and maxBytes each way", () => {
    const cycle = es.create(M);
    cycle.next = cycle;
    expect(() => toBinary(M, cycle)).toThrow(failure("EncodeError", "max-depth"));
    const [bytes, options] = [lengthField(6, "abc"), { maxBytes: 4 }];
    expect(() => fromBinary(M, bytes, options)).toThrow(failure("DecodeError", "max-bytes"));
    expect(() => toBinary(M, fromBinary(M, bytes), options)).toThrow(failure("EncodeError", "max-bytes"));
  });

  // An unknown field takes over 200 bytes of heap, and so do five empty oneofs.
  test.each([
    ["unknown fields", (count) => repeatBytes(varintField(15, 0), count * 10)],
    ["empty oneofs", (count) => repeatBytes(lengthField(9), count)],
  ])("maxDecodedBytes counts %s", (_, inputOf) => {
    const options = { maxDecodedBytes: 100_000 };
    expect(toBinary(M, fromBinary(M, inputOf(30), options))).toEqual(inputOf(30));
    expect(() => fromBinary(M, inputOf(50), options)).toThrow(failure("DecodeError", "max-decoded-bytes"));
  });
});

test("the entry point gives bytes that own their buffer", () => {
  const bytes = toBinary(M, fromBinary(M, lengthField(6, "a".repeat(100))));
  expect([bytes.constructor, bytes.buffer.byteLength]).toEqual([Uint8Array, 102]);
});

test.each([
  [() => fromBinary(undefined, lengthField(1)), "expected the schema of a protobuf-es 2 message"],
  [() => toBinary(es.create(M), M), "expected the schema of a protobuf-es 2 message"],
  [() => fromBinary(M, "CgA="), "Uint8Array"],
  [() => fromBinary(M, lengthField(1), { recursionLimit: 0 }), '"recursionLimit" must be 1 or more'],
  [() => fromBinary(M, lengthField(1), { maxBytes: -1 }), '"maxBytes"'],
])("a wrong argument is a TypeError: %#", (call, words) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(words);
});
