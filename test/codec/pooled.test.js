import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { encodeDelimited } from "wiretable/stream";
import { assertSame } from "../support/assert.js";
import { times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { frame, lengthField } from "../support/wire.js";

const schema = parse(`syntax = "proto3";
  message M { bytes data = 1; repeated double reals = 2; repeated int32 small = 3; repeated uint64 big = 4 [packed = false]; }`);

const filled = (size) => Uint8Array.from({ length: size }, (_, index) => 1 + ((index + size) % 255));
const isShared = (array) => array.buffer.byteLength > array.byteLength;

describe.each(TIERS)("$name", (tier) => {
  const typeWith = (options) => typeOn(tier, schema, "M", { defaults: false, typedArrays: true, ...options });
  const [Pooled, Owned] = [typeWith({ buffers: "pooled" }), typeWith()];

  test("results are plain views that are never overwritten", () => {
    const sizes = [...times(300, (size) => size + 1), ...times(40, (step) => 500 * step + 1)];
    const results = sizes.map((size) => {
      const message = {
        data: filled(size),
        reals: Float64Array.of(size),
        small: Int32Array.of(-size),
        big: BigUint64Array.of(1n),
      };
      const bytes = Pooled.encode(message);
      return { message, bytes, decoded: Pooled.decode(bytes), delimited: encodeDelimited(Pooled, message) };
    });
    for (const { message, bytes, decoded, delimited } of results) {
      assertSame(bytes, Owned.encode(message));
      assertSame(delimited, frame(bytes));
      assertSame(decoded, message);
    }
    const [{ bytes, decoded, delimited }] = results;
    expect([bytes, delimited, ...Object.values(decoded)].map(isShared)).toEqual(Array(6).fill(true));
    expect([Owned.encode(decoded), ...Object.values(Owned.decode(bytes))].map(isShared)).toEqual(Array(5).fill(false));
  });

  test.each([0, 1])("a result of 16 KiB is pooled, and a larger one is not: %i over", (over) => {
    const size = 2 ** 14 + over;
    expect(isShared(Pooled.encode({ data: filled(size - 3) }))).toBe(!over);
    expect(isShared(Pooled.decode(lengthField(1, filled(size))).data)).toBe(!over);
    expect(isShared(Pooled.decode(Owned.encode({ reals: new Float64Array(2 ** 11 + over) })).reals)).toBe(!over);
  });

  test("a pool that was transferred by mistake is replaced", () => {
    const { buffer } = Pooled.encode({ data: filled(1) });
    structuredClone(buffer, { transfer: [buffer] });
    assertSame(Pooled.encode({ data: filled(2) }), lengthField(1, filled(2)));
  });

  test('bytes: "view" still aliases the input', () => {
    const bytes = lengthField(1, filled(5));
    expect(typeWith({ buffers: "pooled", bytes: "view" }).decode(bytes).data.buffer).toBe(bytes.buffer);
  });
});
