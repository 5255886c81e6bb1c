/** What the exports of a compiled module can do. */
import * as rows from "@wiretable/runtime/descriptor/rows";
import * as schemas from "@wiretable/runtime/schema";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DecodeError, EncodeError, parse, whichOneof } from "wiretable";
import { withOptions } from "wiretable/compiled";
import { encodeConfluent } from "wiretable/confluent";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { applyMask, clone, diff, equals, merge, propertyOf } from "wiretable/message";
import {
  decodeAllDelimited,
  decodeDelimited,
  decodeDelimitedBatches,
  encodeAllDelimited,
  encodeDelimited,
} from "wiretable/stream";
import { fromText, toText } from "wiretable/text";
import { binaryToJson, binaryToJsonBytes, jsonToBinary } from "wiretable/transcode";
import { packAny, structFromJson, structToJson, unpackAny } from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { evaluationsIn, load, sourceOf } from "./load.js";
import { compiledOn, MODULE_TIERS } from "./tiers.js";

const SCHEMA = parse(`syntax = "proto3";
  package post;
  import "google/protobuf/any.proto";
  import "google/protobuf/struct.proto";
  import "google/protobuf/timestamp.proto";
  enum Speed { option allow_alias = true; SLOW = 0; FAST = 1; QUICK = 1; }
  message Letter {
    int64 letter_id = 1;
    oneof to { string name = 2; int32 box = 3; }
    google.protobuf.Any enclosed = 4;
    google.protobuf.Struct notes = 5;
    google.protobuf.Timestamp sent = 6;
    Letter reply = 7;
    Speed speed = 8;
  }
  message Coin { int32 cents = 1; }`);

const ANY = parse('import "google/protobuf/any.proto";').message("google.protobuf.Any");

const SOURCE = sourceOf(SCHEMA);

describe.each(MODULE_TIERS)("$name", (tier) => {
  const post = load(sourceOf(SCHEMA, tier.options));
  const Letter = compiledOn(tier, post.Letter);

  test("the formats and the well-known types work, and an Any finds a type that no field has", () => {
    const json = {
      letterId: "7",
      box: 3,
      enclosed: { "@type": "type.googleapis.com/post.Coin", cents: 50 },
      notes: { urgent: true },
      sent: "1970-01-01T00:01:00Z",
    };
    const letter = Letter.decode(Letter.encode(fromJson(Letter, json)));
    expect(toJson(Letter, letter)).toEqual(json);
    expect(fromText(Letter, "enclosed { [type.googleapis.com/post.Coin] { cents: 50 } }").enclosed).toEqual(
      letter.enclosed,
    );
    assertSame(fromText(Letter, toText(Letter, letter)), letter);
    expect(whichOneof(Letter, letter, "to")).toBe("box");
    expect(unpackAny(post.Coin, letter.enclosed)).toEqual({ cents: 50 });
    expect(packAny(post.Coin, { cents: 50 })).toEqual(letter.enclosed);
    expect(structFromJson(Letter, json.notes)).toEqual(letter.notes);
  });

  test("limits hold, and do not change the tier", () => {
    const evaluations = evaluationsIn(() => {
      const deep = { reply: { reply: { name: "long enough to pass the decoder for tiny messages" } } };
      const bytes = Letter.encode(deep);
      for (const [options, code] of [
        [{ maxDepth: 1 }, "max-depth"],
        [{ maxBytes: 10 }, "max-bytes"],
      ]) {
        assertThrows(() => compiledOn(tier, post.Letter, options).decode(bytes), DecodeError, { code });
        assertThrows(() => compiledOn(tier, post.Letter, options).encode(deep), EncodeError, { code });
      }
      const Frugal = compiledOn(tier, post.Letter, { maxDecodedBytes: 10 });
      assertThrows(() => Frugal.decode(Uint8Array.of(8, 1)), DecodeError, { code: "max-decoded-bytes" });
    });
    expect(evaluations > 0).toBe(!!tier.evaluates);
  });

  test("options that change the code give the messages of a run-time type", () => {
    const bytes = Letter.encode({ letterId: 7, speed: "FAST", reply: { name: "a", letterId: 8 } });
    for (const options of [{ pick: ["reply.name"] }, { int64: "string", enums: "name" }, { defaults: false }]) {
      const expected = SCHEMA.message("post.Letter", options).decode(bytes);
      assertSame(withOptions(Letter, options).decode(bytes), expected);
    }
  });
});

test("an export is a whole message type, whose methods work detached", async () => {
  const { Coin } = load(SOURCE);
  expect(Object.keys(Coin).sort()).toEqual(Object.keys(SCHEMA.message("post.Coin")).sort());
  const { decode, encode, encodeInto, byteLength, create, verify } = Coin;
  const target = new Uint8Array(3);
  expect([{ cents: 1 }, {}].map(encode).map(decode)).toEqual([{ cents: 1 }, { cents: 0 }]);
  expect([encodeInto({ cents: 5 }, target, 1), ...target]).toEqual([2, 0, 8, 5]);
  expect([byteLength({ cents: 300 }), create(), verify({ cent: 1 }).length]).toEqual([3, { cents: 0 }, 1]);
  expect(toJson(Coin, { cents: 2 })).toEqual({ cents: 2 });

  const coins = [];
  for await (const coin of decodeDelimited(Coin, [encodeDelimited(Coin, { cents: 9 })])) coins.push(coin);
  expect(coins).toEqual([{ cents: 9 }]);
});

test("a good message unpacks no rows, and nothing is linked until $schema is used", () => {
  const [unpack, link] = [vi.spyOn(rows, "unpackRows"), vi.spyOn(schemas, "linkProtos")];
  onTestFinished(() => vi.restoreAllMocks());
  const { Coin, $schema } = load(SOURCE);
  expect(Coin.decode(Coin.encode({ cents: 5 }))).toEqual({ cents: 5 });
  expect(unpack).not.toHaveBeenCalled();
  expect(toJson(Coin, { cents: 5 })).toEqual({ cents: 5 });
  expect([unpack.mock.calls.length, link.mock.calls.length]).toEqual([1, 0]);
  expect($schema.message("post.Coin")).toBe($schema.message("post.Coin"));
  expect(link).toHaveBeenCalledOnce();
});

test("every type has its full name as typeName", () => {
  const generated = [{}, { lean: true }, { engine: "wasm" }].map((options) => load(sourceOf(SCHEMA, options)).Coin);
  const types = [SCHEMA.message("post.Coin"), ...generated].flatMap((type) => [
    type,
    withOptions(type, { int64: "string" }),
  ]);
  expect(types.map(({ typeName }) => typeName)).toEqual(Array(8).fill("post.Coin"));
});

test("an enum has its values in the form that messages hold", () => {
  expect(load(SOURCE).Speed).toEqual({ SLOW: 0, FAST: 1, QUICK: 1 });
  const { Speed, Letter } = load(sourceOf(SCHEMA, { enums: "name" }));
  expect(Speed).toEqual({ SLOW: "SLOW", FAST: "FAST", QUICK: "FAST" });
  expect(Letter.decode(Letter.encode({ speed: "QUICK" })).speed).toBe(Speed.QUICK);
  expect(Object.isFrozen(Speed)).toBe(true);
});

test("withOptions keeps the module's options, gives the same type again, and refuses what is no option", () => {
  const { Letter } = load(sourceOf(SCHEMA, { keepCase: true }));
  const Limited = withOptions(Letter, { maxBytes: 4, keepCase: undefined });
  expect(Limited.decode(Uint8Array.of(8, 1))).toEqual({ letter_id: 1n, speed: 0 });
  expect(withOptions(Letter, { maxBytes: 4 })).toBe(Limited);
  assertThrows(() => withOptions(Limited, { maxDepth: 3 }).encode({ name: "long" }), EncodeError, {
    code: "max-bytes",
  });
  for (const wrong of [{ maxByte: undefined }, { maxBytes: -1 }, null]) {
    assertThrows(() => withOptions(Letter, wrong), TypeError);
  }
  assertThrows(() => withOptions({}, {}), TypeError);
});

describe("a lean type", () => {
  const lean = load(sourceOf(SCHEMA, { lean: true }));
  const loaded = { Letter: SCHEMA.message("post.Letter"), Coin: SCHEMA.message("post.Coin") };
  const json = { letterId: "7", box: 3, enclosed: { "@type": "x/post.Coin", cents: 50 }, notes: { urgent: true } };
  const letter = fromJson(loaded.Letter, json);
  const [bytes, frames] = [loaded.Letter.encode(letter), encodeAllDelimited(loaded.Letter, [letter, {}])];
  const other = loaded.Letter.create({ name: "a", reply: { speed: 1 } });

  async function drained(source) {
    const all = [];
    for await (const item of source) all.push(item);
    return all;
  }

  test("has four members", () => {
    expect(Object.keys(lean.Letter).sort()).toEqual(["decode", "encode", "engine", "typeName"]);
  });

  test.each(
    Object.entries({
      toJson: (type) => toJson(type, letter),
      toJsonString: (type) => toJsonString(type, letter),
      fromJson: (type) => fromJson(type, json),
      fromJsonString: (type) => fromJsonString(type, JSON.stringify(json)),
      toText: (type) => toText(type, letter),
      fromText: (type) => fromText(type, "box: 3 enclosed { [x/post.Coin] { cents: 50 } }"),
      "the option types": (_, Coin) => toJson(ANY, packAny(loaded.Coin, { cents: 1 }), { types: [Coin] }),
      packAny: (type) => ({ ...packAny(type, letter) }),
      unpackAny: (_, Coin) => unpackAny(Coin, letter.enclosed),
      structFromJson: (type) => structFromJson(type, json.notes),
      structToJson: (type) => structToJson(type, letter.notes),
      whichOneof: (type) => whichOneof(type, letter, "to"),
      withOptions: (type) => withOptions(type, { int64: "string" }).create(letter),
      clone: (type) => clone(type, letter),
      equals: (type) => [equals(type, letter, letter), equals(type, letter, other)],
      merge: (type) => merge(type, letter, other),
      diff: (type) => diff(type, letter, other),
      applyMask: (type) => applyMask(type, letter, other, ["reply.speed"]),
      propertyOf: (type) => propertyOf(type, withOptions(type, {}).descriptor.fields[0]),
      encodeDelimited: (type) => encodeDelimited(type, letter),
      encodeAllDelimited: (type) => encodeAllDelimited(type, [letter, other]),
      decodeAllDelimited: (type) => decodeAllDelimited(type, frames),
      decodeDelimited: (type) => drained(decodeDelimited(type, [frames])),
      decodeDelimitedBatches: (type) => drained(decodeDelimitedBatches(type, [frames])),
      binaryToJson: (type) => binaryToJson(type, bytes),
      binaryToJsonBytes: (type) => binaryToJsonBytes(type, bytes),
      jsonToBinary: (type) => jsonToBinary(type, JSON.stringify(json)),
      encodeConfluent: (type) => encodeConfluent(type, 1, letter),
    }),
  )("suits %s", async (_, use) => {
    const expected = await use(loaded.Letter, loaded.Coin);
    expect(expected).toBeDefined();
    assertSame(await use(lean.Letter, lean.Coin), expected);
  });
});
