/** The options `wellKnown`, `timestamps` and `bytes: "base64"`, held to the message form. */
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError } from "wiretable";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { packAny, structFromJson, structToJson, unpackAny } from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, fromHex, toHex } from "../support/wire.js";
import { CASES, EVENTS, HOLDERS, placesOf } from "./schema.js";

const NATIVE = { wellKnown: "native", timestamps: "date", bytes: "base64" };

/** The type, a native value, and the same as a message. */
const PAIRS = [
  ["Timestamp", new Date(0), {}],
  ["Timestamp", new Date(-1), { seconds: -1, nanos: 999e6 }],
  ["Timestamp", new Date("9999-12-31T23:59:59.999Z"), { seconds: 253402300799, nanos: 999e6 }],
  ["Struct", {}, {}],
  ["Struct", { fields: { a: null } }, { fields: { fields: { structValue: { fields: { a: { nullValue: 0 } } } } } }],
  ["Struct", JSON.parse('{"__proto__":1}'), { fields: new Map([["__proto__", { numberValue: 1 }]]) }],
  ["Value", null, { nullValue: 0 }],
  ["Value", 0, { numberValue: 0 }],
  ["Value", "", { stringValue: "" }],
  ["Value", false, { boolValue: false }],
  ["Value", [], { listValue: {} }],
  ["Value", {}, { structValue: {} }],
  ["ListValue", [null, ["é"]], { values: [{ nullValue: 0 }, { listValue: { values: [{ stringValue: "é" }] } }] }],
  ["FieldMask", [], {}],
  ["FieldMask", ["a_b.c", "d"], { paths: ["a_b.c", "d"] }],
  ["DoubleValue", 0, {}],
  ["FloatValue", 1.5, { value: 1.5 }],
  ["Int32Value", -1, { value: -1 }],
  ["Int64Value", 0n, {}],
  ["UInt32Value", 2 ** 32 - 1, { value: 2 ** 32 - 1 }],
  ["UInt64Value", 2n ** 64n - 1n, { value: 2n ** 64n - 1n }],
  ["BoolValue", false, {}],
  ["StringValue", "", {}],
  ["BytesValue", "", {}],
  ["BytesValue", "AP8=", { value: Uint8Array.of(0, 255) }],
  ["Bytes", "+/8=", Uint8Array.of(251, 255)],
  ["Bytes", "", new Uint8Array()],
];

const WRONG = [
  ["Timestamp", new Date(Number.NaN), "expected a valid time in the years 1 to 9999, got an invalid Date"],
  ["Timestamp", new Date(8e15), "expected a valid time in the years 1 to 9999, got a Date"],
  ["Struct", [], "expected a JSON object, got an Array"],
  ["Struct", Object.create({ toJSON() {} }), "expected a JSON object, got an Object"],
  ["Value", 1n, "expected a JSON value, got 1n"],
  ["Value", new Date(0), "expected a JSON object, got a Date"],
  ["ListValue", {}, "expected an array, got an Object"],
  ["FieldMask", "a,b", 'expected an array of paths, got "a,b"'],
  ["StringValue", { value: "a" }, "expected a string, got an Object"],
  ["Bytes", "not base64!", 'expected base64 text or a Uint8Array, got "not base64!"'],
];

describe.each(TIERS)("$name", (tier) => {
  const on = (name, options) => typeOn(tier, name === "Event" ? EVENTS : HOLDERS, name, options);

  test.each(CASES)("$name", ({ options, value, encoded, error, decodes }) => {
    const Event = on("Event", options);
    if (error) return void assertThrows(() => Event.encode(value), EncodeError);
    expect(toHex(Event.encode(value))).toBe(encoded);
    if (decodes) expect(Event.decode(fromHex(encoded))).toMatchObject(value);
  });

  test.each([{}, { keepCase: true, defaults: false, enums: "name" }])("each type in each place, with %j", (more) => {
    for (const [name, native, message] of PAIRS) {
      const [type, plain] = [on(`In${name}`, { ...NATIVE, ...more }), on(`In${name}`)];
      placesOf(name, native).forEach(([value], index) => {
        const [asMessage] = placesOf(name, message)[index];
        const bytes = plain.encode(asMessage);
        const decoded = more.keepCase ? value : { list: [], map: {}, ...value };
        const [json, text] = [toJsonString(plain, asMessage), toText(plain, asMessage)];
        assertSame(type.encode(value), bytes);
        expect(type.verify(value)).toEqual([]);
        for (const made of [type.decode(bytes), type.create(value), fromJsonString(type, json), fromText(type, text)]) {
          assertSame(made, decoded);
        }
        assertSame(
          [toJsonString(type, value), toJson(type, value), toText(type, value)],
          [json, JSON.parse(json), text],
        );
      });
    }
  });

  test.each(WRONG)("a wrong %s (%#) is an error with its path", (name, wrong, problem) => {
    const type = on(`In${name}`, NATIVE);
    for (const [value, path] of placesOf(name, wrong)) {
      for (const call of [type.encode, type.create, (it) => toJson(type, it), (it) => toText(type, it)]) {
        assertThrows(() => call(value), EncodeError, { code: "invalid-value", message: `${path}: ${problem}` });
      }
      expect(type.verify(value)).toEqual([{ path, message: problem }]);
    }
  });

  test("a path inside JSON has only its keys, and null is no element of any other list", () => {
    assertThrows(() => on("Event", NATIVE).encode({ tags: { a: [1, undefined] } }), EncodeError, {
      path: 'Event.tags["a"][1]',
    });
    for (const name of ["StringValue", "FieldMask", "Struct", "Timestamp"]) {
      const type = on(`In${name}`, NATIVE);
      assertThrows(() => type.encode({ list: [null] }), EncodeError, { path: `In${name}.list[0]` });
      expect(type.encode({ one: null })).toHaveLength(0);
    }
  });

  test("values are converted after merging, and an empty Value is null", () => {
    const [Event, Plain] = [on("Event", NATIVE), on("Event")];
    const bytes = concat(
      Plain.encode({ at: { seconds: 1 }, tags: { fields: { a: {} } }, extra: { boolValue: true } }),
      Plain.encode({ at: { nanos: 2_999_999 }, tags: { fields: { b: { numberValue: 1 } } }, extra: { nullValue: 0 } }),
      fromHex("4a03 0a016b"),
    );
    expect(Event.decode(bytes)).toMatchObject({
      at: new Date(1002),
      tags: { a: null, b: 1 },
      extra: null,
      attributes: { k: null },
    });
  });

  test("a Timestamp that is not valid has no Date", () => {
    const [type, plain] = [on("InTimestamp", NATIVE), on("InTimestamp")];
    for (const time of [{ seconds: 1e15 }, { nanos: -1 }]) {
      for (const [value, path] of placesOf("Timestamp", time)) {
        assertThrows(() => type.decode(plain.encode(value)), DecodeError, { code: "invalid-value", path });
        assertThrows(() => fromText(type, toText(plain, value)), DecodeError, { code: "invalid-value" });
        assertThrows(() => type.create(value), EncodeError, { code: "invalid-value", path });
      }
    }
  });

  test("a wrapper follows int64, and the outermost message stays one", () => {
    const bytes = on("Event").encode({ count: { value: 2n ** 60n } });
    expect(on("Event", { ...NATIVE, int64: "string" }).decode(bytes).count).toBe("1152921504606846976");
    assertThrows(() => on("Event", { ...NATIVE, int64: "number" }).decode(bytes), DecodeError, {
      code: "unsafe-integer",
    });
    const Struct = on("google.protobuf.Struct", NATIVE);
    assertSame(Struct.decode(Struct.encode({ fields: { a: [1] } })), { fields: { a: [1] } });
  });

  test("pick takes a native value whole", () => {
    const bytes = on("Event", NATIVE).encode({ at: new Date(5), tags: { a: 1 }, label: "x" });
    assertSame(on("Event", { ...NATIVE, pick: ["at", "tags"] }).decode(bytes), { at: new Date(5), tags: { a: 1 } });
    assertThrows(() => on("Event", { ...NATIVE, pick: ["at.seconds"] }), TypeError);
  });

  test("values from another realm", () => {
    const source = "({ at: new Date(7), tags: { a: [{ b: 1, c: undefined }] } })";
    const Event = on("Event", NATIVE);
    assertSame(Event.encode(runInNewContext(source)), Event.encode({ at: new Date(7), tags: { a: [{ b: 1 }] } }));
  });

  test("the helpers of wiretable/wkt follow the options", () => {
    const [Event, Note] = [on("Event", NATIVE), typeOn(tier, EVENTS, "Note", NATIVE)];
    const value = { tags: structFromJson(Event, { a: [1], b: undefined }), detail: packAny(Note, { text: "hi" }) };
    const event = Event.decode(Event.encode(value));
    assertSame([event.tags, structToJson(Event, event.tags)], [{ a: [1] }, { a: [1] }]);
    assertSame([event.detail.value, unpackAny(Note, event.detail)], ["CgJoaQ==", { text: "hi" }]);
    assertSame(fromJson(Event, toJson(Event, event)), event);
    assertSame(structFromJson(on("Event"), { b: undefined }), { fields: {} });
  });

  test("structToJson takes the native values that encode takes, and no others", () => {
    const Event = on("Event", NATIVE);
    for (const struct of [new Map([["a", 1]]), { a: 1, b: undefined }])
      assertSame(structToJson(Event, struct), { a: 1 });
    for (const wrong of [[1], new Date(0), null]) assertThrows(() => structToJson(Event, wrong), TypeError);
  });

  test("under the options of the manual's recipe, a message survives JSON and a structured clone", () => {
    const Event = on("Event", { int64: "string", bytes: "base64", wellKnown: "native", unknownFields: "drop" });
    const bytes = on("Event").encode({
      at: { seconds: 1, nanos: 1 },
      tags: { fields: { a: { nullValue: 0 } } },
      extra: { nullValue: 0 },
      detail: { typeUrl: "a/Note", value: Uint8Array.of(10, 1, 255) },
      count: { value: -(2n ** 63n) },
      names: { 1: "a" },
    });
    const event = Event.decode(concat(bytes, fromHex("f80701")));
    for (const copy of [JSON.parse(JSON.stringify(event)), structuredClone(event)]) {
      assertSame(copy, event);
      assertSame(Event.encode(copy), bytes);
    }
  });
});
