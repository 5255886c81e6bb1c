/**
 * What bench/memory.js measures. A check runs on one tier in a process of its own, whose heap is `heap` MiB at most.
 * It gives a figure, which must not pass `bound`.
 */
import assert from "node:assert/strict";
import { parse } from "../dist/index.js";
import { loadSync } from "../dist/node.js";
import { estimateOf, FLOODS } from "../test/safety/floods.js";
import { typeOn } from "../test/support/built-tiers.js";
import { PAYLOADS } from "../test/support/payloads.js";
import { times } from "../test/support/random.js";
import { concat, lengthField, repeatBytes } from "../test/support/wire.js";
import { growthOver, heldBytes, MIB, watchKernel } from "./memory-probes.js";

const BOX = `syntax = "proto3"; message Box { bytes data = 1; string text = 2; repeated string texts = 3; }`;

const hasPayload = (name) => PAYLOADS.some((payload) => payload.name === name);

function payloadOn(tier, name) {
  const { entry, includeDir, type, bytes } = PAYLOADS.find((payload) => payload.name === name);
  return { type: typeOn(tier, loadSync(entry, { includeDirs: [includeDir] }), type), bytes };
}

function largeFeedOn(tier) {
  const { type, bytes } = payloadOn(tier, "feed");
  return { type, bytes: repeatBytes(bytes, Math.ceil(10e6 / bytes.length)) };
}

const peakMib = () => process.resourceUsage().maxRSS / 1024;

/** The default limit and a heap of 2 GiB, both at a sixteenth: a flood just under the limit must fit. */
function floodCheck({ text, bytes, options }) {
  const [limit, sample] = [64 * MIB, 100];
  async function run(tier) {
    const schema = parse(text);
    const estimate = estimateOf((limits) => schema.message("Flood", { ...options, ...limits }), bytes(sample));
    const input = bytes(Math.floor((0.98 * limit * sample) / estimate));
    const { decode } = typeOn(tier, schema, "Flood", { ...options, maxDecodedBytes: limit });
    await heldBytes();
    const before = process.memoryUsage().heapUsed;
    globalThis.result = decode(input);
    // Only one: near its limit, V8 takes several collections that free nothing for a lack of memory.
    globalThis.gc();
    return (process.memoryUsage().heapUsed - before) / limit;
  }
  return { unit: "heap ÷ estimate", heap: 128, bound: 1.75, run };
}

function emptyMessagesCheck(unit, bound, figure) {
  function run(tier) {
    const { type } = payloadOn(tier, "buf-perf");
    const bytes = Buffer.alloc(90e6, lengthField(28));
    const start = performance.now();
    assert.throws(() => type.decode(bytes), { code: "max-decoded-bytes" });
    return figure(performance.now() - start);
  }
  return { unit, bound, run };
}

function keptStringCheck(strings, bound) {
  async function run(tier) {
    const { decode } = typeOn(tier, parse(BOX), "Box", { strings });
    // The strings after it are short enough to fill its page.
    const id = "123e4567-e89b-12d3-a456-426614174000";
    const bytes = concat(lengthField(2, id), repeatBytes(lengthField(3, "x".repeat(70)), 200));
    const keep = (count) => times(count, () => decode(bytes).text);
    keep(2000);
    return (await growthOver(() => keep(50_000))) / 50_000;
  }
  return { unit: "bytes each", bound, run };
}

export const CHECKS = {
  ...Object.fromEntries(Object.entries(FLOODS).map(([name, flood]) => [`flood: ${name}`, floodCheck(flood)])),

  ...(hasPayload("buf-perf") && {
    "refusing 90 MB of empty messages: time": emptyMessagesCheck("s", 15, (milliseconds) => milliseconds / 1000),
    "refusing 90 MB of empty messages: peak": emptyMessagesCheck("MiB resident", 2048, peakMib),
  }),

  "held after a 100 MB message": {
    unit: "MiB",
    bound: 1,
    async run(tier) {
      const { decode, encode } = typeOn(tier, parse(BOX), "Box");
      return (await growthOver(() => decode(encode({ data: new Uint8Array(100e6) })).data.length)) / MIB;
    },
  },

  "10 MB of feed: input, kernel and result": {
    unit: "MiB",
    bound: 100,
    async run(tier) {
      const { type, bytes } = largeFeedOn(tier);
      const kernelBytes = watchKernel();
      const resultBytes = await growthOver(() => type.decode(bytes));
      return (bytes.length + kernelBytes() + resultBytes) / MIB;
    },
  },

  "10 MB of feed: peak": {
    unit: "MiB more resident",
    heap: 64,
    bound: 128,
    run(tier) {
      const before = process.memoryUsage.rss() / MIB;
      const { type, bytes } = largeFeedOn(tier);
      type.decode(bytes);
      return peakMib() - before;
    },
  },

  "held after 10 million calls": {
    unit: "KiB",
    bound: 512,
    async run(tier) {
      const { type, bytes } = payloadOn(tier, "person-sparse");
      function call(count) {
        for (let pair = 0; pair < count / 2; pair++) {
          type.encode(type.decode(bytes));
          if (pair % 1000 === 0) assert.throws(() => type.decode(bytes.subarray(0, -1)), { name: "DecodeError" });
        }
      }
      call(200_000);
      return (await growthOver(() => call(10e6))) / 1024;
    },
  },

  // Their tables come to 20 MiB, and the kernel keeps 8 MiB of them at most.
  "held after 10,000 schemas": {
    unit: "MiB",
    bound: 12,
    async run(tier) {
      function use(serial) {
        const fields = times(40, (index) => `int32 f${serial}x${index} = ${index + 1};`);
        const type = typeOn(tier, parse(`syntax = "proto3"; message M${serial} { ${fields.join("")} }`), `M${serial}`);
        type.decode(type.encode({ [`f${serial}x0`]: 1 }));
      }
      times(200, use);
      return (await growthOver(() => times(10_000, use).length)) / MIB;
    },
  },

  "a kept string, shared": keptStringCheck("shared", 350),
  "a kept string, copied": keptStringCheck("copy", 256),

  "huge: a round trip of 300 MB": {
    unit: "MiB resident",
    bound: 4096,
    run(tier) {
      const { decode, encode } = typeOn(tier, parse(BOX), "Box");
      const texts = times(100_000, (index) => `é${index}`.padEnd(999, "x"));
      const value = { data: new Uint8Array(100e6).fill(7), text: "abcde".repeat(20e6), texts };
      const bytes = encode(value);
      assert(bytes.length > 300e6);
      assert.deepEqual(decode(bytes), value);
      return peakMib();
    },
  },

  "huge: a string past the host's longest": {
    unit: "MiB resident",
    bound: 4096,
    run(tier) {
      const { decode } = typeOn(tier, parse(BOX), "Box");
      assert.throws(() => decode(lengthField(2, Buffer.alloc(2 ** 29 - 12, "a"))), { code: "max-decoded-bytes" });
      return peakMib();
    },
  },

  "huge: a string after 1 GB of output": {
    unit: "MiB resident",
    bound: 6144,
    run(tier) {
      const { byteLength } = typeOn(tier, parse(BOX), "Box", { maxBytes: 2 ** 31 - 1 });
      assert.equal(byteLength({ data: new Uint8Array(1e9), text: "a".repeat(4e8) }), 1.4e9 + 12);
      return peakMib();
    },
  },
};
