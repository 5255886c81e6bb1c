/** `debug_redact`: no error quotes such a value, and the option `redact` hides it. */
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { binaryToJson, binaryToJsonBytes, jsonToBinary } from "wiretable/transcode";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { varintField } from "../support/wire.js";

const imports = ["any", "field_mask", "struct", "timestamp"];
const SCHEMA = parse(`syntax = "proto3";
  ${imports.map((name) => `import "google/protobuf/${name}.proto";`).join("\n")}
  message Login {
    string user = 1;
    bytes key = 2 [debug_redact = true];
    repeated int64 pins = 3 [debug_redact = true];
    map<string, int32> codes = 4 [debug_redact = true];
    Card card = 5 [debug_redact = true];
    Login next = 6;
    google.protobuf.Any detail = 7;
    string word = 8 [debug_redact = true];
    int32 tries = 9;
  }
  message Card {
    int32 number = 1;
    google.protobuf.Any any = 2;
    google.protobuf.Timestamp until = 3;
    google.protobuf.FieldMask mask = 4;
    google.protobuf.Struct notes = 5;
  }`);

/** Every secret below has one of these in it. */
const SECRET = /hunter|4242/;

function expectHidden(call, kind, path) {
  const error = assertThrows(call, kind, { path });
  expect(error.message).toContain("debug_redact");
  expect(error.message).not.toMatch(SECRET);
}

describe.each(TIERS)("on $name", (tier) => {
  const Login = typeOn(tier, SCHEMA, "Login", { int64: "number" });
  const Card = typeOn(tier, SCHEMA, "Card");

  test.each([
    [{ key: "hunter2!" }, "key"],
    [{ pins: [1, "hunter"] }, "pins"],
    [{ codes: { hunter: true } }, "codes"],
    [{ card: "hunter" }, "card"],
    [{ card: { hunter: 1 } }, "card"],
    [{ card: { number: 4242.5 } }, "card"],
    [{ card: { until: "hunter" } }, "card"],
    [{ card: { any: { "@type": "x/hunter" } } }, "card"],
    [{ next: { word: 4242 } }, "next.word"],
    [{ detail: { "@type": "x/Login", key: "hunter2!" } }, "detail.key"],
  ])("a wrong value in %j", (json, path) => {
    expectHidden(() => fromJson(Login, json), DecodeError, `Login.${path}`);
    for (const read of [fromJsonString, jsonToBinary]) {
      expectHidden(() => read(Login, JSON.stringify(json)), DecodeError, `Login.${path}`);
    }
  });

  test("an integer that is too large for a number", () => {
    expectHidden(() => fromJsonString(Login, '{"pins":[424242424242424242]}'), DecodeError, "Login.pins");
    expectHidden(() => fromText(Login, "pins: 424242424242424242"), DecodeError, "Login.pins");
  });

  test.each([
    '{"word":hunter}',
    '{"word":"a"hunter"}',
    '{"word" hunter}',
    '{"codes":{"hunter":}}',
    '{"codes":{"hunter":1,"hunter":2}}',
    '{"next":{"tries":{"word":hunter}',
  ])("the bad syntax of %s", (json) => {
    for (const read of [fromJsonString, jsonToBinary]) expectHidden(() => read(Login, json), DecodeError, "Login");
  });

  test.each([
    ["word: hunter", "Login"],
    ['word: "a"hunter"b"', "Login"],
    ["pins: 1 4242", "Login"],
    ["pins: [1, hunter]", "Login.pins"],
    ["card { hunter: 1 }", "Login.card"],
    ["next { card { number: 4242.5 } }", "Login.next.card"],
    ["card { any { [x/hunter] {} } }", "Login.card"],
    ["detail { [x/Login] { pins: hunter } }", "Login.detail.pins"],
  ])("the text %s", (text, path) => expectHidden(() => fromText(Login, text), DecodeError, path));

  test("bad syntax in an Any, where only its content has a secret", () => {
    expectHidden(() => fromJsonString(Card, '{"any":{"word":hunter,"@type":"x/Login"}}'), DecodeError, "Card");
    expectHidden(() => fromText(Card, 'any { [x/Login] { word: "a" 4242 } }'), DecodeError, "Card");
  });

  test("an error still says what was expected and where, and quotes other fields", () => {
    assertThrows(() => fromJsonString(Login, '{"key":"!"}'), DecodeError, {
      code: "invalid-value",
      message: "Login.key: expected bytes in base64; debug_redact hides the rest (line 1, column 2)",
    });
    expect(() => fromJsonString(Login, '{"tries":"many"}')).toThrow('"many"');
    expect(() => fromText(Login, "usr: 1")).toThrow('"usr"');
    expect(() => fromJsonString(Card, '{"number":many}')).toThrow('"many"');
  });

  test.each([
    { until: { seconds: 424242424242424 } },
    { mask: { paths: ["hunter,"] } },
    { any: { typeUrl: "x/hunter" } },
    { notes: { fields: { hunter: {} } } },
  ])("%j, which has no JSON form", (card) => {
    for (const write of [toJson, toJsonString]) expectHidden(() => write(Login, { card }), EncodeError, "Login.card");
    expectHidden(() => binaryToJson(Login, Login.encode({ card })), EncodeError, "Login.card");
  });

  describe("the option redact", () => {
    const redact = true;
    const packed = { typeUrl: "x/Login", value: Login.encode({ user: "bo", word: "hunter" }) };
    const secrets = { key: Uint8Array.of(1), pins: [4242, 1], codes: { hunter: 1 }, card: {} };
    const login = { user: "ada", ...secrets, next: { word: "", pins: [] }, detail: packed };

    test("in JSON", () => {
      const hidden = "[REDACTED]";
      const detail = { "@type": "x/Login", user: "bo", word: hidden };
      const json = { user: "ada", key: hidden, pins: hidden, codes: hidden, card: hidden, next: {}, detail };
      for (let round = 0; round < 40; round++) assertSame(toJson(Login, login, { redact }), json);
      assertSame(toJsonString(Login, login, { redact, indent: 2 }), JSON.stringify(json, null, 2));
      assertSame(binaryToJson(Login, Login.encode(login), { redact }), JSON.stringify(json));
      const bytes = Login.encode({ word: "hunter" });
      assertSame(Buffer.from(binaryToJsonBytes(Login, bytes, { redact })).toString(), '{"word":"[REDACTED]"}');
      assertSame(binaryToJson(Login, bytes), '{"word":"hunter"}');
    });

    test("in text", () => {
      const hidden = Object.keys(secrets).map((name) => `${name}: [REDACTED]\n`);
      const detail = 'detail {\n  [x/Login] {\n    user: "bo"\n    word: [REDACTED]\n  }\n}\n';
      assertSame(toText(Login, login, { redact }), `user: "ada"\n${hidden.join("")}next {\n}\n${detail}`);
      assertSame(toText(Login, { word: "hunter" }), 'word: "hunter"\n');
    });

    test("in text, hides bytes that it cannot read", () => {
      for (const detail of [
        { ...packed, typeUrl: "x/Other" },
        { ...packed, value: packed.value.subarray(0, -1) },
      ]) {
        const text = `detail {\n  type_url: "${detail.typeUrl}"\n  value: [REDACTED]\n}\n`;
        assertSame(toText(Login, { detail }, { redact }), text);
      }
      assertSame(toText(Login, Login.decode(varintField(8, 4242)), { redact, printUnknownFields: true }), "");
    });

    test("still checks the value", () => {
      for (const write of [toJson, toJsonString, toText]) {
        assertThrows(() => write(Login, { word: 1 }, { redact }), EncodeError, { path: "Login.word" });
      }
    });
  });
});
