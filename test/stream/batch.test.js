/** Many delimited messages at once: the same results and errors as one at a time. */
import protobuf from "protobufjs";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { decodeAllDelimited, decodeDelimited, decodeDelimitedBatches, encodeAllDelimited } from "wiretable/stream";
import { assertSame, assertThrows } from "../support/assert.js";
import { damage } from "../support/damage.js";
import { callsIn } from "../support/engines.js";
import { createRandom, SEED, times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, lengthField, varint, varintField } from "../support/wire.js";
import { chunksOf, collect, drain } from "./support.js";

const SOURCE = 'syntax = "proto3"; message Row { int32 id = 1; string text = 2; bytes data = 3; Row next = 4; }';
const schema = parse(SOURCE);
const Theirs = protobuf.parse(SOURCE).root.lookupType("Row");

const row = (id, size) => ({ id, text: `row ${id} `.padEnd(size, "."), data: Uint8Array.of(id) });

function theirBytes(rows) {
  const writer = protobuf.Writer.create();
  for (const value of rows) writer.bytes(Theirs.encode(value).finish());
  return new Uint8Array(writer.finish());
}

describe.each(TIERS)("$name", (tier) => {
  const typeWith = (options) => typeOn(tier, schema, "Row", options);
  const Row = typeWith();

  test("agrees with protobufjs, with each size of length, across several buffers", () => {
    const sizes = [0, 20, 120, 121, 122, 600, 16_374, 16_375, 16_376, 200_000, ...times(9000, (index) => index % 70)];
    const rows = sizes.map((size, index) => row(index + 1, size));
    const bytes = theirBytes(rows);
    assertSame(encodeAllDelimited(Row, rows), bytes);
    assertSame(encodeAllDelimited(Row, rows.values()), bytes);
    assertSame(decodeAllDelimited(Row, bytes), rows);
    assertSame(decodeAllDelimited(Row, bytes.buffer), rows);
  });

  test("no messages, empty messages, a padded length and a merge", () => {
    assertSame(encodeAllDelimited(Row, []), concat());
    assertSame(encodeAllDelimited(Row, [{}, {}]), Uint8Array.of(0, 0));
    expect(decodeAllDelimited(Row, concat())).toEqual([]);
    const merged = concat(lengthField(4, varintField(1, 1)), lengthField(4, lengthField(2, "a")));
    const bytes = concat(frame(), varint(2, 5), varintField(1, 3), frame(merged), frame(), frame());
    const expected = [{}, { id: 3 }, { next: { id: 1, text: "a" } }, {}, {}];
    assertSame(decodeAllDelimited(typeWith({ defaults: false }), bytes), expected);
  });

  test.runIf(tier.name === "default" || tier.name === "one-pass")(
    "small messages call neither the kernel nor the reference",
    () => {
      const [type, rows] = [typeWith({ maxDepth: 99 }), times(100, (index) => row(index, 20))];
      const calls = callsIn(() => decodeAllDelimited(type, encodeAllDelimited(type, rows)));
      expect(calls).toEqual({ scan: 0, emit: 0, reference: 0, referenceLengths: 0 });
    },
  );

  test("an iterable may yield the same object and the same buffer, changed each time", () => {
    function* reused() {
      const value = row(0, 0);
      for (value.id of [1, 2, 3]) {
        value.data[0] = value.id;
        yield value;
      }
    }
    assertSame(
      encodeAllDelimited(Row, reused()),
      theirBytes([1, 2, 3].map((id) => ({ ...row(id, 0), text: "row 0 " }))),
    );
  });

  test("a batch is the messages that a chunk completes", async () => {
    const [a, b, c] = [1, 2, 3].map((id) => theirBytes([row(id, 9)]));
    const chunks = [concat(a, b, c.subarray(0, 2)), c.subarray(2, 4), concat(), concat(c.subarray(4), a)];
    const batches = await collect(decodeDelimitedBatches(Row, chunks));
    expect(batches.map((batch) => batch.map(({ id }) => id))).toEqual([
      [1, 2],
      [3, 1],
    ]);
  });

  test("damaged streams have the messages and the error of decodeDelimited", async () => {
    const random = createRandom(`${SEED} batches`);
    const whole = theirBytes(times(8, (index) => row(index, index * 25)));
    const type = typeWith({ maxBytes: 170 });
    for (const bytes of [whole, ...times(200, () => damage(random, whole))]) {
      const expected = await drain(decodeDelimited(type, bytes));
      const { taken, error } = await drain(decodeDelimitedBatches(type, chunksOf(bytes, 1 + random.below(400))));
      assertSame(taken.flat(), expected.taken);
      expect(error).toEqual(expected.error);
      if (!error) assertSame(decodeAllDelimited(type, bytes), expected.taken);
      else assertThrows(() => decodeAllDelimited(type, bytes), DecodeError, { ...error, message: error.message });
    }
  });

  test("a wrong value names its message, and the limits hold for each message", () => {
    const wrong = () => encodeAllDelimited(Row, [{}, { id: "x" }, { id: "y" }]);
    assertThrows(wrong, EncodeError, { path: "Row.id", message: 'Row.id: expected an int32, got "x" (message 2)' });
    const Limited = typeWith({ maxBytes: 4, maxDepth: 0, maxDecodedBytes: 300 });
    expect(decodeAllDelimited(Limited, encodeAllDelimited(Limited, Array(50).fill({ text: "ab" })))).toHaveLength(50);
    assertThrows(() => encodeAllDelimited(Limited, [{}, { text: "abc" }]), EncodeError, { code: "max-bytes" });
    assertThrows(() => encodeAllDelimited(Limited, [{}, { next: {} }]), EncodeError, { code: "max-depth" });
    expect(() => encodeAllDelimited(Row, { id: 1 })).toThrow(TypeError);
    expect(() => decodeAllDelimited(Row, "text")).toThrow(TypeError);
  });

  test("nesting past the host's stack is the error of that message", () => {
    const Deep = typeWith({ maxDepth: 1e6 });
    const groupStarts = new Uint8Array(16_000).fill(0x7b);
    const read = () => decodeAllDelimited(Deep, concat(frame(), frame(groupStarts)));
    const cyclic = {};
    cyclic.next = cyclic;
    expect(assertThrows(read, DecodeError).message).toContain("(message 2,");
    const write = () => encodeAllDelimited(Deep, [{}, cyclic]);
    expect(assertThrows(write, EncodeError, { code: "max-depth" }).message).toContain("(message 2)");
  });

  test("pick and views hold, but a view never aliases a chunk that its source may fill again", async () => {
    const bytes = theirBytes([row(1, 9), row(2, 9)]);
    expect(decodeAllDelimited(typeWith({ pick: ["id"] }), bytes)).toEqual([{ id: 1 }, { id: 2 }]);
    const Viewing = typeWith({ bytes: "view" });
    const [, second] = decodeAllDelimited(Viewing, bytes);
    expect([second.data.buffer === bytes.buffer, second.data[0]]).toEqual([true, 2]);
    const [[first]] = await collect(decodeDelimitedBatches(Viewing, [bytes]));
    expect(first.data.buffer).not.toBe(bytes.buffer);
  });
});
