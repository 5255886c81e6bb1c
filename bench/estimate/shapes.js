/** Lists of one sort of row. `row` returns the value at an index. */

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const declare = (count, kind) =>
  numbers(count)
    .map((number) => `${kind} f${number} = ${number};`)
    .join("");
const fill = (count, value) => Object.fromEntries(numbers(count).map((number) => [`f${number}`, value(number)]));

/** A row with `count` fields of one kind, of which the first `set` have a value. */
function wide(count, kind, set, value, rest) {
  return { fields: declare(count, kind), row: (index) => fill(set, (number) => value(index + number)), ...rest };
}

const small = (seed) => (seed % 100) + 1;
const word = (seed) => `w${seed}`;
const uuid = (seed) => `${seed}`.padStart(36, "0");
const list = (length, value) => (seed) => numbers(length).map((number) => value(seed + number));
const map = (length, key) => (seed) => Object.fromEntries(numbers(length).map((number) => [key(seed, number), number]));
/**
 * An entry is charged as one of a hash table with a key of its own, and as so much that no map under the default limit
 * stalls V8. Small maps that all have the same keys share those, which a decoder cannot know beforehand.
 */
const SHARED_KEYS = { most: 6 };
const OWN_KEYS = { most: 2.2 };

const FEW = { rows: 2000 };
const LONG = { rows: 20 };

export const SHAPES = {
  "empty messages": wide(0, "int32", 0, small),
  "5 small integers": wide(5, "int32", 5, small),
  "10 doubles": wide(10, "double", 10, (seed) => seed + 0.5),
  "10 64-bit integers": wide(10, "int64", 10, (seed) => 1.7e12 + seed),
  "5 short strings": wide(5, "string", 5, word),
  "5 ids": wide(5, "string", 5, uuid),
  "text that is not ASCII": wide(2, "string", 2, (seed) => `${seed} чай и кофе`.repeat(4)),
  "16 bytes": wide(2, "bytes", 2, () => new Uint8Array(16)),
  "16 bytes as views": wide(2, "bytes", 2, () => new Uint8Array(16), { options: { bytes: "view" } }),
  "1 of 10 optional fields": wide(10, "optional int32", 1, small),
  "1 of 100 optional fields": wide(100, "optional int32", 1, small),
  "20 of 100 optional fields": wide(100, "optional int32", 20, small),
  "100 optional fields": wide(100, "optional int32", 100, small, FEW),
  "300 optional fields": wide(300, "optional int32", 300, small, FEW),
  "one full row, then empty ones": {
    fields: declare(100, "optional int32"),
    row: (index) => fill(index ? 0 : 100, small),
  },
  "1 of 300 fields": wide(300, "int32", 1, small, FEW),
  "1 of 300 fields, without defaults": wide(300, "int32", 1, small, { options: { defaults: false } }),
  "1 of 1,500 fields": wide(1500, "int32", 1, small, { rows: 500 }),
  "10 empty lists": wide(10, "repeated int32", 0, small),
  "lists of 2": wide(3, "repeated int32", 3, list(2, small)),
  "lists of 2 strings, without defaults": wide(3, "repeated string", 3, list(2, word), {
    options: { defaults: false },
  }),
  "long lists of integers": wide(1, "repeated int32", 1, list(20000, small), LONG),
  "long lists of doubles": wide(1, "repeated double", 1, list(20000, Math.sqrt), LONG),
  "typed arrays of doubles": wide(1, "repeated double", 1, list(100, Math.sqrt), {
    ...FEW,
    options: { typedArrays: true },
  }),
  "5 empty maps": wide(5, "map<string, int32>", 0, small),
  "maps of 5 labels": wide(
    1,
    "map<string, int32>",
    1,
    map(5, (_, number) => word(number)),
    SHARED_KEYS,
  ),
  "maps of unique keys": wide(
    1,
    "map<string, int32>",
    1,
    map(5000, (seed, number) => `${seed}-${number}`),
    { ...LONG, ...OWN_KEYS },
  ),
  "maps of integers": wide(
    1,
    "map<int32, int32>",
    1,
    map(5000, (_, number) => number * 7919),
    LONG,
  ),
  timestamps: wide(2, "google.protobuf.Timestamp", 2, (seed) => new Date(1.7e12 + seed)),
  dates: wide(2, "google.protobuf.Timestamp", 2, (seed) => new Date(1.7e12 + seed), {
    options: { timestamps: "date" },
  }),
  "native JSON": wide(1, "google.protobuf.Value", 1, list(5, word), { options: { wellKnown: "native" } }),
};
