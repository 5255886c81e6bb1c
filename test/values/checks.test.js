/** What used to be lost in silence, and the options `unknownKeys` and `deterministic`. */
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { fromJson, toJson, toJsonString } from "wiretable/json";
import { encodeAllDelimited } from "wiretable/stream";
import { fromText } from "wiretable/text";
import { packAny } from "wiretable/wkt";
import { loadBoth } from "../grpc/support.js";
import { assertSame, assertThrows } from "../support/assert.js";
import { protoc, withFiles } from "../support/protoc.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { toHex } from "../support/wire.js";
import { CASES, EVENT_PROTO, EVENTS, HOLDERS, HOLDERS_PROTO, placesOf } from "./schema.js";

const JSON_FORMS = [
  ["Struct", { page: "home" }, 'wellKnown: "native"'],
  ["Value", { page: "home" }, 'wellKnown: "native"'],
  ["Value", "text", 'wellKnown: "native"'],
  ["ListValue", { 0: 1 }, 'wellKnown: "native"'],
  ["Any", { "@type": "a/Absent", x: 1 }, "packAny"],
  ["Any", { "@type": "a/Absent", value: "abcd" }, "packAny"],
];

const MAPS_PROTO = `syntax = "proto3"; message Maps {
  map<string, int32> text = 1; map<sint64, int32> wide = 2; map<uint32, Maps> inner = 3; map<bool, int32> flags = 4; }`;

const KEYS = {
  text: ["😀", "\uffff", "b", "10", "9", "", "ab", "a"],
  wide: [2n ** 62n, 10, -1, 9, -(2n ** 62n)],
  flags: [true, false],
};

const entriesAsText = Object.entries(KEYS)
  .flatMap(([name, keys]) => keys.map((key) => `${name} { key: ${name === "text" ? `"${key}"` : key} value: 1 }`))
  .join(" ");

const IN_ORDER = withFiles({ "m.proto": MAPS_PROTO }, (cwd) =>
  protoc(["--encode=Maps", "--deterministic_output", "m.proto"], {
    cwd,
    input: `inner { key: 4294967295 value { ${entriesAsText} } } inner { key: 1 value {} }`,
  }),
);

describe.each(TIERS)("$name", (tier) => {
  const on = (name, options) => typeOn(tier, HOLDERS, name, options);

  test("a Date is a Timestamp in every place, and no other message", () => {
    const [type, time] = [on("InTimestamp"), { seconds: -2n, nanos: 500e6 }];
    placesOf("Timestamp", new Date(-1500)).forEach(([value], index) => {
      const [asMessage] = placesOf("Timestamp", time)[index];
      for (const call of [type.encode, type.create, (it) => toJsonString(type, it)]) {
        assertSame(call(value), call(asMessage));
      }
    });
    const Timestamp = on("google.protobuf.Timestamp");
    assertSame(Timestamp.encode(new Date(-1500)), Timestamp.encode(time));
    for (const name of ["Point", "Struct", "Any"]) {
      for (const [value, path] of placesOf(name, new Date(0))) {
        assertThrows(() => on(`In${name}`).encode(value), EncodeError, { path });
      }
    }
  });

  test.each(JSON_FORMS)("JSON for a %s (%#) is an error that names the remedy", (name, json, remedy) => {
    const type = on(`In${name}`, { bytes: "base64" });
    for (const [value, path] of placesOf(name, json)) {
      for (const call of [
        type.encode,
        type.create,
        (it) => toJson(type, it),
        (it) => encodeAllDelimited(type, [it, it]),
      ]) {
        expect(assertThrows(() => call(value), EncodeError, { path }).message).toContain(remedy);
      }
      expect(type.verify(value)).toEqual([{ path, message: expect.stringContaining(remedy) }]);
    }
    assertThrows(() => on(`google.protobuf.${name}`).encode(json), EncodeError);
  });

  test("an empty object, and one with a field among other keys, are still messages", () => {
    class Held {
      stored = { a: {} };
      get fields() {
        return this.stored;
      }
    }
    const Lax = on("InStruct", { unknownKeys: "ignore" });
    for (const one of [{ $typeName: "x", fields: { a: {} } }, new Held()]) {
      expect(toHex(Lax.encode({ one }))).toBe("0a070a050a01611200");
    }
    expect(toHex(on("InStruct").encode({ one: new Held() }))).toBe("0a070a050a01611200");
    for (const name of ["Struct", "Value", "ListValue", "Any"]) {
      expect(toHex(on(`In${name}`).encode({ one: {} }))).toBe("0a00");
    }
  });

  test.runIf(tier.options)("the same holds in wiretable/grpc", () => {
    const { serialize } = loadBoth(tier, EVENT_PROTO).ours.Event;
    for (const { value, encoded, error } of CASES.filter(({ grpc }) => grpc)) {
      if (error) expect(assertThrows(() => serialize(value), EncodeError).message).toContain("stringValue");
      else expect(toHex(serialize(value))).toBe(encoded);
    }
    expect(toHex(serialize({ detail: { "@type": "a/Note", text: "hi" } }))).toBe("220e0a06612f4e6f746512040a026869");
    const { ours } = loadBoth(tier, HOLDERS_PROTO);
    for (const [name, wrong] of [...JSON_FORMS, ["Point", new Date(0)], ["Timestamp", new Date(Number.NaN)]]) {
      for (const [value, path] of placesOf(name, wrong).slice(0, 4)) {
        assertThrows(() => ours[`In${name}`].serialize(value), EncodeError, { path });
      }
    }
  });

  test.runIf(tier.options).each([
    ["Struct", new Map([["page", "home"]])],
    ["Value", new Map([["page", "home"]])],
    ["Value", [1]],
    ["ListValue", [1]],
  ])("in wiretable/grpc, a Map or an array is no %s (%#)", (name, json) => {
    const { serialize } = loadBoth(tier, HOLDERS_PROTO).ours[`In${name}`];
    for (const [value, path] of placesOf(name, json).slice(0, 4)) {
      expect(assertThrows(() => serialize(value), EncodeError, { path }).message).toContain("stringValue");
    }
  });

  test('unknownKeys: "error" names the key and the nearest field', () => {
    const type = on("InPoint", { unknownKeys: "error" });
    for (const [value, path] of placesOf("Point", { x: 1, X: 2 })) {
      for (const call of [type.encode, type.create, (it) => toJson(type, it)]) {
        assertThrows(() => call(value), EncodeError, {
          code: "unknown-field",
          message: `${path}.X: no such field; did you mean "x"?`,
        });
      }
      expect(on("InPoint", { unknownKeys: "ignore" }).encode(value).length).toBeGreaterThan(0);
    }
    for (const [value] of placesOf("Point", { x: 1 }))
      assertSame(type.encode(value), on("InPoint", { unknownKeys: "ignore" }).encode(value));
    const Event = typeOn(tier, EVENTS, "Event", { unknownKeys: "error" });
    expect(() => Event.encode({ note: { txet: "" } })).toThrow('Event.note.txet: no such field; did you mean "text"?');
    expect(Event.encode({ at: new Date(0), detail: packAny(EVENTS.message("Note"), {}) })).toHaveLength(30);
  });

  test("deterministic writes maps as protoc does", () => {
    const Maps = typeOn(tier, parse(MAPS_PROTO), "Maps", { deterministic: true });
    for (const mapOf of [(entries) => new Map(entries), Object.fromEntries]) {
      const maps = Object.entries(KEYS).map(([name, keys]) => [name, mapOf(keys.map((key) => [key, 1]))]);
      const inner = mapOf([
        [2 ** 32 - 1, Object.fromEntries(maps)],
        [1, {}],
      ]);
      expect(toHex(Maps.encode({ inner }))).toBe(toHex(IN_ORDER));
    }
    assertThrows(() => Maps.encode({ wide: { one: 1 } }), EncodeError, { path: 'Maps.wide["one"]' });
    assertThrows(() => Maps.encode({ wide: [] }), EncodeError, { path: "Maps.wide" });
  });

  test("deterministic orders a key with a lone surrogate as it is written", () => {
    const Maps = typeOn(tier, parse(MAPS_PROTO), "Maps", { deterministic: true });
    const text = { "\ud800": 1, "\ue000": 2, "\udc00": 3, "😀": 4 };
    const inOrder = { "\ue000": 2, "\ufffd": 3, "😀": 4 };
    assertSame(Maps.encode({ text }), parse(MAPS_PROTO).message("Maps").encode({ text: inOrder }));
  });

  test("an Any is looked up in the option types, and among the built-in types", () => {
    const Event = typeOn(tier, EVENTS, "Event");
    const json = { detail: { "@type": "a/Point", x: 1 } };
    expect(assertThrows(() => fromJson(Event, json), DecodeError).message).toContain("the option types");
    for (const types of [[HOLDERS], [EVENTS, on("Point")]]) {
      const event = fromJson(Event, json, { types });
      assertSame(fromText(Event, "detail { [a/Point] { x: 1 } }", { types }), event);
      assertSame(toJson(Event, event, { types }), json);
      assertThrows(() => toJson(Event, event), EncodeError);
    }
    const builtIn = { detail: { "@type": "a/google.protobuf.Duration", value: "1s" } };
    assertSame(toJson(Event, fromJson(Event, builtIn)), builtIn);
    assertThrows(() => toJson(Event, {}, { types: ["Point"] }), TypeError);
  });
});
