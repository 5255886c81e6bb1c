/**
 * Input off the usual path: what a newer schema ordinarily writes, and what is so rare that the kernel leaves it to the
 * js engine. The message, the errors and the limits must not show the difference.
 */
import { Status } from "@wiretable/runtime/abi/memory";
import { heap } from "@wiretable/runtime/engine/wasm/memory";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DecodeError, parse, unknownFields } from "wiretable";
import { assertSame, assertThrows } from "../support/assert.js";
import { callsIn } from "../support/engines.js";
import { estimateOf } from "../support/estimate.js";
import { KERNEL_TIERS, TIERS, typeOn } from "../support/tiers.js";
import { concat, groupField, lengthField, varintField } from "../support/wire.js";

const schema = parse(`syntax = "proto2";
  enum Level { LOW = 0; HIGH = 1; }
  message Set { option message_set_wire_format = true; extensions 4 to max; }
  message Note { extend Set { optional Note item = 100; } optional int32 id = 1; }
  message Box {
    required int32 id = 1; optional Box inner = 2; optional string text = 3; map<int32, Level> levels = 4;
    repeated Level packed = 5 [packed = true]; optional Set set = 6; optional int64 big = 7;
  }`);

const ID = varintField(1, 7);
const STRAY_ENTRY = lengthField(4, varintField(1, 1), varintField(9, 1));
const UNDECLARED_ENTRY = lengthField(4, varintField(1, 1), varintField(2, 5));
const GROUP = groupField(99, varintField(1, 1));

/** The field, the levels that it takes, its value, and the bytes that it leaves as unknown. */
const CASES = [
  { title: "an unknown field in a map entry", field: STRAY_ENTRY, levels: 1, isOrdinary: true, unknown: STRAY_ENTRY },
  {
    title: "an undeclared number in a map entry",
    field: UNDECLARED_ENTRY,
    levels: 1,
    isOrdinary: true,
    unknown: UNDECLARED_ENTRY,
  },
  { title: "an unknown group", field: GROUP, levels: 1, unknown: GROUP },
  {
    title: "an item of a MessageSet",
    field: lengthField(6, groupField(1, varintField(2, 100), lengthField(3, varintField(1, 5)))),
    levels: 2,
    value: { set: { "[Note.item]": { id: 5 } } },
  },
  {
    title: "an undeclared number in a packed run",
    field: lengthField(5, [1, 5, 0]),
    levels: 0,
    isOrdinary: true,
    value: { packed: [1, 0] },
    unknown: varintField(5, 5),
  },
  { title: "invalid UTF-8", field: lengthField(3, [0x61, 0xff]), levels: 0, value: { text: "a\udcff" } },
];

const box = (tier, options) => typeOn(tier, schema, "Box", { defaults: false, ...options });

/** Whether the kernel declines `bytes`. */
function isDeclined(type, bytes) {
  const scan = vi.spyOn(heap.kernel, "scan");
  type.decode(bytes);
  return scan.mock.results.at(-1).value === Status.Declined;
}

afterEach(() => vi.restoreAllMocks());

describe.each(CASES)("$title", ({ field, levels, value, unknown, isOrdinary = false }) => {
  /** The kernel is one level down, and has written fields, when it meets the rare one. */
  const around = (...more) => concat(ID, lengthField(2, ID, field, ...more), varintField(7, 9));
  const bytes = around();

  test.each(KERNEL_TIERS)("on the $name tier, is declined unless it is ordinary", (tier) => {
    expect(isDeclined(box(tier), bytes)).toBe(!isOrdinary);
    expect(isDeclined(box(tier), concat(ID, lengthField(2, ID)))).toBe(false);
  });

  describe.each(TIERS)("$name", (tier) => {
    // Compact code is small because it leaves these to the reference too.
    test.runIf(isOrdinary && !["js", "compact"].includes(tier.name))("is not left to the reference", () => {
      const Box = box(tier);
      expect(callsIn(() => Box.decode(bytes)).reference).toBe(0);
    });

    test("gives the message", () => {
      const expected = (kept) => ({ id: 7, inner: { id: 7, ...value, ...kept }, big: 9n });
      assertSame(box(tier).decode(bytes), expected(unknown && { [unknownFields]: unknown }));
      assertSame(box(tier, { unknownFields: "drop" }).decode(bytes), expected());
      assertSame(box(tier, { pick: ["inner.id"] }).decode(bytes), { inner: { id: 7 } });
    });

    test("hides no fault that comes after it", () => {
      const Box = box(tier, { int64: "number" });
      const afterField = ID.length + lengthField(2, ID, field).length;
      for (const [input, code, path, offset] of [
        [around([0x38, 0x80]), "truncated", "Box.inner.big", afterField + 1],
        [around([0x00]), "invalid-tag", "Box.inner", afterField],
        [around(lengthField(2)), "missing-required", "Box.inner.inner.id"],
        [around(varintField(7, 2n ** 60n)), "unsafe-integer", "Box.inner.big"],
      ]) {
        assertThrows(() => Box.decode(input), DecodeError, { code, path, offset: offset ?? input.length });
      }
    });

    test("is held to maxDepth", () => {
      assertSame(box(tier, { maxDepth: levels + 1 }).decode(bytes), box(tier).decode(bytes));
      assertThrows(() => box(tier, { maxDepth: levels }).decode(bytes), DecodeError, { code: "max-depth" });
    });
  });

  test("adds the same to the estimate on every tier", () => {
    const estimates = (input) =>
      TIERS.map((tier) => estimateOf((maxDecodedBytes) => box(tier, { maxDecodedBytes }), input));
    const [once, twice] = [estimates(bytes), estimates(around(field))];
    expect([once, twice]).toEqual([TIERS.map(() => once[0]), TIERS.map(() => twice[0])]);
    expect(twice[0]).toBeGreaterThan(once[0]);
  });
});

test.each(KERNEL_TIERS)("$name: a dropped group stays in the kernel", (tier) => {
  expect(isDeclined(box(tier, { unknownFields: "drop" }), concat(ID, GROUP))).toBe(false);
});
