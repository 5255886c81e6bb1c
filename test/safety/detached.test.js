/**
 * Apart from inputs.test.js, whose resizable buffers would come first: on Node 20, code that V8 has optimized for those
 * still sees the old length of a transferred array.
 */
import { test } from "vitest";
import { parse } from "wiretable";
import { assertSame } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { lengthField } from "../support/wire.js";

const schema = parse('syntax = "proto3"; message Box { string text = 1; }');

test.each(TIERS)("$name: an array whose buffer was transferred or shrank has no bytes", (tier) => {
  const Box = typeOn(tier, schema, "Box");
  const moved = lengthField(1, "a".repeat(200)).slice();
  const cut = new Uint8Array(new ArrayBuffer(8, { maxByteLength: 8 }), 4, 4);
  structuredClone(moved, { transfer: [moved.buffer] });
  cut.buffer.resize(2);
  for (const input of [moved, cut]) assertSame(Box.decode(input), Box.create());
});
