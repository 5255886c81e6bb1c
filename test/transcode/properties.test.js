/** Seeded properties: any valid message is taken by the transcoder, and comes out as it does in two steps. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadSync } from "wiretable/node";
import { arbitraryMessage } from "../support/arbitrary.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { PAYLOADS } from "../support/payloads.js";
import { createRandom, SEED, times } from "../support/random.js";
import { concat, lengthField, varint } from "../support/wire.js";
import { compareFromJson, compareToJson } from "./compare.js";
import * as library from "./library.js";
import { compareNumbers, NUMBERS_SCHEMA, numbersRound } from "./numbers.js";
import { watchTranscoder } from "./watch.js";

const watch = watchTranscoder();

/** Two calls go each way. */
function expectTakenBothWays(type, bytes, options) {
  const { taken } = watch;
  compareFromJson(library, type, compareToJson(library, type, bytes, options).result, options);
  expect(watch.taken - taken).toBe(4);
}

test.each(PAYLOADS)("the payload $name is not declined", ({ bytes, type: name, entry, includeDir }) => {
  const type = loadSync(entry, { includeDirs: [includeDir] }).message(name);
  expectTakenBothWays(type, bytes);
  expectTakenBothWays(type, bytes, { indent: 2, alwaysEmitImplicit: true, useProtoFieldName: true });
});

test.each(KINDS_SCHEMAS)("every kind of field in $syntax, under all options", ({ text }) => {
  const schema = library.parse(text);
  const flags = ["alwaysEmitImplicit", "enumAsInteger", "useProtoFieldName", "ignoreUnknownFields"];
  const options = fc.record({ indent: fc.nat(10), ...Object.fromEntries(flags.map((name) => [name, fc.boolean()])) });
  const message = arbitraryMessage(schema.message("kinds.Kinds").descriptor);
  const property = fc.property(message, options, fc.boolean(), (value, jsonOptions, deterministic) => {
    const type = schema.message("kinds.Kinds", { deterministic });
    expectTakenBothWays(type, schema.message("kinds.Kinds").encode(value), jsonOptions);
  });
  fc.assert(property, { seed: SEED, numRuns: 150 });
});

describe("numbers", () => {
  const type = library.parse(NUMBERS_SCHEMA).message("Numbers");

  test("every power of two and of ten, and its neighbours", () => {
    const around = (values, Floats, Bits, one) =>
      [-one, one - one, one].flatMap((step) => [
        ...new Floats(new Bits(Floats.from(values).buffer).map((bits) => bits + step).buffer),
      ]);
    const powers = [...times(2098, (n) => 2 ** (n - 1074)), ...times(632, (n) => Number(`1e${n - 323}`))];
    const { taken } = watch;
    const floats = powers.filter((power) => power > 2e-45 && power < 3e38);
    compareNumbers(
      library,
      type,
      around(powers, Float64Array, BigInt64Array, 1n),
      around(floats, Float32Array, Int32Array, 1),
    );
    expect(watch.taken - taken).toBe(8);
  });

  test("random bits and random decimals, of which few are declined", () => {
    const { taken, calls } = watch;
    const random = createRandom(SEED);
    for (let round = 0; round < 300; round++) numbersRound(library, type, random);
    expect((watch.taken - taken) / (watch.calls - calls)).toBeGreaterThan(0.97);
  });
});

test("packed integers of every length in digits and in bytes, of every kind", () => {
  const kinds = ["int32", "uint32", "sint32", "int64", "uint64", "sint64"];
  const fields = kinds.map((kind, index) => `repeated ${kind} ${kind}s = ${index + 1};`);
  const type = library.parse(`syntax = "proto3"; message T { ${fields.join(" ")} }`).message("T");
  const edges = times(64, (power) => [2n ** BigInt(power), 10n ** BigInt(power % 20)]).flat();
  const values = [...times(17_000, BigInt), ...edges.flatMap((edge) => [edge - 1n, edge, -edge])];
  const run = Uint8Array.from(values.flatMap((value) => [...varint(value)]));
  for (const index of kinds.keys()) expectTakenBothWays(type, lengthField(index + 1, run));
});

test("a key that is near to the one that came there last time is not taken for it", () => {
  const long = "a_name_that_fills_two_vectors";
  const type = library
    .parse(`syntax = "proto3"; message T { int32 a = 1; int32 ab = 2; int32 ${long} = 3; }`)
    .message("T");
  const usual = '{"a":1,"aNameThatFillsTwoVectors":2}';
  const others = [
    ...['{"ab":1}', '{"a" : 1}', '{"a"1}', '{"a":', '{"a', '{"a":1,"a":1}', '{"\\u0061":1}', `{"a":1,"${long}":2}`],
    ...["Vector", "Vectorz", "Vectorss"].map((end) => usual.replace("Vectors", end)),
  ];
  for (const json of others) {
    compareFromJson(library, type, usual);
    compareFromJson(library, type, json);
  }
});

describe("text", () => {
  const type = library.parse('syntax = "proto3"; message T { string s = 1; bytes b = 2; }').message("T");

  test("every character, at every place in a vector", () => {
    const points = times(0x110000, (point) => (point >> 11 === 0x1b ? "" : String.fromCodePoint(point)));
    expectTakenBothWays(type, lengthField(1, points.join("")));
    for (let before = 0; before < 34; before++) {
      for (const char of ['"', "\\", "\n", "\x01", "\x7f", "é", "語", "😀"]) {
        expectTakenBothWays(type, lengthField(1, "a".repeat(before), char));
      }
    }
  });

  test("a character that lies across the end of a stretch of UTF-16", () => {
    for (let before = 40; before < 70; before++) {
      for (const char of ["é", "語", "😀"])
        expectTakenBothWays(type, lengthField(1, "é", "a".repeat(before), char, "b"));
      compareToJson(library, type, lengthField(1, "é", "a".repeat(before), [0xc3, 0x80, 0x80], "b"));
    }
  });

  test("UTF-8 is refused just where it is invalid", () => {
    const edges = [0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5];
    const random = createRandom(SEED);
    for (const first of edges) {
      for (const second of edges) {
        for (const rest of [[], [0x80], [0x80, 0xbf], [0x80, 0x80, 0x80], [0x41, 0x80], [0x80, 0xc2]]) {
          const text = concat("a".repeat(random.below(20)), [first, second, ...rest]);
          compareToJson(library, type, lengthField(1, text));
          compareFromJson(library, type, concat('{"s":"', text, '"}'));
        }
      }
    }
  });

  test("bytes of every length, in both alphabets, padded or not", () => {
    const random = createRandom(SEED);
    for (let size = 0; size < 200; size++) {
      const bytes = Buffer.from(times(size, () => random.below(256)));
      expectTakenBothWays(type, lengthField(2, bytes));
      const { taken } = watch;
      compareFromJson(library, type, `{"b":"${bytes.toString("base64url")}"}`);
      expect(watch.taken - taken).toBe(2);
    }
  });
});

test("times across all the years", () => {
  const schema = library.parse(`syntax = "proto3";
    import "google/protobuf/timestamp.proto"; import "google/protobuf/duration.proto";
    message T { repeated google.protobuf.Timestamp at = 1; repeated google.protobuf.Duration span = 2; }`);
  const type = schema.message("T");
  const { below, pick } = createRandom(SEED);
  const nanos = () => below(1000) * pick([0, 1, 1e3, 1e6]);
  const days = [
    ...times(1500, (day) => day),
    ...times(1500, (day) => 3_652_058 - day),
    ...times(9000, () => below(3_652_059)),
  ];
  const at = days.map((day) => ({ seconds: (day - 719_162) * 86_400 + below(86_400), nanos: nanos() }));
  const span = times(2000, () => pick([1, -1])).map((sign) => ({
    seconds: sign * below(pick([2, 315_576_000_001])),
    nanos: sign * nanos(),
  }));
  expectTakenBothWays(type, type.encode({ at, span }));
});
