/** Each thing that protobuf-es has a shape for, against protobuf-es, on every tier. */
import * as es from "@bufbuild/protobuf";
import { reflect } from "@bufbuild/protobuf/reflect";
import { describe, expect, test } from "vitest";
import { times } from "../support/random.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, fixed32Field, groupField, lengthField, toHex, varintField } from "../support/wire.js";
import { assertAgrees, assertSameObject, registryOf, standInOn } from "./support.js";

const modern = registryOf(`syntax = "proto3";
  import "google/protobuf/any.proto"; import "google/protobuf/struct.proto"; import "google/protobuf/wrappers.proto";
  package t;
  message M {
    string late = 30;
    oneof pick { string text = 2; M child = 3; google.protobuf.Int32Value boxed = 4; google.protobuf.Struct json = 5; int32 to_string = 6; }
    optional int32 maybe = 7;
    google.protobuf.Int64Value count = 8; google.protobuf.BytesValue blob = 9; repeated google.protobuf.StringValue names = 10;
    google.protobuf.Struct config = 11; repeated google.protobuf.Struct rows = 12; map<string, google.protobuf.Struct> by_name = 13;
    google.protobuf.Value value = 14; google.protobuf.ListValue list = 15; google.protobuf.Any any = 16;
    int64 id = 17 [jstype = JS_STRING]; repeated fixed64 ids = 18 [jstype = JS_STRING];
    string constructor = 19; string value_of = 20; optional string has_own_property = 21; bytes data = 22;
    map<int64, google.protobuf.BoolValue> flags = 23; map<bool, bytes> blobs = 24; double ratio = 25;
    oneof toJSON { bool yes = 26; }
  }
  message Wide { ${times(300, (index) => `int32 f${index} = ${index + 1};`).join(" ")} oneof pick { Wide next = 301; } }
  message Empty {}`);

const legacy = registryOf(`syntax = "proto2"; package t;
  enum Level { LOW = 1; HIGH = 2; }
  message M {
    optional int32 count = 1 [default = 7]; optional string name = 2 [default = "x"]; optional bytes data = 3 [default = "ab"];
    optional double ratio = 4 [default = nan]; optional Level level = 5; optional uint64 id = 6 [default = 9, jstype = JS_STRING];
    repeated Level levels = 7; map<int32, M> children = 8; optional group Part = 9 { optional bool on = 1; }
    extensions 100 to 200;
  }
  extend M { optional M twin = 100; repeated sint32 marks = 101; optional bytes stamp = 102; }
  message Strict { required int32 id = 1 [default = 3]; optional Strict next = 2; }`);

const edition = registryOf(`edition = "2023"; package t;
  message M { int32 explicit = 1; int32 implicit = 2 [features.field_presence = IMPLICIT]; Flat flat = 3 [features.message_encoding = DELIMITED]; }
  message Flat { int32 implicit = 1 [features.field_presence = IMPLICIT]; }`);

const [M, Legacy, Edition] = [modern, legacy, edition].map((registry) => registry.getMessage("t.M"));
const JSON_VALUE = { a: [1, "two", null, false, { b: {} }, []], ["__proto__"]: 0, 7: "" };

/** Each is a schema and a message of it in JSON. */
const CASES = {
  "an empty message": [M, {}],
  "a oneof with a zero": [M, { text: "", yes: false }],
  "a oneof with a message": [M, { child: { child: { toString: 1 } }, late: "z" }],
  "a wrapper in a oneof": [M, { boxed: 0 }],
  "a Struct in a oneof": [M, { json: JSON_VALUE }],
  wrappers: [M, { count: "0", blob: "", names: ["", "a"], flags: { "-5": false } }],
  Structs: [M, { config: JSON_VALUE, rows: [{}, JSON_VALUE], byName: { x: JSON_VALUE } }],
  "a Value and a ListValue": [M, { value: JSON_VALUE, list: [JSON_VALUE, null] }],
  "an Any": [M, { any: { "@type": "type.googleapis.com/t.M", late: "z" } }],
  jstype: [M, { id: "-9007199254740993", ids: ["0", "18446744073709551615"] }],
  "names that objects have": [M, { constructor: "a", valueOf: "b", hasOwnProperty: "" }],
  "presence, bytes and negative zero": [M, { maybe: 0, data: "AQI=", blobs: { true: "", false: "AA==" }, ratio: -0 }],
  "a very wide type": [modern.getMessage("t.Wide"), { f0: 1, f299: 2, next: {} }],
  "proto2 with nothing set": [Legacy, {}],
  "proto2 with its defaults set": [Legacy, { count: 7, name: "x", data: "YWI=", ratio: "NaN", level: "LOW", id: "9" }],
  "proto2 with other values": [Legacy, { count: 0, levels: ["HIGH"], children: { 1: {} }, part: { on: false } }],
  extensions: [Legacy, { "[t.twin]": { count: 1, "[t.marks]": [-1] }, "[t.marks]": [1, 2], "[t.stamp]": "AQI=" }],
  "an edition": [Edition, { explicit: 0, flat: { implicit: 1 } }],
  "an edition with nothing set": [Edition, {}],
};

const REGISTRY = es.createRegistry(legacy, modern);

/** What protobuf-es's own functions say of a message. */
function seenByProtobufEs(schema, message) {
  const reflected = reflect(schema, message);
  const extensions = [...legacy].filter(({ extendee }) => extendee === schema);
  return {
    isMessage: es.isMessage(message, schema),
    isSet: schema.fields.map((field) => [es.isFieldSet(message, field), reflected.isSet(field)]),
    scalars: schema.fields.filter(({ fieldKind }) => /scalar|enum/.test(fieldKind)).map((it) => reflected.get(it)),
    cases: schema.oneofs.map((oneof) => reflected.oneofCase(oneof)?.name),
    unknown: reflected.getUnknown(),
    extensions: extensions.map((it) => [es.hasExtension(message, it), es.getExtension(message, it)]),
    json: es.toJson(schema, message, { registry: REGISTRY }),
    clone: es.clone(schema, message),
  };
}

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  const standIn = standInOn(tier);

  test.each(Object.keys(CASES))("%s", (name) => {
    const [schema, json] = CASES[name];
    const plain = es.toBinary(schema, es.fromJson(schema, json, { registry: REGISTRY }));
    // Often enough for the generic tier to take its copies of property accesses.
    for (const bytes of [plain, ...times(tier.name === "generic" ? 40 : 1, () => Buffer.from(plain))]) {
      const ours = assertAgrees(standIn, schema, bytes);
      const theirs = es.fromBinary(schema, bytes);
      assertSameObject(seenByProtobufEs(schema, ours), seenByProtobufEs(schema, theirs));
      // NaN is equal to nothing there.
      const isEqual = es.equals(schema, theirs, es.fromBinary(schema, bytes));
      expect(es.equals(schema, ours, theirs, { registry: REGISTRY, extensions: true, unknown: true })).toBe(isEqual);
    }
  });

  const UNKNOWN = concat(varintField(900, -1), groupField(901, fixed32Field(1, 5)), lengthField(902, "abc"));

  test.each([
    ["unknown fields", M, concat(UNKNOWN, lengthField(3, varintField(900, 1)))],
    ["unknown fields in a wrapper and a Struct", M, concat(lengthField(8, UNKNOWN), lengthField(11, UNKNOWN))],
    ["unknown fields in a map entry", M, lengthField(24, varintField(1, 1), varintField(3, 1), lengthField(2, "a"))],
    ["entries with no value", M, concat(lengthField(13), lengthField(23))],
    ["an entry with no message", Legacy, lengthField(8, varintField(1, 4))],
    ["a oneof's message twice", M, concat(lengthField(3, varintField(7, 1)), lengthField(3, lengthField(30, "z")))],
    ["two members of a oneof", M, concat(lengthField(3), lengthField(2, "a"))],
    ["a wrapper twice", M, concat(lengthField(8, varintField(1, 5)), lengthField(8))],
    ["a Value with no member", M, lengthField(11, lengthField(1, lengthField(1, "k"), lengthField(2)))],
    ["numbers that a closed enum lacks", Legacy, concat(varintField(5, 2 ** 32 - 3), varintField(7, 9))],
    ["a string of proto2 that is not UTF-8", Legacy, lengthField(2, [0x61, 0xff])],
  ])("%s, under each option", (_, schema, bytes) => {
    const OPTIONS = [{}, { readUnknownFields: false }, { readUnknownFields: undefined }, { writeUnknownFields: false }];
    for (const options of OPTIONS) {
      for (const input of [bytes, Buffer.from(bytes)]) assertAgrees(standIn, schema, input, { options });
    }
  });

  test("bytes are views of the input", () => {
    const input = lengthField(22, [1]);
    const { data } = standIn.fromBinary(M, input);
    input.fill(9);
    expect([...data]).toEqual([9]);
  });

  test("a required field is asked for only by toBinary, and its default does not count", () => {
    const Strict = legacy.getMessage("t.Strict");
    const bytes = concat(varintField(1, 3), lengthField(2));
    const message = standIn.fromBinary(Strict, bytes);
    assertSameObject(message, es.fromBinary(Strict, bytes));
    const error = { name: "EncodeError", code: "missing-required", path: "t.Strict.next.id" };
    expect(() => standIn.toBinary(Strict, message)).toThrow(expect.objectContaining(error));
  });

  test.each([
    ["other forms of numbers", { maybe: "12", count: 2 ** 60, id: 5n, ids: [1, "0x10"], ratio: "1.5" }],
    ["a Date for a double", { ratio: new Date(5) }],
    ["a decimal for a double", { ratio: { valueOf: () => "1.25" } }],
    ["other values for a string and a bool", { late: 5, toJSON$: { case: "yes", value: 1 } }],
    ["what JSON lacks", { config: { a: undefined, b: [undefined, 1n], c: new Date(0), d: Object.create(null) } }],
    ["a case that is no member", { pick: { case: "other", value: 1 } }],
    ["a key that is no field", { other: 1 }],
  ])("toBinary takes %s as protobuf-es does", (_, fields) => {
    const message = { ...es.create(M), ...fields };
    expect(toHex(standIn.toBinary(M, message))).toBe(toHex(es.toBinary(M, message)));
  });

  test("a type with no fields needs no $typeName", () => {
    expect(standIn.toBinary(modern.getMessage("t.Empty"), {})).toEqual(new Uint8Array(0));
  });
});
