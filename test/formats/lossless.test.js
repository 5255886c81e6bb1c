/** What JSON and text would lose in silence is kept, or is an error. */
import { describe, expect, test } from "vitest";
import { EncodeError, parse } from "wiretable";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { binaryToJson } from "wiretable/transcode";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";

const SCHEMA = parse(
  {
    "new.proto": `syntax = "proto3"; import "google/protobuf/struct.proto"; import "google/protobuf/timestamp.proto";
      message Odd { int32 user_id = 1; int32 other = 2 [json_name = "user_id"]; }
      message Holder {
        google.protobuf.Value value = 1; optional google.protobuf.NullValue nothing = 2;
        google.protobuf.Timestamp time = 3; repeated Holder list = 4; map<string, Holder> map = 5;
      }`,
    "old.proto": `syntax = "proto2"; enum Size { LARGE = 3; SMALL = 0; }
      message Old { optional string name = 1; map<string, int32> counts = 2; map<int32, Size> sizes = 3; }`,
  },
  { lenient: true },
);

/** Enough calls for a type to take its warm path. */
function coldAndWarm(check) {
  for (let round = 0; round < 40; round++) check();
}

describe.each(TIERS)("on $name", (tier) => {
  const [Odd, Holder, Old] = ["Odd", "Holder", "Old"].map((name) => typeOn(tier, SCHEMA, name));
  const jsonWriters = (type, message, options) => [
    () => JSON.stringify(toJson(type, message, options)),
    () => toJsonString(type, message, options),
    () => binaryToJson(type, type.encode(message), options),
  ];

  test("a name that is another field's json_name is not written", () => {
    const options = { useProtoFieldName: true };
    for (const write of jsonWriters(Odd, { userId: 1 }, options)) {
      coldAndWarm(() => assertThrows(write, EncodeError, { code: "invalid-value", path: "Odd.userId" }));
    }
    for (const write of jsonWriters(Odd, { userId: 0, other: 2 }, options)) assertSame(write(), '{"other":2}');
    for (const write of jsonWriters(Odd, { userId: 1, other: 2 })) assertSame(write(), '{"userId":1,"user_id":2}');
  });

  const count = (key, value) => lengthField(2, lengthField(1, key), varintField(2, value));

  test("text has the very bytes of a string that is not UTF-8", () => {
    const bytes = concat(lengthField(1, [0x63, 0xe9, 0xc3, 0xa9]), count([0xe8], 2), count([0xe9], 1));
    const entry = (key, value) => `counts {\n  key: "${key}"\n  value: ${value}\n}\n`;
    const text = `name: "c\\351\\303\\251"\n${entry("\\350", 2)}${entry("\\351", 1)}`;
    assertSame(fromText(Old, text).name, "c\udce9é");
    assertSame(toText(Old, Old.decode(bytes)), text);
    assertSame(Old.encode(fromText(Old, text)), bytes);
  });

  test("JSON has U+FFFD for such a byte, unless two keys would become one", () => {
    for (const write of jsonWriters(Old, { name: "\udce9", counts: { "\udce9": 1, a: 2 } })) {
      coldAndWarm(() => assertSame(write(), '{"name":"\ufffd","counts":{"\ufffd":1,"a":2}}'));
    }
    for (const other of ["\udce8", "\ufffd"]) {
      for (const write of jsonWriters(Old, { counts: { "\udce9": 1, [other]: 2 } })) {
        assertThrows(write, EncodeError, { code: "invalid-value", path: "Old.counts" });
      }
    }
  });

  test("an entry with no value takes the first value of its enum", () => {
    assertSame(fromText(Old, "sizes { key: 1 }").sizes, { 1: 3 });
    assertSame(binaryToJson(Old, lengthField(3, varintField(1, 1))), '{"sizes":{"1":"LARGE"}}');
  });

  test("null is the value of a NullValue", () => {
    for (const write of jsonWriters(Holder, { value: { nullValue: null }, nothing: null })) {
      coldAndWarm(() => assertSame(write(), '{"value":null,"nothing":null}'));
    }
    assertSame(fromJsonString(Holder, '{"nothing":null}').nothing, 0);
    expect(fromJson(Holder, { nothing: "OTHER" }, { ignoreUnknownFields: true })).not.toHaveProperty("nothing");
  });

  test.each([
    { stray: 1 },
    { list: [{ stray: 1 }] },
    { map: { a: { stray: 1 } } },
    { time: { stray: 1 } },
    { value: { boolValue: true, stray: 1 } },
  ])("every writer refuses the stray key of %j", (message) => {
    for (const write of [toJson, toJsonString, toText]) {
      coldAndWarm(() => assertThrows(() => write(Holder, message), EncodeError, { code: "unknown-field" }));
    }
  });
});
