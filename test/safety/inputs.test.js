/** Input is taken as it comes: at any offset, in any kind of buffer, from any realm and on any thread. */
import { once } from "node:events";
import { runInNewContext } from "node:vm";
import { Worker } from "node:worker_threads";
import { describe, expect, test } from "vitest";
import { DecodeError, parse, unknownFields } from "wiretable";
import { toJson } from "wiretable/json";
import { toText } from "wiretable/text";
import { assertSame, assertThrows } from "../support/assert.js";
import { times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField } from "../support/wire.js";

const TEXT = `syntax = "proto3";
  message Box {
    string text = 1; bytes data = 2; repeated double readings = 3; map<string, Box> boxes = 4; fixed64 id = 5;
  }`;

const schema = parse(TEXT);

/** As source, so that another realm can make it. */
const VALUE = `({
  text: "größer als ein Vektor",
  data: new Uint8Array(100).fill(7),
  readings: Float64Array.of(0.5, -2),
  boxes: new Map([["a", { readings: [1], boxes: { b: { data: Uint8Array.of(1) } } }]]),
  id: 2n ** 63n,
})`;

const BYTES = schema.message("Box", { engine: "js" }).encode(new Function(`return ${VALUE}`)());

/** Its constructor takes other arguments than a `Uint8Array`'s, so its own `subarray` and `slice` give wrong bytes. */
class Digest extends Uint8Array {
  constructor(bytes) {
    super(bytes.length);
    this.set(bytes);
  }
}

/** Each makes a `Uint8Array` of a size. */
const ARRAYS = {
  "an ArrayBuffer": (size) => new Uint8Array(size),
  "a resizable ArrayBuffer": (size) => new Uint8Array(new ArrayBuffer(size, { maxByteLength: size * 2 })),
  "a SharedArrayBuffer": (size) => new Uint8Array(new SharedArrayBuffer(size)),
  "a Buffer": (size) => Buffer.alloc(size),
  "another realm": (size) => runInNewContext(`new Uint8Array(${size})`),
  "another realm's shared memory": (size) => runInNewContext(`new Uint8Array(new SharedArrayBuffer(${size}))`),
};

describe.each(TIERS)("$name", (tier) => {
  describe.each(Object.entries(ARRAYS))("in %s", (_title, makeArray) => {
    test.each([{}, { bytes: "view", typedArrays: true }])("at every offset, with %j", (options) => {
      const Box = typeOn(tier, schema, "Box", options);
      const expected = Box.decode(BYTES);
      for (let offset = 0; offset <= 16; offset++) {
        const whole = makeArray(offset + BYTES.length + 16).fill(0x80);
        expect(Box.encodeInto(expected, whole, offset)).toBe(BYTES.length);
        const view = whole.subarray(offset, offset + BYTES.length);
        assertSame(concat(view), BYTES);
        assertSame(Box.decode(view), expected);
        assertSame(Box.decode(new DataView(whole.buffer, view.byteOffset, view.length)), expected);
        assertSame(Box.encode({ data: view }), Box.encode({ data: BYTES }));
        assertThrows(() => Box.decode(view.subarray(0, -1)), DecodeError, { code: "truncated" });
      }
    });

    test("the bare buffer, which the result does not view", () => {
      const [Box, whole] = [typeOn(tier, schema, "Box"), makeArray(BYTES.length)];
      whole.set(BYTES);
      const message = Box.decode(whole.buffer);
      whole.fill(0);
      assertSame(message, Box.decode(BYTES));
    });
  });

  test.each([28, 29, 10_000])("a subclass of Uint8Array, of %d bytes, as a value and as input", (size) => {
    const [Box, data] = [typeOn(tier, schema, "Box"), new Uint8Array(size).fill(7)];
    const unknown = lengthField(99, data);
    const bytes = concat(lengthField(2, data), unknown);
    const value = { data: new Digest(data), [unknownFields]: new Digest(unknown) };
    assertSame(Box.encode(value), bytes);
    assertSame(Box.decode(new Digest(bytes)), Box.decode(bytes));
    assertSame(toJson(Box, value), toJson(Box, Box.decode(bytes)));
    assertSame(toText(Box, value), toText(Box, Box.decode(bytes)));
  });

  test("a value from another realm", () => {
    const [Box, value] = [typeOn(tier, schema, "Box"), runInNewContext(VALUE)];
    assertSame(Box.encode(value), BYTES);
    assertSame(Box.verify(value), []);
    assertSame(Box.encode(Box.create(value)), BYTES);
  });
});

test("several threads read one shared input at once, each on every tier", async () => {
  const input = new Uint8Array(new SharedArrayBuffer(BYTES.length));
  input.set(BYTES);
  const count = 4;
  const workerData = { text: TEXT, input, waiting: new Int32Array(new SharedArrayBuffer(4)).fill(count) };
  const workers = times(count, () => new Worker(new URL("./inputs-worker.js", import.meta.url), { workerData }));
  try {
    const answers = await Promise.all(workers.map((worker) => once(worker, "message")));
    expect(answers).toEqual(times(count, () => [TIERS.map(() => BYTES)]));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
});
