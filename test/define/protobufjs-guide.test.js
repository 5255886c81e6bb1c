/** The results that docs/migrating.md gives for protobufjs, on both of its major versions. */
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { encodeDelimited } from "wiretable/stream";
import { TIERS, typeOn } from "../support/tiers.js";

const require = createRequire(import.meta.url);
const requireAsLoader = createRequire(require.resolve("@grpc/proto-loader"));

const NEW = `syntax = "proto3"; enum Status { NEW = 0; PAID = 1; }
  message M {
    int64 id = 1; int32 count = 2; string text = 3; bytes data = 4; Status status = 5; M child = 6;
    repeated int32 list = 7; map<int64, string> names = 8; oneof kind { string a = 9; int32 b = 10; }
    optional int32 maybe = 11; uint32 size = 12; bool flag = 13;
  }`;
const OLD = `syntax = "proto2"; package pkg; enum E { A = 1; }
  message Old { required int32 id = 1; optional int32 limit = 2 [default = 7]; optional E e = 3; extensions 10; }
  extend Old { optional int32 my_ext = 10; }`;

const bytesOf = (hex) => Buffer.from(hex, "hex");
const hexOf = (bytes) => Buffer.from(bytes).toString("hex");

describe.each([
  [7, requireAsLoader],
  [8, require],
])("protobufjs %i", (major, load) => {
  const protobuf = load("protobufjs");
  const M = protobuf.parse(NEW).root.resolveAll().lookupType("M");
  const Old = protobuf.parse(OLD).root.resolveAll().lookupType("Old");
  const decode = (hex, type = M) => type.decode(bytesOf(hex));
  const encode = (value, type = M) => hexOf(type.encode(value).finish());

  test("is that version", () => {
    expect(Number.parseInt(load("protobufjs/package.json").version, 10)).toBe(major);
  });

  test("absent fields", () => {
    const empty = decode("");
    expect([empty.count, empty.child, empty.maybe, empty.a]).toEqual([0, null, null, ""]);
    expect(Object.keys(empty)).not.toContain("count");
    expect(decode("0801", Old).limit).toBe(7);
    expect(M.toObject(empty, { defaults: true }).child).toBeNull();
  });

  test("decoded values and names", () => {
    expect(protobuf.util.Long.isLong(decode("0805").id)).toBe(true);
    expect(Object.keys(decode("420408051200").names)).toEqual(["\x05\0\0\0\0\0\0\0"]);
    expect(decode("5001").kind).toBe("b");
    expect(decode("08015001", Old)[".pkg.myExt"]).toBe(1);
    expect(encode(decode("f80101"))).toBe("");
    expect(["line_1", "a_B", "_x"].map(protobuf.util.camelCase)).toEqual(["line_1", "a_B", "_x"]);
    const input = bytesOf("220101");
    const { data } = M.decode(input);
    input[2] = 9;
    expect(data).toEqual(Buffer.of(9));
  });

  test.each([
    [{ count: "5" }, "1005"],
    [{ count: 1.5 }, "1001"],
    [{ count: 2 ** 32 + 1 }, "1001"],
    [{ size: -1 }, "60ffffffff0f"],
    [{ flag: 1 }, "6801"],
    [{ id: 2 ** 60 }, "08808080808080808010"],
    [{ data: "AQ==" }, "220101"],
    [{ data: [1] }, "220101"],
    [{ list: [null] }, "3a0100"],
    [{ a: "x", b: 1 }, "4a01785001"],
  ])("it converts %j, which wiretable refuses", (value, hex) => {
    expect(encode(value)).toBe(hex);
    for (const tier of TIERS) expect(() => typeOn(tier, parse(NEW), "M").encode(value)).toThrow(/^M\./);
  });

  test("it loses bigints, enum names and Maps, and makes up a required field", () => {
    expect([{ id: 5n }, { status: "PAID" }, { names: new Map([[1, "a"]]) }].map((value) => encode(value))).toEqual([
      "0800",
      "2800",
      "",
    ]);
    expect(encode({}, Old)).toBe("0800");
  });

  test.each(TIERS)("messages and frames pass between the two: $name", (tier) => {
    const ours = typeOn(tier, parse(NEW), "M");
    expect(hexOf(ours.encode(decode("08054a0161")))).toBe("08054a0161");
    expect(() => ours.encode(decode("420408051200"))).toThrow("expected an int64 key");
    expect(M.decode(M.encode(M.fromObject(ours.decode(bytesOf("0805")))).finish()).id.toNumber()).toBe(5);
    expect(hexOf(encodeDelimited(ours, { count: 1 }))).toBe(hexOf(M.encodeDelimited({ count: 1 }).finish()));
  });

  test("verify, and errors", () => {
    expect([M.verify({ misspelt: 1 }), M.verify({ count: "x" })]).toEqual([null, "count: integer expected"]);
    expect(() => decode("", Old)).toThrow(protobuf.util.ProtocolError);
    expect(() => protobuf.parse('syntax = "proto3"; enum A { UNKNOWN = 0; } enum B { UNKNOWN = 0; }')).not.toThrow();
  });

  test.each([
    ["a zero", () => encode({ count: 0 }), "1000", ""],
    ["invalid UTF-8", () => decode("1a01ff").text, "\ufffd", "TypeError"],
    ["a string that is cut short", () => decode("1a0561").text, "a", "RangeError"],
    ["a message that comes twice", () => decode("3202100132026001").child.count, 0, 1],
    ["two members of a oneof", () => decode("4a01615001").a, "a", ""],
    ["an undeclared number of a proto2 enum", () => decode("08011805", Old).e, 5, 1],
  ])("the versions differ on %s", (_, action, in7, in8) => {
    let outcome;
    try {
      outcome = action();
    } catch (error) {
      outcome = error.name;
    }
    expect(outcome).toBe(major === 7 ? in7 : in8);
  });
});
