/** A few seconds of what scripts/fuzz.js does for as long as it is asked. */
import { Padding, Status } from "@wiretable/runtime/abi/memory";
import { heap, startKernel } from "@wiretable/runtime/engine/wasm/memory";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import * as library from "wiretable";
import { buildDebugKernel } from "../../scripts/build-debug-kernel.js";
import { SEED } from "../support/random.js";
import { TIERS } from "../support/tiers.js";
import { fuzzRound, watchKernel } from "./fuzz.js";

const watch = watchKernel();

const ROUNDS = 80;

const COMMON_OUTCOMES = ["accepted", "truncated", "invalid-tag", "invalid-varint", "invalid-utf8", "max-decoded-bytes"];

function fuzz(firstSeed) {
  const [tally, { refused }] = [new Map(), watch];
  for (let round = 0; round < ROUNDS; round++)
    fuzzRound({ parse: library.parse, tiers: TIERS, watch }, firstSeed + round, tally);
  expect([...tally.keys()]).toEqual(expect.arrayContaining(COMMON_OUTCOMES));
  expect(watch.refused).toBeGreaterThan(refused);
}

test("the tiers agree on random schemas and payloads", () => fuzz(SEED));

test("they agree where the arena ends just at the stack", () => {
  startKernel();
  const { kernel } = heap;
  const { scan } = kernel;
  kernel.scan = (table, start, end, limit, ...settings) => {
    // The least limit, in steps of 8 bytes, under which the scan has room.
    let [short, enough] = [(end + Padding.Bytes) >> 3, limit >> 3];
    while (enough - short > 1) {
      const middle = (short + enough) >> 1;
      if (scan(table, start, end, middle << 3, ...settings) === Status.Unable) short = middle;
      else enough = middle;
    }
    return scan(table, start, end, enough << 3, ...settings);
  };
  onTestFinished(() => {
    kernel.scan = scan;
  });
  fuzz(SEED + 2 * ROUNDS);
  expect(heap.kernel).toBe(kernel);
});

describe("the debug kernel", () => {
  let kernel;
  beforeAll(async () => {
    kernel = await buildDebugKernel();
  });

  test("stays within its bounds on random schemas and payloads", () => {
    library.useKernel(kernel);
    fuzz(SEED + ROUNDS);
  });

  // These break the kernel's contract on purpose, well inside its memory, where WebAssembly itself would not trap.
  describe("traps at", () => {
    const [TABLE, INPUT, CEILING] = [1024, 2048, 65536];

    /** Scans no bytes, by a table with no fields. */
    function scan(table, recordSize) {
      const { exports } = new WebAssembly.Instance(kernel);
      new Int32Array(exports.memory.buffer)[table / 4] = recordSize;
      return exports.scan(table, INPUT, INPUT, CEILING, 100, 1000, 1);
    }

    /** Emits one `sint32` of 0, which takes two bytes. */
    function emit(room) {
      const { exports } = new WebAssembly.Instance(kernel);
      new Int32Array(exports.memory.buffer).set([1, 8, 0], TABLE / 4);
      const tapeEnd = TABLE + 16;
      return exports.emit(TABLE, tapeEnd, tapeEnd, 1, tapeEnd + room);
    }

    test("a read past the padding of the input", () => {
      expect(scan(INPUT - 64, 32)).toBeGreaterThan(INPUT);
      expect(() => scan(INPUT + 4096, 32)).toThrow("unreachable");
    });

    test("a write past an allocation", () => {
      expect(scan(TABLE, 32)).toBeGreaterThan(INPUT);
      expect(() => scan(TABLE, 24)).toThrow("unreachable");
    });

    test("a write below the output", () => {
      expect(emit(2)).toBe(TABLE + 16);
      expect(() => emit(1)).toThrow("unreachable");
    });
  });
});
