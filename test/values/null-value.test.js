/** `null` is the one value of `google.protobuf.NullValue`, and means unset everywhere else. */
import { describe, expect, test } from "vitest";
import { whichOneof } from "wiretable";
import { fromJson, fromJsonString, toJsonString } from "wiretable/json";
import { equals } from "wiretable/message";
import { toText } from "wiretable/text";
import { jsonToBinary } from "wiretable/transcode";
import { loadBoth } from "../grpc/support.js";
import { assertSame } from "../support/assert.js";
import { coldAndWarm, MAKERS, WHOLE_MAKERS } from "../support/makers.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";
import { KILN } from "./kiln.js";

const NULL = varintField(1, 0);

const CASES = [
  [{ extra: { nullValue: null } }, lengthField(13, NULL)],
  [{ extra: { nullValue: 0 } }, lengthField(13, NULL)],
  [{ extra: { nullValue: "NULL_VALUE" } }, lengthField(13, NULL)],
  [{ extra: { nullValue: null, boolValue: null, stringValue: undefined } }, lengthField(13, NULL)],
  [{ extra: { nullValue: null, boolValue: false } }, lengthField(13, varintField(4, 0))],
  [{ extra: { nullValue: undefined, boolValue: true } }, lengthField(13, varintField(4, 1))],
  [{ extra: null }, concat()],
  [{ log: { values: [{ nullValue: null }] } }, lengthField(15, lengthField(1, NULL))],
  [
    { notes: { fields: { a: { nullValue: null } } } },
    lengthField(14, lengthField(1, lengthField(1, "a"), lengthField(2, NULL))),
  ],
  [{ unfired: null }, varintField(9, 0)],
  [{ watts: 0, unfired: null }, varintField(7, 0)],
  [{ nothing: null }, varintField(16, 0)],
  [{ nothing: undefined }, concat()],
];

describe.each(MAKERS)("$name", ({ make }) => {
  test.each(["error", "ignore"])("encode, under unknownKeys: %j", (unknownKeys) => {
    const { encode } = make(KILN, "Kiln", { unknownKeys });
    coldAndWarm(() => {
      for (const [value, bytes] of CASES) assertSame(encode(value), bytes, JSON.stringify(value));
    });
  });
});

describe.each(WHOLE_MAKERS)("$name", ({ make }) => {
  test("every other use of a value agrees with encode", () => {
    const Kiln = make(KILN, "Kiln");
    coldAndWarm(() => {
      for (const [value, bytes] of CASES) {
        const decoded = Kiln.decode(bytes);
        assertSame(Kiln.create(value), decoded);
        expect([Kiln.verify(value), equals(Kiln, value, decoded)]).toEqual([[], true]);
        for (const write of [toJsonString, toText]) assertSame(write(Kiln, value), write(Kiln, decoded));
        assertSame(whichOneof(Kiln, value, "fuel"), whichOneof(Kiln, decoded, "fuel"));
      }
    });
  });

  test("an enum name that JSON ignores leaves the field unset", () => {
    const Kiln = make(KILN, "Kiln");
    const options = { ignoreUnknownFields: true };
    for (const json of [{ nothing: "OTHER" }, { unfired: "OTHER" }, { unfired: "OTHER", watts: null }]) {
      assertSame(fromJson(Kiln, json, options), Kiln.create());
      assertSame(fromJsonString(Kiln, JSON.stringify(json), options), Kiln.create());
      assertSame(jsonToBinary(Kiln, JSON.stringify(json), options), concat());
    }
  });
});

test.each(RUN_TIME_TIERS)("wiretable/grpc on $name", (tier) => {
  const { Kiln } = loadBoth(tier, KILN).ours;
  coldAndWarm(() => {
    for (const [value, bytes] of CASES) assertSame(concat(Kiln.serialize(value)), bytes, JSON.stringify(value));
  });
});
