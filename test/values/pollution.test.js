/** What is assigned to `Object.prototype` is no field of any message, even after a type's code has been made. */
import { describe, expect, test } from "vitest";
import { EncodeError } from "wiretable";
import { fromJsonString, toJson, toJsonString } from "wiretable/json";
import { clone, diff, equals, merge } from "wiretable/message";
import { decodeAllDelimited, encodeAllDelimited } from "wiretable/stream";
import { fromText, toText } from "wiretable/text";
import { binaryToJson, jsonToBinary } from "wiretable/transcode";
import { loadBoth } from "../grpc/support.js";
import { assertSame, assertThrows } from "../support/assert.js";
import { coldAndWarm, MAKERS, WHOLE_MAKERS } from "../support/makers.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";
import { KILN } from "./kiln.js";

/** Each is new for each use, so that a write to one would show. */
const pollutants = () => [
  ["kilnId", "polluted"],
  ["watts", 1],
  ["unfired", null],
  ["twin", Object.create(null)],
  ["cones", [9]],
  ["counts", { z: 9 }],
  ["nanos", 9],
  ["stringValue", "polluted"],
  ["$unknown", varintField(99, 9)],
  ["@type", "type.googleapis.com/Kiln"],
  ["other", 1],
];

/** `use` gives the same with each pollutant as without: as a type's first use, and while it warms up. */
function assertUnmoved(newType, use) {
  const expected = use(newType());
  const warm = newType();
  const check = (type, index) => {
    const [key, value] = pollutants()[index];
    let result;
    Object.prototype[key] = value;
    try {
      result = use(type);
    } finally {
      delete Object.prototype[key];
    }
    assertSame(result, expected, `with ${key}, result`);
    assertSame(value, pollutants()[index][1], key);
  };
  const late = newType();
  for (const index of pollutants().keys()) check(late, index);
  coldAndWarm(() => {
    assertSame(use(warm), expected);
    for (const index of pollutants().keys()) check(warm, index);
  });
}

const VALUE = {
  shelves: 3,
  row: [{ cones: [1], counts: { a: 1 } }, { gasLine: "g" }],
  byName: { a: {} },
  firedAt: { seconds: 1n },
  detail: {},
  extra: { boolValue: true },
};

const BYTES = concat(
  varintField(2, 3),
  lengthField(4, lengthField(17, [1]), lengthField(18, lengthField(1, "a"), varintField(2, 1))),
  lengthField(4, lengthField(6, "g")),
  lengthField(5, lengthField(1, "a"), lengthField(2)),
  lengthField(10, varintField(1, 1)),
  lengthField(12),
  lengthField(13, varintField(4, 1)),
);

const OPTION_SETS = [{}, { unknownKeys: "ignore", defaults: false }];

describe.each(MAKERS)("$name", ({ make }) => {
  test.each(OPTION_SETS)("encode and decode, with %j", (options) => {
    const newKiln = () => make(KILN, "Kiln", options);
    assertSame(newKiln().encode(VALUE), BYTES);
    assertUnmoved(newKiln, ({ encode, decode }) => [
      encode(VALUE),
      decode(BYTES),
      decode(concat(BYTES, varintField(98, 1))),
    ]);
  });

  test("an inherited field does not hide a stray key", () => {
    assertUnmoved(
      () => make(KILN, "Kiln"),
      ({ encode }) => assertThrows(() => encode({ kiln_id: "k" }), EncodeError).path,
    );
  });
});

const USES = {
  batches: (type) => decodeAllDelimited(type, encodeAllDelimited(type, [VALUE, {}, VALUE])),
  create: (type) => [type.create(VALUE), type.verify(VALUE), type.byteLength(VALUE)],
  JSON: (type) => [toJson(type, VALUE), toJsonString(type, VALUE), fromJsonString(type, toJsonString(type, VALUE))],
  text: (type) => [toText(type, VALUE), fromText(type, toText(type, VALUE))],
  "the transcoder": (type) => [binaryToJson(type, BYTES), jsonToBinary(type, binaryToJson(type, BYTES))],
  "wiretable/message": (type) => [
    clone(type, VALUE),
    merge(type, VALUE, VALUE),
    diff(type, VALUE, { watts: 1, kilnId: "polluted", cones: [9] }),
    equals(type, {}, { watts: 1 }),
  ],
};

describe.each(WHOLE_MAKERS)("$name", ({ make }) => {
  describe.each(OPTION_SETS)("with %j", (options) => {
    test.each(Object.entries(USES))("%s", (_name, use) => assertUnmoved(() => make(KILN, "Kiln", options), use));
  });
});

test.each(RUN_TIME_TIERS)("wiretable/grpc on $name", (tier) => {
  const value = { ...VALUE, firedAt: { seconds: 1 } };
  const newKiln = () => loadBoth(tier, KILN, { longs: String }).ours.Kiln;
  expect(concat(newKiln().serialize(value))).toEqual(BYTES);
  assertUnmoved(newKiln, ({ serialize, deserialize }) => [serialize(value), deserialize(Buffer.from(BYTES))]);
});
