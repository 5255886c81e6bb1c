import { describe, test } from "vitest";
import { EncodeError, parse, unknownFields } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, varint, varintField } from "../support/wire.js";

const schemaWith = (enumType) =>
  parse(`
    edition = "2023";
    enum Tilt {
      option features.enum_type = ${enumType};
      option allow_alias = true;
      FLAT = 0; UP = 1; RAISED = 1; LAST_BIT = 31; EDGE = 63; PAST = 65; FAR = 100000; DOWN = -2;
    }
    message Box {
      Tilt tilt = 1;
      repeated Tilt packed = 2;
      repeated Tilt loose = 3 [features.repeated_field_encoding = EXPANDED];
      map<string, Tilt> by_name = 4;
      oneof choice { Tilt member = 5; int32 number = 6; }
    }`);

const OPEN = schemaWith("OPEN");
const CLOSED = schemaWith("CLOSED");
const DECLARED = [0, 1, 31, 63, 65, 100_000, -2];
const UNDECLARED = [2, 30, 32, 33, 64, 99_999, -1, -3, 2 ** 31 - 1, -(2 ** 31)];

const entry = (key, number) => lengthField(4, lengthField(1, key), varintField(2, number));

const everywhere = (value) => ({ tilt: value, packed: [value], loose: [value], byName: { k: value }, member: value });

const everywhereBytes = (number) =>
  concat(
    varintField(1, number),
    lengthField(2, varint(number)),
    varintField(3, number),
    entry("k", number),
    varintField(5, number),
  );

describe.each(TIERS)("$name", (tier) => {
  const box = (schema, options) => typeOn(tier, schema, "Box", { defaults: false, ...options });

  test.each(DECLARED)("%d, which is declared, is a value of either kind of enum", (number) => {
    assertDecodes(box(OPEN), everywhereBytes(number), everywhere(number));
    assertDecodes(box(CLOSED), everywhereBytes(number), everywhere(number));
  });

  test.each(UNDECLARED)("%d stays a number of an open enum", (number) => {
    assertDecodes(box(OPEN), everywhereBytes(number), everywhere(number));
    assertDecodes(box(OPEN, { enums: "name" }), everywhereBytes(number), everywhere(number));
  });

  test.each(UNDECLARED)("%d is an unknown field for a closed enum", (number) => {
    const [tilt, packed, loose, member] = [1, 2, 3, 5].map((field) => varintField(field, number));
    const unknown = concat(tilt, packed, loose, entry("k", number), member);
    assertDecodes(box(CLOSED), everywhereBytes(number), { [unknownFields]: unknown }, unknown);
    assertDecodes(box(CLOSED, { unknownFields: "drop" }), everywhereBytes(number), {}, concat());
  });

  test("an undeclared number of a closed enum leaves what came before it", () => {
    const known = concat(varintField(1, 1), entry("k", 1), varintField(6, 7));
    const unknown = concat(varintField(1, 9), entry("k", 9), varintField(5, 9));
    const message = { tilt: 1, byName: { k: 1 }, number: 7, [unknownFields]: unknown };
    assertDecodes(box(CLOSED), concat(known, unknown), message);
  });

  test("a packed run of a closed enum is sifted", () => {
    const unknown = concat(varintField(2, 9), varintField(2, 300));
    const bytes = lengthField(2, [1, 9, 0], varint(300), [63]);
    const written = concat(lengthField(2, [1, 0, 63]), unknown);
    assertDecodes(box(CLOSED), bytes, { packed: [1, 0, 63], [unknownFields]: unknown }, written);
  });

  test("an enum is the low 32 bits of its varint", () => {
    for (const schema of [OPEN, CLOSED]) {
      assertDecodes(box(schema), everywhereBytes(2 ** 32 - 2), everywhere(-2), everywhereBytes(-2));
    }
  });

  test("an absent proto2 enum is absent, whatever its first value", () => {
    const proto2 = parse(`syntax = "proto2"; enum Tilt { UP = 1; } message Box { optional Tilt tilt = 1; }`);
    assertDecodes(typeOn(tier, proto2, "Box"), concat(), {});
  });

  test('enums: "name" gives the first name of a number', () => {
    for (const schema of [OPEN, CLOSED]) {
      assertDecodes(box(schema, { enums: "name" }), everywhereBytes(1), everywhere("UP"));
      assertDecodes(box(schema, { enums: "name" }), everywhereBytes(-2), everywhere("DOWN"));
    }
  });

  test('enums: "name" names the zero of a field without presence, and does not write it', () => {
    const proto3 = parse(`syntax = "proto3"; enum Tilt { FLAT = 0; } message Box { Tilt tilt = 1; }`);
    assertDecodes(typeOn(tier, proto3, "Box", { enums: "name" }), concat(), { tilt: "FLAT" });
  });

  test("encode takes names, aliases and numbers, whatever the option", () => {
    for (const enums of ["number", "name"]) {
      for (const value of ["UP", "RAISED", 1]) {
        assertSame(box(CLOSED, { enums }).encode(everywhere(value)), everywhereBytes(1));
      }
    }
  });

  test.each([
    [OPEN, ["up", "", "1", "toString", "__proto__", 1.5, 2 ** 31, true]],
    [CLOSED, ["SIDEWAYS", ...UNDECLARED]],
  ])("encode refuses what is no value of the enum (%#)", (schema, values) => {
    const paths = { tilt: "tilt", packed: "packed[0]", loose: "loose[0]", byName: 'byName["k"]', member: "member" };
    for (const value of values) {
      for (const [key, path] of Object.entries(paths)) {
        const encode = () => box(schema).encode({ [key]: everywhere(value)[key] });
        assertThrows(encode, EncodeError, { code: "invalid-value", path: `Box.${path}` });
      }
    }
  });
});
