/** A generated type names the smallest kit that serves all that it holds, from whichever module. */
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { toJson } from "wiretable/json";
import { assertSame } from "../support/assert.js";
import { concat, lengthField, varintField } from "../support/wire.js";
import { importerOf, treeOf } from "./load.js";
import { compiledOn, MODULE_TIERS } from "./tiers.js";

const OUTER = 'syntax = "proto3"; import "inner.proto"; message Outer { Inner inner = 1; }';
const proto3 = (file, fields) =>
  `syntax = "proto3"; import "google/protobuf/${file}.proto"; message Inner { ${fields} }`;
const ITEM = concat([0x0b], varintField(2, 5), lengthField(3, varintField(1, 7)), [0x0c]);

/** The imported file, the kit that it calls for, and the bytes and a value of `Inner` that would show the lack of it. */
const CASES = [
  ["times", proto3("timestamp", "google.protobuf.Timestamp at = 1;"), "least", lengthField(1), { at: new Date(5) }],
  ["a proto2 string", "message Inner { optional string text = 1; }", "plain", lengthField(1, [0xff]), { text: "a" }],
  ["a required field", "message Inner { required int32 id = 1; }", "plain", [], {}],
  [
    "a MessageSet",
    `message Inner { option message_set_wire_format = true; extensions 4 to max; }
      message Item { extend Inner { optional Item item = 5; } optional int32 id = 1; }`,
    "plain",
    ITEM,
    {},
  ],
  ["a null", proto3("struct", "optional google.protobuf.NullValue none = 1;"), "value", [8, 0], { none: null }],
  ["a Struct", proto3("struct", "google.protobuf.Struct notes = 1;"), "value", lengthField(1), { notes: { a: 1 } }],
  ["an Any", proto3("any", "google.protobuf.Any held = 1;"), "plain", lengthField(1), { held: { "@type": "t/A" } }],
];

function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return [error.name, error.code, error.message];
  }
}

describe.each(CASES)("an imported message with %s", (_name, inner, kit, bytes, value) => {
  const schema = parse({ "outer.proto": OUTER, "inner.proto": inner });
  // A message that comes twice is left to the reference, which is what the kit supplies.
  const twice = concat(lengthField(1, bytes), lengthField(1));
  const resultsOf = (type) =>
    [() => type.decode(twice), () => toJson(type, type.decode(twice)), () => type.encode({ inner: value })].map(
      outcomeOf,
    );

  test(`calls for the ${kit} kit`, () => {
    expect(treeOf(schema)["outer_pb.js"]).toContain(`$.${kit}Kit`);
  });

  test.each(MODULE_TIERS)("behaves as in a loaded schema, on $name", (tier) => {
    const { Outer } = importerOf(treeOf(schema, tier.options))("outer_pb.js");
    assertSame(resultsOf(compiledOn(tier, Outer)), resultsOf(schema.message("Outer")));
  });
});
