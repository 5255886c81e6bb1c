/**
 * Without generated code, a type that is used often is given copies of property accesses, until none is left. Nothing
 * but its speed may change. The tests run in order, since they use the copies up.
 */
import { fillers, visitors } from "@wiretable/accessors";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { DecodeError, EncodeError, parse, unknownFields } from "wiretable";
import { arbitraryMessage, SEED } from "../support/arbitrary.js";
import { assertSame } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";

/** Well past the number of messages after which a type is hot. */
const USES = 100;

const SOURCE = `syntax = "proto2";
  enum Level { LOW = 0; HIGH = 1; FAR = 1000; }
  message Node {
    required int32 id = 1; optional string name = 2; optional Level level = 3; optional sint64 big = 4;
    repeated Node children = 5; map<string, double> scores = 6; optional bytes data = 7;
    oneof choice { bool flag = 8; Node other = 9; float ratio = 20; }
  }`;

const PLAIN = `syntax = "proto3";
  message Plain { int32 count = 1; string text = 2; uint64 big = 3; repeated int32 list = 4; optional bool flag = 5; }
  message Odd { int32 __proto__ = 1; string constructor = 2; }`;

const [SPARE_FILLERS, SPARE_VISITORS] = [fillers.slice(0, 16), visitors.slice(0, 16)];

const copiesLeft = () => [fillers.length, visitors.length];

/** A hot type, and a function that gives the same type from a new schema, which has met no message. */
function pair(tier, source, name, options) {
  const cold = () => typeOn(tier, parse(source), name, options);
  const hot = cold();
  const least = name === "Node" ? { id: 1 } : {};
  for (let use = 0; use < USES; use++) hot.decode(hot.encode(least));
  return { hot, cold };
}

function expectAlike({ hot, cold }) {
  fc.assert(
    fc.property(arbitraryMessage(hot.descriptor), (value) => {
      const bytes = cold().encode(value);
      expect(hot.encode(value)).toEqual(bytes);
      assertSame(hot.decode(bytes), cold().decode(bytes));
      expect(Object.keys(hot.decode(bytes))).toEqual(Object.keys(cold().decode(bytes)));
    }),
    { seed: SEED, numRuns: 50 },
  );
}

describe.each(TIERS)("$name", (tier) => {
  const takesCopies = !tier.engine.specialized;

  test("takes copies only if it has no generated code", () => {
    // Writing a module encodes descriptors, which may take copies of their own.
    const cold = () => typeOn(tier, parse(SOURCE), "Node");
    const [hot, before] = [cold(), copiesLeft()];
    for (let use = 0; use < USES; use++) hot.decode(hot.encode({ id: 1 }));
    expect(copiesLeft().map((left, index) => left < before[index])).toEqual(Array(2).fill(takesCopies));
    expectAlike({ hot, cold });
  });

  test.each([{}, { defaults: false }, { int64: "string", typedArrays: true }])("proto3, with %j", (options) => {
    expectAlike(pair(tier, PLAIN, "Plain", options));
  });

  test("still refuses what it must, and keeps unknown fields", () => {
    const { hot } = pair(tier, SOURCE, "Node");
    expect(() => hot.decode(new Uint8Array())).toThrow(DecodeError);
    for (const value of [{}, { id: 1.5 }, { id: 1, name: 1 }, { id: 1, level: 2 }, { id: 1, flag: true, ratio: 1 }]) {
      expect(() => hot.encode(value)).toThrow(EncodeError);
    }
    const bytes = Uint8Array.of(0x08, 1, 0x78, 7);
    expect(hot.decode(bytes)[unknownFields]).toEqual(bytes.subarray(2));
    expect(hot.encode(hot.decode(bytes))).toEqual(bytes);
  });

  test("leaves out a zero that is on the wire, with defaults: false", () => {
    expect(pair(tier, PLAIN, "Plain", { defaults: false }).hot.decode(Uint8Array.of(0x08, 0))).toEqual({});
  });

  test("names of Object.prototype stay data", () => {
    const { hot } = pair(tier, PLAIN, "Odd", { keepCase: true });
    expect(JSON.stringify(hot.decode(Uint8Array.of(0x08, 5)))).toBe('{"__proto__":5,"constructor":""}');
    expect(hot.encode({})).toHaveLength(0);
  });

  test("the stack may end while a type takes its copies", () => {
    const type = typeOn(tier, parse(SOURCE), "Node");
    const message = { children: [], scores: {}, id: 1, ratio: 0.5 };
    const bytes = typeOn(tier, parse(SOURCE), "Node").encode(message);
    for (const [copies, spare, call, expected] of [
      [fillers, SPARE_FILLERS, () => type.decode(bytes), message],
      [visitors, SPARE_VISITORS, () => type.encode(message), bytes],
    ]) {
      // The tiers before this one may have used them up.
      copies.push(...spare);
      const pop = vi.spyOn(copies, "pop").mockImplementationOnce(() => {
        throw new RangeError("Maximum call stack size exceeded");
      });
      const codes = [];
      for (let use = 0; use < USES; use++) {
        try {
          assertSame(call(), expected);
        } catch (error) {
          codes.push(error.code);
        }
      }
      pop.mockRestore();
      expect(codes).toEqual(takesCopies ? ["max-depth"] : []);
    }
  });

  test("a getter may make its own type hot", () => {
    const type = typeOn(tier, parse(SOURCE), "Node");
    const value = {
      get id() {
        for (let use = 0; use < USES; use++) type.encode({ id: use, flag: true });
        return 1;
      },
      ratio: 0.5,
    };
    assertSame(type.encode(value), type.encode({ id: 1, ratio: 0.5 }));
  });

  test("a type may turn hot in the middle of a message", () => {
    const type = typeOn(tier, parse(SOURCE), "Node");
    const leaf = (id) => ({ children: [], scores: {}, id, name: "leaf" });
    const tree = { ...leaf(0), children: Array.from({ length: USES }, (_, id) => leaf(id)), ratio: 0.5 };
    const bytes = type.encode(tree);
    expect(type.decode(bytes)).toEqual(tree);
    expect(type.encode(tree)).toEqual(bytes);
  });
});

test.each(TIERS)("$name: types that come after the last copy work as well", (tier) => {
  const [, generic] = TIERS;
  const single = 'syntax = "proto3"; message One { int32 id = 1; }';
  for (let most = Math.max(...copiesLeft()); most > 0; most--) pair(generic, single, "One");
  expect(copiesLeft()).toEqual([0, 0]);
  expectAlike(pair(tier, SOURCE, "Node"));
});
