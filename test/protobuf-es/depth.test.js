/** How deep the stand-in reads and writes: whatever protobuf-es reads, however it nests. */
import * as es from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, groupField, lengthField, nest, varintField } from "../support/wire.js";
import { assertAgrees, registryOf, standInOn } from "./support.js";

const M = registryOf(`edition = "2023"; import "google/protobuf/struct.proto";
  message M {
    M next = 1; map<int32, M> children = 2; M part = 3 [features.message_encoding = DELIMITED];
    map<int32, int32> counts = 4; google.protobuf.Struct json = 5;
  }`).getMessage("M");

const inField = (inner) => lengthField(1, inner);
const inMap = (inner) => lengthField(2, varintField(1, 7), lengthField(2, inner));
const inGroup = (inner) => groupField(3, inner);
const COUNTS = lengthField(4, varintField(1, 1), varintField(2, 2));

/** Each gives an input with so many levels below the outermost message, as protobuf-es counts them. */
const NESTINGS = {
  fields: (levels) => concat(nest(levels, inField, COUNTS)),
  maps: (levels) => concat(nest(levels, inMap, COUNTS)),
  "maps, down to an entry with no value": (levels) => concat(nest(levels, inMap, lengthField(2))),
  "groups, with a map after each": (levels) => concat(nest(levels, (inner) => concat(inGroup(inner), COUNTS), COUNTS)),
  "a map, then unknown groups": (levels) => inMap(nest(levels - 1, (inner) => groupField(99, inner), [])),
};

const withJson = (levels) => es.create(M, { json: nest(levels, (a) => ({ a }), 1) });
const tooDeep = (name) => expect.objectContaining({ name, code: "max-depth" });

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  const standIn = standInOn(tier);
  const { fromBinary, toBinary } = standIn;

  test.each(Object.keys(NESTINGS))("recursionLimit stops where it does in protobuf-es: %s", (name) => {
    for (const recursionLimit of [2, 5, 260]) {
      const [deepest, deeper] = [recursionLimit - 1, recursionLimit].map(NESTINGS[name]);
      const options = { recursionLimit };
      assertAgrees(standIn, M, deepest, { options, inOrder: false });
      expect(() => es.fromBinary(M, deeper, options)).toThrow("recursion");
      expect(() => fromBinary(M, deeper, options)).toThrow(tooDeep("DecodeError"));
    }
  });

  test("by default a Struct nests as deep as in protobuf-es", () => {
    assertAgrees(standIn, M, es.toBinary(M, withJson(49)));
    const deeper = es.toBinary(M, withJson(50));
    expect(() => es.fromBinary(M, deeper)).toThrow("recursion");
    expect(() => fromBinary(M, deeper)).toThrow(tooDeep("DecodeError"));
  });

  test("by default it takes 100 levels, as upb does, where protobuf-es takes 99", () => {
    const [deepest, deeper] = [100, 101].map((levels) => nest(levels, inField, []));
    expect(() => es.fromBinary(M, deepest)).toThrow("recursion");
    expect(toBinary(M, fromBinary(M, deepest))).toEqual(deepest);
    expect(() => fromBinary(M, deeper)).toThrow(tooDeep("DecodeError"));
  });

  test("maxDepth counts map entries, each way", () => {
    const bytes = inMap([]);
    const message = fromBinary(M, bytes, { maxDepth: 2 });
    expect(toBinary(M, message, { maxDepth: 2 })).toEqual(bytes);
    expect(() => fromBinary(M, bytes, { maxDepth: 1 })).toThrow(tooDeep("DecodeError"));
    expect(() => toBinary(M, message, { maxDepth: 1 })).toThrow(tooDeep("EncodeError"));
  });

  test("bad bytes below upb's depth are named as such", () => {
    const bytes = nest(60, inMap, lengthField(5, lengthField(1, lengthField(1, [0xff]))));
    expect(() => fromBinary(M, bytes)).toThrow(expect.objectContaining({ code: "invalid-utf8" }));
  });

  test("with no option it writes 500 levels", () => {
    const [deepest, deeper] = [500, 501].map((levels) => nest(levels, (next) => es.create(M, { next }), es.create(M)));
    for (const message of [deepest, withJson(166)]) expect(toBinary(M, message)).toEqual(es.toBinary(M, message));
    expect(() => toBinary(M, deeper)).toThrow(tooDeep("EncodeError"));
  });
});
