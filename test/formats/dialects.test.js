/** JSON as other producers write it: OTLP's hex ids, Go's `Empty` in an `Any`, and masks in the wrong spelling. */
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { binaryToJson, binaryToJsonBytes, jsonToBinary } from "wiretable/transcode";
import { assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { fromHex } from "../support/wire.js";

const schema = parse(`syntax = "proto3"; import "google/protobuf/any.proto"; import "google/protobuf/field_mask.proto";
  message Span { bytes trace_id = 1; bytes other = 2; repeated Span links = 3; repeated bytes span_id = 4; string name = 5; }
  message Note { google.protobuf.Any detail = 1; google.protobuf.FieldMask mask = 2; }`);

const HEX = { hexBytes: ["trace_id", "spanId", "name"] };
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)).toString("hex");
const JSON_SPAN = { traceId: EVERY_BYTE, other: "AQI=", links: [{ traceId: "00ff" }], spanId: ["0a", ""], name: "n" };
const TEXT = JSON.stringify(JSON_SPAN);

describe.each(TIERS)("$name", (tier) => {
  const [Span, Note] = ["Span", "Note"].map((name) => typeOn(tier, schema, name));
  const span = Span.create({
    ...{ traceId: fromHex(EVERY_BYTE), other: fromHex("0102"), links: [{ traceId: fromHex("00ff") }] },
    ...{ spanId: [fromHex("0a"), fromHex("")], name: "n" },
  });

  test("hexBytes holds for the bytes fields of those names, at any depth", () => {
    expect([toJsonString(Span, span, HEX), toJson(Span, span, HEX)]).toEqual([TEXT, JSON_SPAN]);
    expect([fromJsonString(Span, TEXT, HEX), fromJson(Span, JSON_SPAN, HEX)]).toEqual([span, span]);
    expect(fromJson(Span, { traceId: "AbCd" }, HEX).traceId).toEqual(fromHex("abcd"));
    expect(toJson(Span, span).links).toEqual([{ traceId: "AP8=" }]);
  });

  test("and in the transcoder, and inside an Any", () => {
    const bytes = Span.encode(span);
    expect([binaryToJson(Span, bytes, HEX), `${Buffer.from(binaryToJsonBytes(Span, bytes, HEX))}`]).toEqual([
      TEXT,
      TEXT,
    ]);
    expect([jsonToBinary(Span, TEXT, HEX), jsonToBinary(Span, Buffer.from(TEXT), HEX)]).toEqual([bytes, bytes]);
    const json = { detail: { "@type": "t/Span", ...JSON_SPAN } };
    expect(fromJson(Note, json, HEX).detail.value).toEqual(bytes);
    expect(toJson(Note, fromJson(Note, json, HEX), HEX)).toEqual(json);
  });

  test("what is not hex is refused", () => {
    for (const traceId of ["abc", "0x12", "AP8=", " 1", "-1", 12]) {
      const { message } = assertThrows(() => fromJson(Span, { traceId }, HEX), DecodeError, { path: "Span.traceId" });
      expect(message).toContain("expected bytes in hex");
    }
    for (const hexBytes of ["trace_id", [1]]) assertThrows(() => toJson(Span, {}, { hexBytes }), TypeError);
  });

  test('an Any that holds Empty may have "value": {}', () => {
    const typeUrl = "t/google.protobuf.Empty";
    const read = (rest) => fromJsonString(Note, JSON.stringify({ detail: { "@type": typeUrl, ...rest } }));
    for (const rest of [{}, { value: {} }]) expect(read(rest).detail).toEqual({ typeUrl, value: new Uint8Array() });
    expect(toJson(Note, read({ value: {} }))).toEqual({ detail: { "@type": typeUrl } });
    for (const rest of [{ value: 1 }, { value: { a: 1 } }, { value: {}, a: 1 }])
      assertThrows(() => read(rest), DecodeError);
  });

  test("a mask path in camel case is given its spelling, if it has one", () => {
    const problemOf = (path) =>
      assertThrows(() => toJsonString(Note, { mask: { paths: [path] } }), EncodeError).message;
    expect(problemOf("frontDoor.maxHeight")).toMatch(/did you mean "front_door.max_height"\?$/);
    for (const path of ["a_1", "labels.`App/name`"]) expect(problemOf(path)).toMatch(/has no JSON form$/);
  });
});
