/** `wiretable/transcode` on each tier: what the transcoder must take, what it may decline, and its arguments. */
import { describe, expect, test } from "vitest";
import { DecodeError } from "wiretable";
import { assertSame, assertThrows } from "../support/assert.js";
import { times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, fixed32Field, fixed64Field, groupField, lengthField, nest, varintField } from "../support/wire.js";
import { compareFromJson, compareToJson } from "./compare.js";
import * as library from "./library.js";
import { watchTranscoder } from "./watch.js";

const { binaryToJson, binaryToJsonBytes, jsonToBinary, parse } = library;
const watch = watchTranscoder();

const imports = ["any", "duration", "field_mask", "struct", "timestamp", "wrappers"];
const SCHEMA = parse(`edition = "2023";
  ${imports.map((name) => `import "google/protobuf/${name}.proto";`).join("\n")}
  enum Closed { option features.enum_type = CLOSED; ZERO = 0; ONE = 1; }
  message M {
    int32 small_number = 1 [features.field_presence = IMPLICIT];
    string text = 2 [json_name = "té\\"xt"];
    repeated sint64 longs = 3;
    map<string, int32> by_name = 4;
    map<int64, M> by_number = 5;
    oneof choice { M child = 6; bool flag = 7; }
    repeated Closed closed = 8;
    google.protobuf.Timestamp time = 9;
    google.protobuf.Duration span = 10;
    google.protobuf.FieldMask mask = 11;
    google.protobuf.Value value = 12;
    google.protobuf.UInt64Value boxed = 13;
    google.protobuf.Any any = 14;
    double real = 15;
  }`);

const named = (key, value) => lengthField(4, lengthField(1, key), varintField(2, value));
const numbered = (key) => lengthField(5, varintField(1, key));
const UNKNOWN = concat(varintField(90, 1), fixed32Field(1, 1), fixed64Field(91, 1n), groupField(92, lengthField(1)));

// biome-ignore format: a table reads best with a row to a line
const TAKEN_BINARY = [
  ["no bytes", concat(), "{}"],
  ["fields in reverse", concat(varintField(7, 0), varintField(3, 1), varintField(1, 5)), '{"smallNumber":5,"longs":["-1"],"flag":false}'],
  ["a list in parts", concat(varintField(3, 2), varintField(1, 1), lengthField(3, [4, 6]), lengthField(3)), '{"smallNumber":1,"longs":["1","2","3"]}'],
  ["a later value, which is zero", concat(varintField(1, 5), lengthField(2, "é"), varintField(1, 2 ** 32)), '{"té\\"xt":"é"}'],
  ["unknown fields", concat(UNKNOWN, varintField(3, 2), UNKNOWN, varintField(3, 4), lengthField(9, UNKNOWN)), '{"longs":["1","2"],"time":"1970-01-01T00:00:00Z"}'],
  ["numbers that a closed enum lacks", concat(lengthField(8, [7, 1, 9]), varintField(8, 5)), '{"closed":["ONE"]}'],
  ["only such numbers", lengthField(8, [7]), "{}"],
  ["keys that are array indexes", concat(...["b", "4294967295", "4294967294", "01", "1", "a"].map(named)), '{"byName":{"1":4,"4294967294":2,"b":0,"4294967295":1,"01":3,"a":5}}'],
  ["integer keys", concat(...[-1, 2 ** 40, 7, 0].map(numbered)), '{"byNumber":{"0":{},"7":{},"-1":{},"1099511627776":{}}}'],
  ["an entry in reverse, and an empty one", concat(lengthField(4, varintField(2, 1), lengthField(1, "a")), lengthField(4)), '{"byName":{"a":1,"":0}}'],
  ["a mask", lengthField(11, lengthField(1, "a_b.c"), lengthField(1, "d")), '{"mask":"aB.c,d"}'],
  ["an empty wrapper", lengthField(13), '{"boxed":"0"}'],
];

// biome-ignore format: a table reads best with a row to a line
const DECLINED_BINARY = [
  ["a message in parts", concat(lengthField(6, varintField(1, 1)), lengthField(6, varintField(7, 1))), '{"child":{"smallNumber":1,"flag":true}}'],
  ["two members of a oneof", concat(varintField(7, 1), lengthField(6)), '{"child":{}}'],
  ["a repeated key", concat(named("a", 1), named("b", 2), named("a", 3)), '{"byName":{"a":3,"b":2}}'],
  ["a repeated key among many", concat(...times(40, (n) => named(`k${n % 39}`, 0))), JSON.stringify({ byName: Object.fromEntries(times(39, (n) => [`k${n}`, 0])) })],
  ["an Any", lengthField(14, lengthField(1, "x/M"), lengthField(2, varintField(1, 1))), '{"any":{"@type":"x/M","smallNumber":1}}'],
];

// biome-ignore format: a table reads best with a row to a line
const TAKEN_JSON = [
  ["keys in any order, under both names", '{"flag":true,"longs":[1],"small_number":"5"}', concat(varintField(1, 5), lengthField(3, [2]), varintField(7, 1))],
  ["white space and a byte order mark", '\ufeff\r\n{\t"smallNumber" : 1e1 ,\r\n "longs" : [ ] }\r\n', varintField(1, 10)],
  ["escapes", '{"\\u0074ext":"\\ud83d\\ude00\\/\\n\ufffd"}', lengthField(2, "😀/\n\ufffd")],
  ["nulls", '{"child":null,"flag":false,"byName":null,"value":null}', concat(varintField(7, 0), lengthField(12, varintField(1, 0)))],
  ["a bare integer past 2^53", '{"boxed":18446744073709551615}', lengthField(13, varintField(1, -1))],
  ["keys that are array indexes", '{"byName":{"b":1,"10":2,"9":3}}', concat(named("9", 3), named("10", 2), named("b", 1))],
  ["a time with an offset", '{"time":"1970-01-01T01:00:01.5+01:00"}', lengthField(9, varintField(1, 1), varintField(2, 5e8))],
  ["a negative duration", '{"span":"-0.000000001s"}', lengthField(10, varintField(2, -1))],
  ["a mask", '{"mask":"aB.c,d"}', lengthField(11, lengthField(1, "a_b.c"), lengthField(1, "d"))],
];

// biome-ignore format: a table reads best with a row to a line
const BAD_JSON = [
  "", "{", "{} x", '{"smallNumber":1,}', '{"smallNumber":1,"smallNumber":1}', '{"smallNumber":null,"small_number":1}',
  '{"flag":true,"child":{}}', '{"byName":{"a":1,"\\u0061":1}}', '{"byNumber":{"1":{},"01":{}}}', '{"text":"\ud800"}',
  '{"text":"\\ud800"}', '{"other":1}', '{"longs":[null]}', '{"closed":[2]}', '{"real":1e999}', '{"smallNumber":1.5}', "{}\0",
];

describe.each(TIERS)("$name", (tier) => {
  const typeWith = (options) => typeOn(tier, SCHEMA, "M", options);
  const M = typeWith();

  /** Returns the result, and sees that the transcoder took both calls of `compare`, unless the options forbid WebAssembly. */
  function taken(compare, type, input, options) {
    const before = watch.taken;
    const { result } = compare(library, type, input, options);
    expect(watch.taken - before).toBe(tier.options?.engine === "js" ? 0 : 2);
    return result;
  }

  test.each(TAKEN_BINARY)("to JSON: %s", (_, bytes, json) => {
    expect(taken(compareToJson, M, bytes)).toBe(json);
    expect(taken(compareToJson, M, bytes, { indent: 3 })).toBe(JSON.stringify(JSON.parse(json), null, 3));
  });

  test.each(DECLINED_BINARY)("to JSON, in two steps: %s", (_, bytes, json) => {
    expect(compareToJson(library, M, bytes).result).toBe(json);
  });

  test.each(TAKEN_JSON)("from JSON: %s", (_, json, bytes) => assertSame(taken(compareFromJson, M, json), bytes));

  test.each(BAD_JSON)("%j is the same error", (json) => {
    expect(compareFromJson(library, M, json).name).toBe("DecodeError");
  });

  test("any JSON goes through a Value", () => {
    const json = '{"value":{"1":null,"a":[1.5,-0,"NaN",true,[],{}],"":{"b":[[null]]}}}';
    expect(taken(compareToJson, M, taken(compareFromJson, M, json))).toBe(json);
  });

  test("ignoreUnknownFields passes over keys and enum values, but not over bad JSON", () => {
    const options = { ignoreUnknownFields: true };
    const json = '{"x":{"y":[1e999,"\\n",null,{}]},"closed":["TWO",1,2],"z":false}';
    assertSame(taken(compareFromJson, M, json, options), lengthField(8, [1]));
    for (const bad of ['{"x":1,"x":1}', '{"x":[{"y":1,"y":1}]}', '{"x":[1,]}', '{"x":01}']) {
      expect(compareFromJson(library, M, bad, options).code).toBe("invalid-syntax");
    }
  });

  test("deterministic sorts the entries of maps", () => {
    const json = '{"byName":{"😀":0,"\uffff":1,"9":2,"10":3,"":4},"byNumber":{"1":{},"-1":{}}}';
    const names = [named("", 4), named("10", 3), named("9", 2), named("\uffff", 1), named("😀", 0)];
    const numbers = [-1, 1].map((key) => lengthField(5, varintField(1, key), lengthField(2)));
    assertSame(taken(compareFromJson, typeWith({ deterministic: true }), json), concat(...names, ...numbers));
  });

  test("options that only shape objects have no effect, even on what is declined", () => {
    const shaped = typeWith({
      int64: "number",
      timestamps: "date",
      wellKnown: "native",
      enums: "name",
      typedArrays: true,
    });
    for (const rest of ["", ',"any":{}']) {
      const json = `{"longs":["9007199254740993"],"time":"1970-01-01T00:00:00.000000001Z"${rest}}`;
      assertSame(jsonToBinary(shaped, json), jsonToBinary(M, json));
      expect(binaryToJson(shaped, jsonToBinary(M, json))).toBe(json);
    }
  });

  test("pick leaves fields out of the JSON, and none out of the bytes", () => {
    const picking = typeWith({ pick: ["flag"] });
    const bytes = taken(compareFromJson, picking, '{"smallNumber":1,"flag":true}');
    expect(compareToJson(library, picking, bytes).result).toBe('{"flag":true}');
  });

  test("an entry that has no value takes the first value of its enum, and a whole one is taken", () => {
    const text = 'syntax = "proto2"; enum E { ONE = 1; } message M { map<int32, E> by_number = 1; }';
    const type = typeOn(tier, parse(text, { lenient: true }), "M");
    const valueless = lengthField(1, varintField(1, 5));
    expect(compareToJson(library, type, valueless).result).toBe('{"byNumber":{"5":"ONE"}}');
    const whole = lengthField(1, varintField(1, 5), varintField(2, 1));
    expect(taken(compareToJson, type, whole)).toBe('{"byNumber":{"5":"ONE"}}');
  });

  test("the content of an Any is looked up in the option types", () => {
    const types = [parse('syntax = "proto3"; message Other { int32 n = 1; }')];
    const json = '{"any":{"@type":"x/Other","n":1}}';
    const { result } = compareFromJson(library, M, json, { types });
    expect(compareToJson(library, M, result, { types }).result).toBe(json);
    expect(compareToJson(library, M, result).message).toMatch(/the option types/);
  });

  test("each limit holds at just the same point", () => {
    const json =
      '{"longs":["1","2"],"byNumber":{"1":{"child":{"byName":{"a":1}}}},"time":"2000-01-01T00:00:00Z","mask":"a"}';
    const bytes = concat(jsonToBinary(M, json), UNKNOWN);
    const ranges = {
      maxDepth: times(6, (n) => n),
      maxBytes: times(json.length + 1, (n) => n),
      maxDecodedBytes: times(75, (n) => n * 80),
    };
    for (const [name, values] of Object.entries(ranges)) {
      const types = values.map((value) => typeWith({ [name]: value }));
      for (const [compare, input] of [
        [compareToJson, bytes],
        [compareFromJson, json],
      ]) {
        const codes = types.map((type) => compare(library, type, input).code);
        expect([codes[0], codes.at(-1)]).toEqual([expect.stringMatching(/^max-/), undefined]);
      }
    }
  });

  test("messages nest as deep as maxDepth allows", () => {
    const deep = (levels) => nest(levels, (inner) => lengthField(6, inner), concat());
    assertSame(taken(compareFromJson, M, taken(compareToJson, M, deep(100), { indent: 10 })), deep(100));
    expect(compareToJson(library, M, deep(101)).code).toBe("max-depth");
    expect(compareToJson(library, typeWith({ maxDepth: 500 }), deep(500)).result).toHaveLength(5002);
  });

  test("it takes any view of bytes, and throws a TypeError for anything else", () => {
    const { buffer } = concat([0xff], varintField(1, 1));
    expect(binaryToJson(M, new DataView(buffer, 1))).toBe('{"smallNumber":1}');
    assertSame(binaryToJsonBytes(M, buffer.slice(1)), concat('{"smallNumber":1}'));
    assertSame(jsonToBinary(M, concat('{"smallNumber":1}').buffer), varintField(1, 1));
    expect(() => binaryToJson(M, "08")).toThrow(/^expected a Uint8Array/);
    expect(() => jsonToBinary(M, {})).toThrow(new TypeError("jsonToBinary takes a string or its UTF-8, got Object"));
    expect(() => jsonToBinary(SCHEMA, "{}")).toThrow(/^expected a message type/);
    expect(() => binaryToJsonBytes(M, concat(), { indent: 11 })).toThrow(/^option "indent"/);
    assertThrows(() => jsonToBinary(M, Buffer.from("\ufeff{}", "utf16le")), DecodeError, { code: "invalid-utf8" });
  });

  test("an array whose buffer was transferred is empty", () => {
    const bytes = concat("{}");
    structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
    expect(binaryToJson(M, bytes)).toBe("{}");
    assertThrows(() => jsonToBinary(M, bytes), DecodeError, { code: "invalid-syntax" });
  });

  test("a result owns its buffer", () => {
    const [json, bytes] = [binaryToJsonBytes(M, varintField(1, 1)), jsonToBinary(M, '{"smallNumber":2}')];
    jsonToBinary(M, '{"smallNumber":3}');
    assertSame(concat(json.buffer, bytes.buffer), concat('{"smallNumber":1}', varintField(1, 2)));
  });
});

test("a schema's own copy of a well-known type is read by its own numbers and labels", () => {
  const schema = parse(`syntax = "proto2"; package google.protobuf;
    message Duration { optional int64 seconds = 3; optional int32 nanos = 4; }
    message Int32Value { optional int32 value = 1 [default = 7]; }`);
  const [Duration, Int32Value] = ["Duration", "Int32Value"].map((name) => schema.message(`google.protobuf.${name}`));
  assertSame(compareFromJson(library, Duration, '"1s"').result, concat(varintField(3, 1), varintField(4, 0)));
  expect(compareToJson(library, Int32Value, concat()).result).toBe("7");
});

test("large messages grow the memory in proportion, in any order of keys", () => {
  const M = SCHEMA.message("M");
  const keys = times(100_000, (n) => `${(n * 7919) % 100_000}${n % 3 ? "" : "é"}`);
  const bytes = concat(...keys.map(named), lengthField(2, "語\n".repeat(2_000_000)));
  const { taken } = watch;
  const json = compareToJson(library, M, bytes).result;
  expect(watch.memory.buffer.byteLength).toBeLessThan((bytes.length + Buffer.byteLength(json)) * 3);
  compareFromJson(library, M, json);
  expect(watch.taken - taken).toBe(4);
  expect(binaryToJson(M, varintField(1, 1))).toBe('{"smallNumber":1}');
});
