/** Field masks as Google's AIP-134 and AIP-161 have them, and `enumName`. */
import { describe, expect, test } from "vitest";
import { parse, SchemaError } from "wiretable";
import { define } from "wiretable/define";
import { applyMask, enumName } from "wiretable/message";
import { load, sourceOf } from "../compiled/load.js";
import { assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { varintField } from "../support/wire.js";

const schema = parse(`syntax = "proto3"; import "google/protobuf/timestamp.proto";
  message Kiln {
    string kiln_id = 1; optional int32 shelves = 2; map<string, string> labels = 3; map<sint64, Door> doors = 4;
    Door front_door = 5; repeated Door spares = 6; google.protobuf.Timestamp fired_at = 7;
    oneof fuel { int32 watts = 8; Door hatch = 9; }
  }
  message Door { int32 width = 1; int32 max_height = 2; }
  enum Glaze { option allow_alias = true; NONE = 0; ASH = 1; WOOD_ASH = 1; }`);

const STORED = {
  kilnId: "a",
  shelves: 3,
  labels: { env: "dev", team: "x", "a.b/c": "1" },
  doors: { 1: { width: 1, maxHeight: 2 } },
  frontDoor: { width: 1, maxHeight: 2 },
  spares: [{ width: 1 }],
  firedAt: { seconds: 1n, nanos: 2 },
  watts: 5,
  $unknown: varintField(99, 1),
};

const BAD_PATHS = [
  ["nope", 'Kiln has no field "nope"'],
  ["", 'Kiln has no field ""'],
  ["kilnId", 'did you mean "kiln_id"?'],
  ["front_door.maxHeight", 'did you mean "max_height"?'],
  ["spares.0", "must end there"],
  ["spares.*.width", '"*" can only be a whole path'],
  ["labels.*", '"*" can only be a whole path'],
  ["labels.", "expected a string key"],
  ["labels.a.b/c", "backticks"],
  ["labels.`a", "backticks"],
  ["doors.one", "expected a sint64 key"],
  ["`kiln_id`", "has no field"],
  [`labels.\`${"a``".repeat(1e6)}`, "backticks"],
  [".".repeat(1e6), "longer than maxDepth"],
];

describe.each(TIERS)("$name", (tier) => {
  const Kiln = typeOn(tier, schema, "Kiln");
  const apply = (source, paths) => applyMask(Kiln, STORED, source, paths);
  const stored = (changes) => Kiln.create({ ...STORED, ...changes });

  test("* replaces all, and no path replaces nothing", () => {
    expect(apply({ shelves: 2 }, ["*"])).toEqual(Kiln.create({ shelves: 2 }));
    expect(apply({ shelves: 2 }, [])).toEqual(stored());
    assertThrows(() => apply({}, ["*", "nope"]), SchemaError);
  });

  test("a key of a map is set or removed alone", () => {
    const labels = JSON.parse(
      '{ "env": "prod", "team": "y", "": "blank", "*": "star", "a`b": "tick", "__proto__": "p" }',
    );
    const paths = ["labels.env", "labels.`a.b/c`", "labels.``", "labels.`*`", "labels.`a``b`", "labels.__proto__"];
    expect(Object.entries(apply({ labels }, paths).labels).sort()).toEqual(
      Object.entries({ ...labels, team: "x" }).sort(),
    );
    expect(apply({}, ["labels.env", "labels.toString"]).labels).toEqual({ team: "x", "a.b/c": "1" });
    expect(applyMask(Kiln, {}, { labels }, ["labels.env"]).labels).toEqual({ env: "prod" });
  });

  test("a key may be a number, and a path may go on into its message", () => {
    const doors = { 1: { width: 9 }, "-2": { width: 7, maxHeight: 8 } };
    expect(apply({ doors }, ["doors.01"]).doors).toEqual({ 1: { width: 9, maxHeight: 0 } });
    expect(apply({ doors }, ["doors.1.width", "doors.-2.width", "doors.3.width"]).doors).toEqual({
      1: { width: 9, maxHeight: 2 },
      "-2": { width: 7, maxHeight: 0 },
    });
  });

  test("undefined stands for the fields that the source sets", () => {
    const whole = { shelves: 0, labels: { a: "b" }, spares: [{ width: 4 }], firedAt: { seconds: 7n } };
    expect(apply(Kiln.create({ ...whole, frontDoor: { width: 5 }, hatch: {} }), undefined)).toEqual(
      stored({ ...whole, frontDoor: { width: 5, maxHeight: 2 }, watts: undefined, hatch: {} }),
    );
    expect(apply({ frontDoor: {} }, undefined)).toEqual(stored());
  });

  test("a bad path has the code invalid-mask", () => {
    for (const [path, problem] of BAD_PATHS)
      expect(assertThrows(() => apply({}, [path]), SchemaError, { code: "invalid-mask" }).message).toContain(problem);
  });
});

test("enumName gives the first name of a number, in a generated or a defined enum", () => {
  const namesIn = (values) => [0, 1, 9, undefined].map((number) => enumName(values, number));
  expect(namesIn(load(sourceOf(schema)).Glaze)).toEqual(["NONE", "ASH", undefined, undefined]);
  expect(namesIn(define.enum("Glaze", { NONE: 0, ASH: 1 }))).toEqual(["NONE", "ASH", undefined, undefined]);
});
