/** Many messages together obey `maxDecodedBytes`, though each is small. */
import { describe, expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { decodeAllDelimited, decodeDelimitedBatches } from "wiretable/stream";
import { assertThrows } from "../support/assert.js";
import { times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, groupField, lengthField, repeatBytes, varint, varintField } from "../support/wire.js";
import { chunksOf, collect } from "./support.js";

const schema = parse(`syntax = "proto2";
  enum Kind { NONE = 0; }
  message Wide { ${times(100, (index) => `repeated int32 f${index + 1} = ${index + 1};`).join("")} }
  message Row {
    optional string text = 1;
    repeated Wide wides = 2;
    map<int32, Wide> by_id = 3;
    repeated group Part = 4 { optional Wide wide = 1; }
    repeated int64 numbers = 5;
    optional Kind kind = 6;
  }`);

const MIB = 2 ** 20;

/** The least `maxDecodedBytes` under which the message decodes. */
function costOf(name, body) {
  let [low, high] = [0, MIB];
  while (low < high) {
    const middle = (low + high) >> 1;
    try {
      schema.message(name, { maxDecodedBytes: middle, engine: "js", specialize: false }).decode(body);
      high = middle;
    } catch {
      low = middle + 1;
    }
  }
  return low;
}

const BODIES = [
  ["an empty, wide message", "Wide", concat()],
  ["wide messages in a list", "Row", repeatBytes(lengthField(2), 10)],
  ["entries with no value", "Row", concat(...times(5, (id) => lengthField(3, varintField(1, id))))],
  ["groups", "Row", repeatBytes(groupField(4, lengthField(1)), 5)],
  ["a packed run", "Row", lengthField(5, new Uint8Array(100))],
  ["many short lists", "Wide", concat(...times(30, (index) => varintField((index % 15) + 1, 1)))],
  ["an unknown field", "Row", varintField(9, 1)],
  ["an undeclared enum value", "Row", varintField(6, 1)],
].map(([title, name, body]) => ({ title, name, body, cost: costOf(name, body) }));

describe.each(TIERS)("$name", (tier) => {
  test.each(BODIES)("a batch of $title is bounded", async ({ name, body, cost }) => {
    const type = typeOn(tier, schema, name, { maxDecodedBytes: cost * 20 });
    const bytes = repeatBytes(frame(body), 100);
    for (const source of [bytes, chunksOf(bytes, 333)]) {
      const batches = await collect(decodeDelimitedBatches(type, source));
      expect(batches.flat()).toHaveLength(100);
      expect(Math.max(...batches.map(({ length }) => length))).toBeLessThanOrEqual(20);
    }
  });

  test.each(BODIES)(
    "decodeAllDelimited refuses $title at the message that passes the limit",
    ({ name, body, cost }) => {
      const type = typeOn(tier, schema, name, { maxDecodedBytes: 20 * MIB });
      const fitting = Math.floor((20 * MIB) / cost);
      const read = () => decodeAllDelimited(type, repeatBytes(frame(body), fitting + 5));
      const error = assertThrows(read, DecodeError, {
        code: "max-decoded-bytes",
        offset: fitting * frame(body).length,
      });
      expect(error.message).toContain(`(message ${fitting + 1},`);
    },
  );
});

test("under the default limits, a few megabytes of zeros are refused, and as much ordinary input is not", () => {
  const zeros = concat(varint(0, 10), new Uint8Array(4 * MIB));
  assertThrows(() => decodeAllDelimited(schema.message("Wide"), zeros), DecodeError, { code: "max-decoded-bytes" });
  const rows = repeatBytes(frame(lengthField(1, "t".repeat(1000))), 4000);
  const Row = schema.message("Row");
  expect(decodeAllDelimited(Row, rows)).toHaveLength(4000);
  const damaged = concat(frame(Uint8Array.of(0)), rows);
  assertThrows(() => decodeAllDelimited(Row, damaged), DecodeError, { code: "invalid-tag", offset: 1 });
});
