/** `wiretable/message`: its laws on random schemas, and the cases that users meet. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EncodeError, parse, SchemaError, unknownFields } from "wiretable";
import { toJson, toJsonString } from "wiretable/json";
import { applyMask, clone, diff, equals, merge, propertyOf } from "wiretable/message";
import { arbitraryMessage } from "../support/arbitrary.js";
import { assertSame, assertThrows } from "../support/assert.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, toHex } from "../support/wire.js";
import { EVENTS, HOLDERS } from "./schema.js";

const OPTION_SETS = [{}, { int64: "string", enums: "name", bytes: "base64" }, { defaults: false, typedArrays: true }];

/** Two values for each of several schemas, and a third that differs from the first in one field. */
const SAMPLES = times(25, (index) => {
  const source = randomSchema(createRandom(`${SEED} ${index}`)).replaceAll(/\brequired\b/g, "optional");
  const schema = parse(source.replaceAll("LEGACY_REQUIRED", "EXPLICIT"));
  const message = arbitraryMessage(schema.message("M0").descriptor, 2);
  const pairs = fc.sample(fc.tuple(message, message), { seed: SEED + index, numRuns: 6 }).flatMap(([a, b]) => [
    [a, b],
    [a, Object.fromEntries(Object.entries(a).slice(1))],
  ]);
  return { schema, pairs, options: OPTION_SETS[index % OPTION_SETS.length] };
});

describe.each(TIERS)("$name", (tier) => {
  test("the laws hold on random schemas", () => {
    const verdicts = new Set();
    for (const { schema, pairs, options } of SAMPLES) {
      const type = typeOn(tier, schema, "M0", options);
      const bytesOf = (message) =>
        toHex(typeOn(tier, schema, "M0", { ...options, deterministic: true }).encode(message));
      for (const [a, b] of pairs) {
        const isSame = bytesOf(a) === bytesOf(b);
        verdicts.add(isSame);
        assertSame(clone(type, a), type.decode(type.encode(a)));
        expect([equals(type, a, b), equals(type, clone(type, b), a)]).toEqual([isSame, isSame]);
        expect(equals(type, a, clone(type, a))).toBe(true);
        assertSame(merge(type, a, b), type.decode(concat(type.encode(a), type.encode(b))));
        const paths = diff(type, a, b);
        expect(paths.length === 0).toBe(isSame);
        expect(bytesOf(applyMask(type, a, b, paths))).toBe(bytesOf(b));
        expect(bytesOf(applyMask(type, a, b, paths.toReversed()))).toBe(bytesOf(b));
        // No path is spare.
        if (paths.length > 1 && !schema.message("M0").descriptor.oneofs.length) {
          expect(diff(type, applyMask(type, a, b, paths.slice(0, 1)), b)).toEqual(paths.slice(1));
        }
        assertSame(toJson(type, a), JSON.parse(toJsonString(type, a)));
      }
    }
    expect(verdicts.size).toBe(2);
  });

  const Event = typeOn(tier, EVENTS, "Event");
  const Native = typeOn(tier, EVENTS, "Event", { wellKnown: "native", timestamps: "date" });
  const InPoint = typeOn(tier, HOLDERS, "InPoint");

  test.each([
    [Event, { at: new Date(1000) }, { at: { seconds: "1" } }, true],
    [Event, { count: { value: 1 } }, { count: { value: { low: 1, high: 0 } } }, true],
    [Event, { names: { 1: "a", 2: "b" } }, { names: new Map().set(2, "b").set(1, "a") }, true],
    [Event, { history: [], totals: {}, note: null }, {}, true],
    [Event, { note: { text: "\ud800" } }, { note: { text: "\ufffd" } }, true],
    [Event, { extra: { numberValue: Number.NaN } }, { extra: { numberValue: Number.NaN } }, true],
    [Event, { extra: { numberValue: 0 } }, { extra: { numberValue: -0 } }, false],
    [Event, { note: {} }, {}, false],
    [Event, { totals: { a: 0 } }, { totals: { b: 0 } }, false],
    [Event, { [unknownFields]: Uint8Array.of(0xf8, 7, 1) }, {}, false],
    [Native, { tags: { a: 1, b: [null], c: undefined } }, { tags: { b: [null], a: 1 } }, true],
    [Native, { extra: null }, {}, false],
    [Native, { label: "" }, {}, false],
    [Native, { at: new Date(1) }, { at: new Date(2) }, false],
    [InPoint, { one: { x: 0 } }, { one: {} }, false],
  ])("equals %#", (type, a, b, isSame) => {
    expect([equals(type, a, b), equals(type, b, a)]).toEqual([isSame, isSame]);
  });

  test("a wrong value and a cycle are errors, on either side", () => {
    const [wrong, good] = [{ note: { text: 1 } }, { note: { text: "a" } }];
    for (const compare of [equals, diff]) {
      assertThrows(() => compare(Event, wrong, good), EncodeError, { path: "Event.note.text" });
      assertThrows(() => compare(Event, good, wrong), EncodeError, { path: "Event.note.text" });
      const [a, b] = [[], []];
      a.push(a);
      b.push(b);
      assertThrows(() => compare(Native, { extra: a }, { extra: b }), EncodeError, { code: "max-depth" });
    }
  });

  test.each([10, 100_000])("a clone with %i bytes is whole and shares nothing, whatever the options", (size) => {
    const options = { bytes: "view", buffers: "pooled", unknownFields: "drop", pick: ["at"] };
    const event = {
      detail: { typeUrl: "a", value: new Uint8Array(size).fill(1) },
      [unknownFields]: Uint8Array.of(0xf8, 7, 1),
    };
    const copy = clone(typeOn(tier, EVENTS, "Event", options), event);
    clone(Event, { detail: { value: new Uint8Array(size) } });
    assertSame(copy, Event.create(event));
    expect(copy.detail.value.buffer.byteLength).toBe(size);
  });

  test("diff names the innermost field, and takes lists, maps and well-known types whole", () => {
    const [a, b] = [
      { at: { nanos: 1 }, note: { text: "a" }, totals: { a: 1 } },
      { at: { nanos: 2 }, note: { text: "b" }, totals: { a: 2 } },
    ];
    expect(diff(Event, a, b)).toEqual(["at", "note.text", "totals"]);
    expect(diff(Event, { note: {} }, { note: { [unknownFields]: Uint8Array.of(16, 1) } })).toEqual([]);
    expect(diff(InPoint, { other: 1, "[extra_Point]": {} }, { member: {}, "[extra_Point]": { x: 1 } })).toEqual([
      "member",
      "other",
      "[extra_Point].x",
    ]);
  });

  test("applyMask replaces and clears, and changes neither argument", () => {
    const target = Object.freeze({ at: new Date(1500), label: "a", totals: { a: 1 }, note: { text: "old" } });
    const source = Object.freeze({ at: new Date(7000), totals: { b: 2 }, extra: null, count: 1n });
    const paths = ["at.seconds", "label", "totals", "note.text", "extra", "mask.paths"];
    const expected = { at: new Date(7500), totals: { b: 2 }, note: {}, extra: null };
    assertSame(applyMask(Native, target, source, paths), Native.create(expected));
    assertSame(
      applyMask(InPoint, { other: 1 }, { member: { x: 2 } }, ["member.x"]),
      InPoint.create({ member: { x: 2 } }),
    );
  });

  test.each([
    ["note.txet", 'Note has no field "txet"; did you mean "text"?'],
    ["detail.typeUrl", 'did you mean "type_url"?'],
    ["history.seconds", '"history" is not a single message'],
    ["", 'Event has no field ""'],
    ["__proto__", "has no field"],
  ])("the path %j is a SchemaError", (path, problem) => {
    expect(assertThrows(() => applyMask(Event, {}, {}, [path]), SchemaError).message).toContain(problem);
  });
});

test("propertyOf follows the options, for nested fields and extensions too", () => {
  const typeUrl = EVENTS.findMessage("google.protobuf.Any").fields[0];
  expect([{}, { keepCase: true }].map((options) => propertyOf(EVENTS.message("Event", options), typeUrl))).toEqual([
    "typeUrl",
    "type_url",
  ]);
  const InPoint = HOLDERS.message("InPoint");
  expect(propertyOf(InPoint, InPoint.descriptor.extendedBy[0])).toBe("[extra_Point]");
  assertThrows(() => propertyOf(InPoint, "one"), TypeError);
});
