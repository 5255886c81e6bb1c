/** Messages that make an engine's memory grow, each in a different part, and small ones after them. */
import { describe, test, vi } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, varint, varintField } from "../support/wire.js";

const MIB = 2 ** 20;

const TEXT = `
  syntax = "proto2";
  message Box {
    optional bytes data = 1;
    optional string text = 2;
    repeated string texts = 3;
    repeated double readings = 4 [packed = true];
    repeated int64 counts = 5 [packed = true];
    repeated Box boxes = 6;
    optional int32 id = 7;
  }`;

const repeatBytes = (bytes, count) => concat(Buffer.alloc(bytes.length * count, bytes));
const cycle = (values, count) => Array.from({ length: values.length * count }, (_, at) => values[at % values.length]);

function ofText(text) {
  return [lengthField(2, text), { text }];
}

/** Each makes bytes, and the message that they hold, at a scale from 0 to 1. */
const SHAPES = {
  bytes(scale) {
    const data = repeatBytes(Uint8Array.of(1, 2, 3, 4, 5), Math.ceil(8 * MIB * scale));
    return [lengthField(1, data), { data }];
  },
  "an ASCII string": (scale) => ofText("abcde".repeat(4 * MIB * scale)),
  "a wide string": (scale) => ofText("a語😀é".repeat(MIB * scale)),
  "many strings"(scale) {
    const [texts, count] = [["plain text, of some length", "", "größer"], Math.ceil(100_000 * scale)];
    return [repeatBytes(concat(...texts.map((text) => lengthField(3, text))), count), { texts: cycle(texts, count) }];
  },
  doubles(scale) {
    const readings = cycle([0.5, -1, 1e300], Math.ceil(400_000 * scale));
    return [lengthField(4, Float64Array.from(readings).buffer), { readings }];
  },
  varints(scale) {
    const [counts, count] = [[0n, 1n, 2n, -1n], Math.ceil(150_000 * scale)];
    const run = repeatBytes(concat(...counts.map((value) => varint(value))), count);
    return [lengthField(5, run), { counts: cycle(counts, count) }];
  },
  "many messages"(scale) {
    const count = Math.ceil(60_000 * scale);
    const pair = concat(lengthField(6), lengthField(6, lengthField(6, varintField(7, 9))));
    return [repeatBytes(pair, count), { boxes: cycle([{}, { boxes: [{ id: 9 }] }], count) }];
  },
};

/** `Box` from a new copy of the library, whose memory no earlier test has grown. */
async function freshBox(tier) {
  vi.resetModules();
  const library = await import("wiretable");
  return typeOn(tier, library.parse(TEXT), "Box", { defaults: false });
}

const SMALL = [concat(lengthField(1, [1]), lengthField(2, "é")), { data: Uint8Array.of(1), text: "é" }];

test.each(Object.keys(SHAPES))("%s", async (shape) => {
  const cases = [1 / 128, 1, 1 / 1024].map(SHAPES[shape]);
  for (const tier of TIERS) {
    for (const method of ["decode", "encode"]) {
      const Box = await freshBox(tier);
      const earlier = [Box.encode(SMALL[1]), Box.decode(SMALL[0])];
      for (const [bytes, message] of cases) {
        const [input, output] = method === "decode" ? [bytes, message] : [message, bytes];
        assertSame(Box[method](input), output, `${method} on the ${tier.name} tier`);
        assertDecodes(Box, ...SMALL);
      }
      assertSame(earlier, SMALL);
    }
  }
});

describe.each(TIERS)("$name", (tier) => {
  test("a fault at the end of a large message", () => {
    const Box = typeOn(tier, parse(TEXT), "Box", { defaults: false });
    const [bytes, message] = SHAPES["many messages"](1 / 2);
    const path = `Box.boxes[${message.boxes.length}].id`;
    assertThrows(() => Box.decode(concat(bytes, lengthField(6, [0x38]))), DecodeError, { code: "truncated", path });
    assertThrows(() => Box.encode({ boxes: [...message.boxes, { id: "x" }] }), EncodeError, { path });
    assertDecodes(Box, varintField(7, 1), { id: 1 });
  });

  test("invalid bytes, whose escapes would triple in size as UTF-8", async () => {
    const Box = await freshBox(tier);
    const text = "\udcff".repeat(MIB);
    assertDecodes(Box, lengthField(2, new Uint8Array(MIB).fill(0xff)), { text });
  });

  test("hundreds of types, each first used after the others' messages", () => {
    const types = Array.from({ length: 200 }, (_, index) => {
      const fields = Array.from({ length: 20 }, (_, at) => `optional int32 f${at} = ${index + at + 1};`);
      const Type = typeOn(tier, parse(`syntax = "proto2"; message Box { ${fields.join(" ")} }`), "Box");
      assertDecodes(Type, varintField(index + 20, 1), { f19: 1 });
      return Type;
    });
    for (const [index, Type] of types.entries()) assertDecodes(Type, varintField(index + 1, 2), { f0: 2 });
  });
});
