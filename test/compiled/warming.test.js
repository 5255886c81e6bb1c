/** On Node a generated type that is used often moves to the tiers of a run-time schema. */
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { assertSame } from "../support/assert.js";
import { callsIn } from "../support/engines.js";
import { times } from "../support/random.js";
import { evaluationsIn, load, sourceOf } from "./load.js";
import { WARMING_CALLS } from "./tiers.js";

const SCHEMA = parse(`syntax = "proto3";
  message Parcel { int64 id = 1; bytes data = 2; repeated Label labels = 3; map<string, Label> notes = 4; }
  message Label { string text = 1; }`);

const Loaded = SCHEMA.message("Parcel", { engine: "js", specialize: false });
const [SMALL, LARGE] = [10, 10_000].map((size) =>
  Loaded.encode({ id: -1n, data: new Uint8Array(size), labels: [{ text: "é" }], notes: { a: { text: "b" } } }),
);

const COMPACT = { name: "js", specialized: true, reason: expect.stringContaining("module") };
const KERNEL = { name: "wasm", specialized: true };

const moduleWith = (options) => load(sourceOf(SCHEMA, options));

function roundTrip(Parcel, bytes) {
  const message = Parcel.decode(bytes);
  assertSame(message, Loaded.decode(bytes));
  assertSame(Parcel.encode(message), bytes);
}

/** Whether a large message goes through the kernel, in each direction. */
function usesKernel(Parcel) {
  const { scan, emit } = callsIn(() => times(2, () => roundTrip(Parcel, LARGE)));
  return [scan > 0, emit > 0];
}

describe.each([
  { options: {}, engine: KERNEL },
  { options: { lean: true }, engine: KERNEL },
  { options: { engine: "js" }, engine: { name: "js", specialized: true, reason: 'the option engine is "js"' } },
])("with $options", ({ options, engine }) => {
  test("a type warms up by itself, with the same results before and after", () => {
    const { Parcel, Label } = moduleWith(options);
    const { decode, encode } = Parcel;
    const use = (count) => evaluationsIn(() => times(count, () => roundTrip({ decode, encode }, SMALL)));
    expect([use(WARMING_CALLS / 2 - 2), Parcel.engine]).toEqual([0, COMPACT]);
    expect(use(3)).toBeGreaterThan(0);
    expect([Parcel.engine, Label.engine]).toEqual([engine, COMPACT]);
    expect(usesKernel(Parcel)).toEqual(Array(2).fill(engine === KERNEL));
  });

  test("so it does after 2 MiB", () => {
    const { Parcel } = moduleWith(options);
    const bytes = Loaded.encode({ data: new Uint8Array(2 ** 20) });
    Parcel.decode(bytes);
    expect(Parcel.engine).toEqual(COMPACT);
    roundTrip(Parcel, bytes);
    expect(Parcel.engine).toEqual(engine);
  });
});

test("a cold type does not use the kernel", () => {
  expect(usesKernel(moduleWith().Parcel)).toEqual([false, false]);
});

test("a type may warm up in a getter, in the middle of its own encode", () => {
  const { Parcel } = moduleWith();
  const label = {
    get text() {
      times(WARMING_CALLS, () => roundTrip(Parcel, SMALL));
      return "a";
    },
  };
  assertSame(
    Parcel.encode({ id: 1, labels: [label, label] }),
    Loaded.encode({ id: 1, labels: [{ text: "a" }, { text: "a" }] }),
  );
  expect(Parcel.engine).toEqual(KERNEL);
});

test('with engine: "wasm" a type is on the kernel from its first call, and never needs eval', () => {
  const { Parcel } = moduleWith({ engine: "wasm" });
  const evaluations = evaluationsIn(() => {
    expect([Parcel.engine, usesKernel(Parcel)]).toEqual([KERNEL, [true, true]]);
    times(WARMING_CALLS, () => roundTrip(Parcel, SMALL));
  });
  expect([evaluations, Parcel.engine]).toEqual([0, KERNEL]);
});

test("with specialize: false a type never needs eval", () => {
  const { Parcel } = moduleWith({ specialize: false });
  expect(evaluationsIn(() => times(WARMING_CALLS, () => roundTrip(Parcel, SMALL)))).toBe(0);
});
