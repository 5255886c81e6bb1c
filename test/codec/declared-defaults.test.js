/** The option `defaults: "declared"`. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { declareTypes } from "@wiretable/codegen";
import { describe, expect, test } from "vitest";
import { fromDescriptorSet, parse } from "wiretable";
import { fromJsonString } from "wiretable/json";
import { loadSync } from "wiretable/node";
import { fromText } from "wiretable/text";
import { binaryToJson, jsonToBinary } from "wiretable/transcode";
import { assertSame } from "../support/assert.js";
import { protoc, withFiles } from "../support/protoc.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";

const schema = parse(`syntax = "proto2";
  enum Mode { SLOW = 1; FAST = 2; }
  message Grid {
    optional int32 step = 1 [default = 100]; optional bool shown = 2 [default = false]; optional int32 bare = 3;
    optional sint64 offset = 4 [default = -5]; optional double limit = 5 [default = inf];
    optional string title = 6 [default = "caf\\351"]; optional bytes seed = 7 [default = "\\001\\002"];
    optional Mode mode = 8 [default = FAST];
    oneof size { int32 cells = 9 [default = 4]; }
    optional Cell cell = 10; repeated Cell row = 11; map<string, Cell> named = 12;
    extensions 100;
  }
  message Cell { optional int32 span = 1 [default = 1]; }
  message Far { optional uint64 end = 1 [default = 18446744073709551615]; optional float none = 2 [default = nan]; }
  message Pinned { required int32 id = 1 [default = 3]; }
  extend Grid { optional int32 extra = 100 [default = 9]; }`);

const DECLARED = { defaults: "declared" };
const EMPTY = {
  ...{ step: 100, shown: false, offset: -5n, limit: Infinity, title: "caf\udce9", seed: Uint8Array.of(1, 2) },
  ...{ mode: 2, row: [], named: {} },
};

describe.each(TIERS)("$name", (tier) => {
  const Grid = (options) => typeOn(tier, schema, "Grid", { ...DECLARED, ...options });

  test("an absent field is its declared default, unless it has none, or is in a oneof or an extension", () => {
    for (const message of [
      Grid().decode(concat()),
      Grid().create(),
      fromJsonString(Grid(), "{}"),
      fromText(Grid(), ""),
    ])
      assertSame(message, EMPTY);
    assertSame(typeOn(tier, schema, "Grid").decode(concat()), { row: [], named: {} });
  });

  test("at any depth, and a zero on the wire stays zero", () => {
    const bytes = concat(varintField(1, 0), lengthField(10), lengthField(11), lengthField(12, lengthField(1, "a")));
    const cell = { span: 1 };
    const expected = { ...EMPTY, step: 0, row: [cell], named: { a: cell }, cell };
    assertSame(Grid().decode(bytes), expected);
    assertSame(Grid().decode(Grid().encode(expected)), expected);
    expect(Grid().encode({ step: 0 })).toEqual(varintField(1, 0));
  });

  test("it follows the other options, and no two messages share bytes", () => {
    const decoded = Grid({ int64: "string", enums: "name", bytes: "base64" }).decode(concat());
    expect(decoded).toMatchObject({ offset: "-5", mode: "FAST", seed: "AQI=" });
    const type = Grid();
    type.decode(concat()).seed.fill(0);
    assertSame(type.decode(concat()), EMPTY);
  });

  test('a default that int64: "number" cannot hold is undefined', () => {
    const Far = typeOn(tier, schema, "Far", { ...DECLARED, int64: "number" });
    expect([Far.decode(concat()), Far.decode(varintField(1, 2))]).toEqual([{ none: NaN }, { end: 2, none: NaN }]);
  });

  test("a required field is still missed", () => {
    expect(() => typeOn(tier, schema, "Pinned", DECLARED).decode(concat())).toThrow("required field is not set");
  });

  test("the transcoder adds no default, even where it takes two steps", () => {
    const twoSteps = { hexBytes: ["seed"] };
    expect([binaryToJson(Grid(), concat(), twoSteps), jsonToBinary(Grid(), "{}", twoSteps)]).toEqual(["{}", concat()]);
  });
});

test("such a property is not optional in the declarations", () => {
  const text = declareTypes(schema, DECLARED, new Map());
  expect(text.match(/^ {2}(step|bare|cells)\??:/gm)).toEqual(["  step:", "  bare?:", "  cells?:"]);
});

test('one whose default int64: "number" cannot hold is optional', () => {
  const endIn = (int64) => declareTypes(schema, { ...DECLARED, int64 }, new Map()).match(/^ {2}end\b.*/m)[0];
  expect([endIn("bigint"), endIn("number")]).toEqual(["  end: bigint;", "  end?: number | undefined;"]);
});

test("a default keeps its Latin-1 bytes, escaped or not, as with protoc", () => {
  const text = `syntax = "proto2"; message M {
    optional string raw = 1 [default = "é"]; optional string escaped = 2 [default = "\\xe9"];
    optional string both = 3 [default = "é\\né"]; optional bytes data = 4 [default = "é"]; }`;
  const defaultsOf = (loaded) => loaded.message("M").descriptor.fields.map(({ defaultValue }) => defaultValue);
  const [theirs, ours] = withFiles({}, (folder) => {
    const path = join(folder, "m.proto");
    writeFileSync(path, text, "latin1");
    protoc(["-o", "set.pb", "m.proto"], { cwd: folder });
    return [fromDescriptorSet(readFileSync(join(folder, "set.pb"))), loadSync(path)];
  });
  expect(defaultsOf(theirs)).toEqual(["\udce9", "\udce9", "\udce9\n\udce9", Uint8Array.of(0xe9)]);
  expect(defaultsOf(ours)).toEqual(defaultsOf(theirs));
});
