/** The measurements of cases.js. Each takes the options of a tier first, and has a process to itself. */
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { parse } from "../../dist/index.js";
import { times } from "../../test/support/random.js";
import { warmed } from "../../test/support/tier-list.js";
import { lengthField, repeatBytes, varintField } from "../../test/support/wire.js";
import { growthOver, heldBytes, MIB, watchKernel } from "../memory-probes.js";
import { typeIn, typeOf } from "../rivals/wiretable.js";
import { race } from "../timing.js";

const TIMING = { warmup: 120, time: 200, rounds: 5 };

/** A count and not a time, so that a type has had as many calls, and so as much optimizing, however many there are. */
const TURNS = 100;
const MOST_TURNS_MS = 700;

/** How long small calls go on after large ones, at most, for the memory to be given back. */
const QUIET_MS = 6000;

const nanosecondsOf = (run, input) => race([{ run, input }], TIMING)[0].nanoseconds;

/** A list of items that each have `count` fields of one kind. */
function listType(options, kind, count) {
  const fields = times(count, (index) => `${kind} f${index + 1} = ${index + 1};`).join(" ");
  const schema = parse(`syntax = "proto3"; message Item { ${fields} } message List { repeated Item items = 1; }`);
  return typeIn(schema, "List", options);
}

const emptyItems = (size) => repeatBytes(lengthField(1), size / 2);

export function wideTime(options, fieldCount) {
  // Its calls are so slow that the timer's own warm-up would end before the type has its code.
  const { decode } = warmed(listType(options, "int32", fieldCount));
  const bytes = repeatBytes(lengthField(1, varintField(1, 7)), 250);
  const last = decode(bytes).items[249];
  assert.deepEqual([last.f1, last[`f${fieldCount}`]], [7, 0]);
  return nanosecondsOf(decode, bytes);
}

export async function absentMemory(options, kind) {
  const { decode } = listType(options, kind, 100);
  const held = await growthOver(() => decode(emptyItems(80_000)));
  assert.equal(globalThis.result.items.length, 40_000);
  return held;
}

/** The time of one decode, when `count` copies of a schema are alive and each is used once before any is used again. */
export function timeInTurn(options, payload, count) {
  const types = times(count, () => typeOf(payload, payload.descriptorSet, options));
  const expected = typeOf(payload, payload.descriptorSet, { engine: "js", specialize: false }).decode(payload.bytes);
  assert.deepEqual(types.at(-1).decode(payload.bytes), expected);
  function pass() {
    const start = performance.now();
    for (const { decode } of types) globalThis.result = decode(payload.bytes);
    return (performance.now() - start) / count;
  }
  // The first use of a type makes its tables, and much garbage.
  pass();
  globalThis.gc();
  const end = performance.now() + MOST_TURNS_MS;
  let best = pass();
  for (let turn = 1; turn < TURNS && performance.now() < end; turn++) best = Math.min(best, pass());
  return best;
}

/** A message of many blocks of `bytes`. They cost the collector little, so what is seen is the kernel's memory. */
function largeMessage(options, size) {
  const type = typeIn(parse('syntax = "proto3"; message Blocks { repeated bytes blocks = 1; }'), "Blocks", options);
  const block = new Uint8Array(4096).fill(7);
  const blocks = new Array(Math.floor(size / block.length)).fill(block);
  return { type, message: { blocks }, bytes: repeatBytes(lengthField(1, block), blocks.length) };
}

/** Makes the call once, to check it. Encoding is into a buffer, since a new one has a cliff of its own, in `malloc`. */
function largeCall(options, job, size) {
  const { type, message, bytes } = largeMessage(options, size);
  if (job === "decode") {
    assert.deepEqual(type.decode(bytes), message);
    return () => type.decode(bytes);
  }
  const target = Buffer.alloc(bytes.length);
  type.encodeInto(message, target);
  assert(target.equals(bytes));
  return () => type.encodeInto(message, target);
}

/** The memory that the kernel takes for each byte of a large message, whatever the tier. */
export function kernelPerByte(_options, job) {
  const [kernelBytes, size] = [watchKernel(), 8 * MIB];
  largeCall({ engine: "wasm", specialize: false }, job, size);
  assert(kernelBytes() > 0, "the kernel's memory was not seen to grow");
  return kernelBytes() / size;
}

export const largeTime = (options, job, size) => nanosecondsOf(largeCall(options, job, size)) / size;

export async function heldAfterLarge(options, size) {
  const { type, bytes } = largeMessage(options, size);
  const small = lengthField(1, "small");
  const roundTrip = (input) => assert.equal(type.encode(type.decode(input)).length, input.length);
  roundTrip(small);
  const before = await heldBytes();
  times(3, () => roundTrip(bytes));
  let held = Number.POSITIVE_INFINITY;
  for (const end = performance.now() + QUIET_MS; held > MIB && performance.now() < end; await setTimeout(100)) {
    times(100, () => roundTrip(small));
    held = (await heldBytes()) - before;
  }
  // The input was held before too. Using it here keeps it from being collected and hiding as much again.
  assert(bytes.length > 0);
  return Math.max(0, held);
}

export function kernelForEmpty(options, maxDecodedBytes) {
  const kernelBytes = watchKernel();
  const { decode } = listType({ ...options, ...(maxDecodedBytes && { maxDecodedBytes }) }, "int32", 20);
  const bytes = emptyItems(2e6);
  if (maxDecodedBytes) assert.throws(() => decode(bytes), { code: "max-decoded-bytes" });
  else assert.equal(decode(bytes).items.length, 1e6);
  return kernelBytes();
}
