/** The thresholds and the shared state of the one-pass code. Results must be the same on every tier. */
import { describe, expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { loadSync } from "wiretable/node";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { callsIn } from "../support/engines.js";
import { PAYLOADS } from "../support/payloads.js";
import { createRandom, SEED, times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, repeatBytes, varintField } from "../support/wire.js";

const ONE_PASS = TIERS.find(({ name }) => name === "one-pass");

const schema = parse(`syntax = "proto3";
  message M {
    repeated string texts = 1; map<string, int32> counts = 2; repeated uint64 wide = 3; bytes data = 4;
    repeated M parts = 5; repeated sint32 narrow = 6;
  }`);

test.each(PAYLOADS)("$name is not declined", ({ entry, includeDir, type: name, bytes }) => {
  const type = typeOn(ONE_PASS, loadSync(entry, { includeDirs: [includeDir] }), name);
  const calls = callsIn(() => type.encode(type.decode(bytes)));
  expect(calls).toEqual({ scan: 0, emit: 0, reference: 0, referenceLengths: 0 });
});

describe.each(TIERS)("$name", (tier) => {
  const typeWith = (options) => typeOn(tier, schema, "M", { defaults: false, ...options });
  const M = typeWith();

  function assertRoundTrip(type, message, bytes) {
    assertDecodes(type, bytes, message);
    assertSame(type.encode(message), bytes);
  }

  const assertTexts = (type, texts) =>
    assertRoundTrip(type, { texts }, concat(...texts.map((text) => lengthField(1, text))));

  test.each(["shared", "copy"])("%s strings of each length, alone and in a row, ending in any width", (strings) => {
    const type = typeWith({ strings });
    const lengths = [...times(45, (length) => length), 127, 128, 1024, 1025, 4093, 4094, 4095, 4096, 4097, 8192, 8193];
    for (const last of ["z", "é", "語", "😀"]) {
      const texts = lengths.map((length) => "abcdefghijklmnopq".repeat(500).slice(0, length) + last);
      for (const text of texts) assertTexts(type, [text, "after"]);
      assertTexts(type, texts);
    }
  });

  test("strings that lie across the end of a window", () => {
    for (const length of [5, 13, 100])
      assertTexts(
        M,
        times(20_000 / length, (index) => `${index}`.padEnd(length, "-")),
      );
  });

  test("UTF-8 is valid just where TextDecoder says so", () => {
    const strict = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    const edges = [
      0x00, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5, 0xf8,
      0xff,
    ];
    const random = createRandom(`${SEED} utf-8`);
    const pairs = edges.flatMap((first) => edges.map((second) => [first, second]));
    for (const start of pairs) {
      for (const rest of [[], [0x80], [0xbf, 0x80], times(2, () => random.pick(edges))]) {
        const text = Uint8Array.from([...start, ...rest]);
        // The tag after it has the bits of a continuation byte.
        const bytes = concat(lengthField(1, text), varintField(16, 1));
        let expected;
        try {
          expected = strict.decode(text);
        } catch {
          assertThrows(() => M.decode(bytes), DecodeError, { code: "invalid-utf8" });
          continue;
        }
        expect(M.decode(bytes).texts).toEqual([expected]);
      }
    }
  });

  test("keys that come again, and that differ only in length or in their last byte", () => {
    const stems = times(27, (length) => "k".repeat(length));
    const keys = [
      ...stems,
      ...stems.flatMap((stem) => [`${stem}\0`, `${stem}j`, `${stem}é`]),
      ...times(2000, (n) => `key${n}`),
    ];
    for (const [value, key] of keys.entries()) {
      const bytes = lengthField(2, lengthField(1, key), varintField(2, value));
      for (let round = 0; round < 3; round++) expect(M.decode(bytes).counts).toEqual({ [key]: value });
    }
  });

  test("varints on both sides of each size", () => {
    const wide = times(64, (bit) => [2n ** BigInt(bit) - 1n, 2n ** BigInt(bit)]).flat();
    const run = wide.map((value) => varintField(1, value).subarray(1));
    assertRoundTrip(M, { wide }, lengthField(3, ...run));
  });

  test("messages on both sides of the size of each buffer", () => {
    for (const size of [2 ** 17 - 4200, 2 ** 17 - 4, 2 ** 17, 2 ** 22 - 5, 2 ** 22, 10]) {
      const data = new Uint8Array(size).fill(size % 251);
      assertRoundTrip(M, { data }, lengthField(4, data));
    }
  });

  test("many small writes fill the buffer, in a run of growing messages", () => {
    for (const count of [30_000, 1_000_000, 1_000_000]) {
      const parts = new Array(count).fill({ narrow: [-1] });
      assertSame(M.encode({ parts }), new Uint8Array(Buffer.alloc(count * 5, lengthField(5, lengthField(6, [1])))));
    }
  });

  test("a type with more fields than one test of the room covers, written up to the start of the buffer", () => {
    const fields = times(700, (index) => `optional int32 f${index} = ${2 ** 28 + index};`).join("");
    const Wide = typeOn(tier, parse(`message Wide { ${fields} optional bytes last = 536870911; }`), "Wide");
    const numbers = Object.fromEntries(times(700, (index) => [`f${index}`, -1]));
    for (const size of [17, 20, 22].map((bits) => 2 ** bits - 5000)) {
      const message = { ...numbers, last: new Uint8Array(size).fill(3) };
      assertSame(Wide.decode(Wide.encode(message)), message);
    }
  });
});

test.each([
  ["undeclared values of an enum", lengthField(1, [5]), varintField(1, 5), concat()],
  [
    "unknown fields between known ones",
    concat(varintField(9, 1), varintField(2, 1)),
    varintField(9, 1),
    varintField(2, 1),
  ],
])("it gathers some %s, and leaves a flood of them to the reference", (_title, piece, kept, known) => {
  const old = parse(
    'syntax = "proto2"; enum E { A = 0; } message Old { repeated E list = 1 [packed = true]; optional int32 n = 2; }',
  );
  const Old = typeOn(ONE_PASS, old, "Old");
  for (const [count, reference] of [
    [1024, 0],
    [1025, 1],
  ]) {
    const [bytes, written] = [repeatBytes(piece, count), concat(known, repeatBytes(kept, count))];
    expect(callsIn(() => assertSame(Old.encode(Old.decode(bytes)), written))).toMatchObject({ reference });
  }
});
