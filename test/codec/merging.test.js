/** A field that comes more than once, or in pieces. */
import { describe, test } from "vitest";
import { parse } from "wiretable";
import { assertDecodes } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, fixed32Field, groupField, lengthField, varint, varintField } from "../support/wire.js";

const schema = parse(`
  syntax = "proto2";
  message Box {
    optional int32 count = 1;
    optional string label = 2;
    optional Box inner = 3;
    repeated int32 packed = 4 [packed = true];
    repeated fixed32 loose = 5;
    repeated Box boxes = 6;
    map<string, Box> by_name = 7;
    oneof choice { int32 number = 8; string text = 9; Box left = 10; Box right = 11; }
    optional group Pair = 12 { optional int32 a = 1; optional int32 b = 2; }
    map<int32, int32> totals = 13;
  }`);

const count = (value) => varintField(1, value);
const label = (text) => lengthField(2, text);
const inner = (...parts) => lengthField(3, ...parts);
const entry = (...parts) => lengthField(7, ...parts);
const key = (text) => lengthField(1, text);
const value = (...parts) => lengthField(2, ...parts);

/** Each is a title, the parts of the input, the message, and the parts that it is written as. */
const CASES = [
  ["the last scalar wins", [count(1), count(2), count(0)], { count: 0 }, [count(0)]],
  ["the last string wins", [label("long first"), label("é"), label("z")], { label: "z" }, [label("z")]],
  ["fields come in any order", [label("a"), count(1)], { count: 1, label: "a" }, [count(1), label("a")]],
  [
    "a message merges at every depth",
    [inner(count(1), inner(label("a"))), count(5), inner(label("b"), inner(count(2))), inner()],
    { count: 5, inner: { count: 1, label: "b", inner: { count: 2, label: "a" } } },
    [count(5), inner(count(1), label("b"), inner(count(2), label("a")))],
  ],
  [
    "a group merges",
    [groupField(12, varintField(2, 2)), groupField(12, varintField(1, 1))],
    { pair: { a: 1, b: 2 } },
    [groupField(12, varintField(1, 1), varintField(2, 2))],
  ],
  [
    "the lists and maps of a merged message join",
    [inner(lengthField(4, [1, 2]), entry(key("a"))), lengthField(4, [9]), inner(varintField(4, 3), entry(key("b")))],
    { inner: { packed: [1, 2, 3], byName: { a: {}, b: {} } }, packed: [9] },
    [inner(lengthField(4, [1, 2, 3]), entry(key("a"), value()), entry(key("b"), value())), lengthField(4, [9])],
  ],
  [
    "a packed field takes single values and runs, empty ones too",
    [varintField(4, 1), lengthField(4, [2], varint(300)), lengthField(4), varintField(4, -1), lengthField(4, [5])],
    { packed: [1, 2, 300, -1, 5] },
    [lengthField(4, [1, 2], varint(300), varint(-1), [5])],
  ],
  [
    "an unpacked field takes runs",
    [fixed32Field(5, 1), lengthField(5, Uint32Array.of(2, 3).buffer), fixed32Field(5, 4)],
    { loose: [1, 2, 3, 4] },
    [1, 2, 3, 4].map((number) => fixed32Field(5, number)),
  ],
  ["an empty run is no value", [lengthField(4), lengthField(5)], {}, []],
  [
    "the messages of a list do not merge",
    [lengthField(6, count(1)), count(2), lengthField(6, label("a"))],
    { count: 2, boxes: [{ count: 1 }, { label: "a" }] },
    [count(2), lengthField(6, count(1)), lengthField(6, label("a"))],
  ],
  [
    "a later entry replaces an earlier one, in its place",
    [entry(key("a"), value(count(1))), entry(key("b"), value()), entry(key("a"), value(label("x")))],
    { byName: { a: { label: "x" }, b: {} } },
    [entry(key("a"), value(label("x"))), entry(key("b"), value())],
  ],
  [
    "inside one entry, the last key wins and the values merge",
    [entry(value(count(1)), key("a"), value(label("x")), key("b"))],
    { byName: { b: { count: 1, label: "x" } } },
    [entry(key("b"), value(count(1), label("x")))],
  ],
  [
    "an empty entry is the zero key and the zero value",
    [entry(), lengthField(13)],
    { byName: { "": {} }, totals: { 0: 0 } },
    [entry(key(""), value()), lengthField(13, varintField(1, 0), varintField(2, 0))],
  ],
  [
    "the last member of a oneof wins",
    [lengthField(10, count(1)), lengthField(9, "a"), varintField(8, 0)],
    { number: 0 },
    [varintField(8, 0)],
  ],
  [
    "a member of a oneof merges with itself",
    [lengthField(10, count(1)), lengthField(10, label("a"))],
    { left: { count: 1, label: "a" } },
    [lengthField(10, count(1), label("a"))],
  ],
  [
    "a member of a oneof does not merge with another",
    [lengthField(10, count(1)), lengthField(11, label("a"))],
    { right: { label: "a" } },
    [lengthField(11, label("a"))],
  ],
  [
    "a member of a oneof starts afresh after another",
    [lengthField(10, count(1)), varintField(8, 64), lengthField(10, label("a"))],
    { left: { label: "a" } },
    [lengthField(10, label("a"))],
  ],
];

describe.each(TIERS)("$name", (tier) => {
  const box = () => typeOn(tier, schema, "Box", { defaults: false });

  test.each(CASES)("%s", (_title, input, message, output) => {
    assertDecodes(box(), concat(...input), message, concat(...output));
  });

  test("lists that grow in turns, in a message that comes in many pieces", () => {
    const numbers = Array.from({ length: 3000 }, (_, index) => index * 37);
    const piece = (number) => inner(varintField(4, number), fixed32Field(5, number), lengthField(6, count(number)));
    const whole = inner(
      lengthField(4, ...numbers.map((number) => varint(number))),
      ...numbers.map((number) => fixed32Field(5, number)),
      ...numbers.map((number) => lengthField(6, count(number))),
    );
    const message = { inner: { packed: numbers, loose: numbers, boxes: numbers.map((number) => ({ count: number })) } };
    assertDecodes(box(), concat(...numbers.map(piece)), message, whole);
  });

  test("a list goes on growing after a packed run, whatever its length before", () => {
    for (let before = 0; before <= 17; before++) {
      const numbers = Array.from({ length: before + 12 }, (_, index) => index + 1);
      const singly = (part) => part.map((number) => varintField(4, number));
      const run = lengthField(4, numbers.slice(before, before + 3));
      const bytes = concat(...singly(numbers.slice(0, before)), run, ...singly(numbers.slice(before + 3)));
      assertDecodes(box(), bytes, { packed: numbers }, lengthField(4, numbers));
    }
  });

  test("a later zero clears a field without presence", () => {
    const plain = parse(`syntax = "proto3"; message Plain { int32 count = 1; string label = 2; }`);
    const bytes = concat(count(1), label("a"), count(0), label(""));
    assertDecodes(typeOn(tier, plain, "Plain"), bytes, { count: 0, label: "" }, concat());
    assertDecodes(typeOn(tier, plain, "Plain", { defaults: false }), bytes, {}, concat());
  });
});
