/** What the exports of a compiled module can do. */
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, fromDescriptorSet, parse, whichOneof } from "wiretable";
import { withOptions } from "wiretable/compiled";
import { fromJson, toJson } from "wiretable/json";
import { loadSync } from "wiretable/node";
import { decodeDelimited, encodeDelimited } from "wiretable/stream";
import { fromText, toText } from "wiretable/text";
import { packAny, structFromJson, unpackAny } from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS } from "../support/tiers.js";
import { compiledOn, evaluationsIn, load, sourceOf } from "./load.js";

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

const SOURCE = sourceOf(SCHEMA);

describe.each(TIERS)("$name", (tier) => {
  const post = load(SOURCE);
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

  test("limits hold, and need no eval", () => {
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
    expect(evaluations).toBe(0);
  });

  test("options that change the code give the messages of a run-time type", () => {
    const bytes = Letter.encode({ letterId: 7, speed: "FAST", reply: { name: "a", letterId: 8 } });
    for (const options of [{ pick: ["reply.name"] }, { int64: "string", enums: "name" }, { defaults: false }]) {
      const expected = SCHEMA.message("post.Letter", options).decode(bytes);
      assertSame(compiledOn(tier, post.Letter, options).decode(bytes), expected);
    }
  });
});

test("an export is a whole message type, whose methods work detached", async () => {
  const { Coin, Letter } = load(SOURCE);
  expect(Object.keys(Coin).sort()).toEqual(Object.keys(SCHEMA.message("post.Coin")).sort());
  const { decode, encode, encodeInto, byteLength, create, verify } = Coin;
  const target = new Uint8Array(3);
  expect([{ cents: 1 }, {}].map(encode).map(decode)).toEqual([{ cents: 1 }, { cents: 0 }]);
  expect([encodeInto({ cents: 5 }, target, 1), ...target]).toEqual([2, 0, 8, 5]);
  expect([byteLength({ cents: 300 }), create(), verify({ cent: 1 }).length]).toEqual([3, { cents: 0 }, 1]);
  expect(toJson(Coin, { cents: 2 })).toEqual({ cents: 2 });
  expect(Letter.descriptor.file).toBe(Coin.descriptor.file);

  const coins = [];
  for await (const coin of decodeDelimited(Coin, [encodeDelimited(Coin, { cents: 9 })])) coins.push(coin);
  expect(coins).toEqual([{ cents: 9 }]);
});

test("nothing is read until a type is used", () => {
  const bodies = /(?<=^const \$[cop]\d+=\(\)=>).*?(?=^const \$[cope]\d)/gms;
  const { Coin } = load(SOURCE.replaceAll(bodies, '{ throw new Error("was read"); };\n'));
  const { decode } = Coin;
  expect(() => decode(new Uint8Array())).toThrow("was read");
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

function outlineOf({ fullName, options, jsonName, defaultValue, packed, message, ...lists }) {
  const inner = ["fields", "extendedBy", "oneofs", "enums", "values"].flatMap((name) => lists[name] ?? []);
  return { fullName, options, jsonName, defaultValue, packed, type: message?.fullName, inner: inner.map(outlineOf) };
}

test.each([
  ["proto2.proto", "shop.v1.Order"],
  ["editions.proto", "store.Shelf"],
])("each type of %s, with the others dropped, keeps its options, defaults and extensions", (entry, annotated) => {
  const loaded = loadSync(entry, { includeDirs: [fileURLToPath(new URL("../schema/fixtures", import.meta.url))] });
  // A descriptor set, like a module, lacks the options that are only for the source.
  const schema = fromDescriptorSet(loaded.toDescriptorSet());
  const source = sourceOf(loaded);
  const EXPORT = /^const \$e.*\n/gm;
  const seen = {};
  for (const line of source.match(EXPORT).filter((text) => /\$type\("(?!google)/.test(text))) {
    const [{ descriptor }] = Object.values(load(source.replace(EXPORT, "") + line));
    const expected = schema.message(descriptor.fullName).descriptor;
    expect(outlineOf(descriptor)).toEqual(outlineOf(expected));
    expect(descriptor.file.options).toEqual(expected.file.options);
    seen[descriptor.fullName] = descriptor.fields.flatMap(({ options }) => Object.keys(options));
  }
  expect(seen[annotated]).toContain("[notes.weight]");
});
