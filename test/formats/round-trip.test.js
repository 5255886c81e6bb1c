/** Real payloads, the specimens and random messages, through JSON and text and back. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { fromJson, fromJsonString, toJson, toJsonString } from "wiretable/json";
import { loadSync } from "wiretable/node";
import { fromText, toText } from "wiretable/text";
import { arbitraryMessage, SEED } from "../support/arbitrary.js";
import { assertSame } from "../support/assert.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { CORPUS_SKIPPED, HAS_CORPUS, PAYLOADS } from "../support/payloads.js";
import { protocDecode, withFiles } from "../support/protoc.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { fromHex } from "../support/wire.js";

const SPECIMENS = JSON.parse(readFileSync(new URL("../specimens.json", import.meta.url), "utf8"));

if (!HAS_CORPUS) test.skip(CORPUS_SKIPPED);

describe.each(PAYLOADS)("$name", (payload) => {
  const schema = loadSync(payload.entry, { includeDirs: [payload.includeDir] });

  test.each(TIERS)("survives JSON and text on the $name tier", (tier) => {
    const type = typeOn(tier, schema, payload.type, { unknownFields: "drop" });
    const message = type.decode(payload.bytes);
    assertSame(type.encode(fromJsonString(type, toJsonString(type, message))), type.encode(message));
    assertSame(toJson(type, message), JSON.parse(toJsonString(type, message)));
    // Text orders the entries of a map by key, so its bytes may differ.
    assert.deepEqual(type.decode(type.encode(fromText(type, toText(type, message)))), message);
  });

  test("is printed as protoc prints it, on every tier", () => {
    const expected = protocDecode(payload, payload.bytes);
    for (const tier of TIERS) {
      const type = typeOn(tier, schema, payload.type);
      assertSame(toText(type, type.decode(payload.bytes), { printUnknownFields: true }), expected);
    }
  });
});

describe.each(TIERS)("specimens on the $name tier", (tier) => {
  test.each(SPECIMENS.filter((specimen) => "json" in specimen))("$title", ({ schema, type, decode, json }) => {
    const Type = typeOn(tier, parse(schema), type, { unknownFields: "drop" });
    const message = Type.decode(fromHex(decode));
    expect(toJson(Type, message)).toEqual(json);
    assert.deepEqual(fromJson(Type, json), message);
  });
});

const TYPE_OPTIONS = [
  {},
  { int64: "string", enums: "name", keepCase: true },
  { defaults: false },
  { typedArrays: true },
  { typedArrays: true, defaults: false, int64: "string" },
];

const JSON_OPTIONS = fc.record({
  alwaysEmitImplicit: fc.boolean(),
  enumAsInteger: fc.boolean(),
  useProtoFieldName: fc.boolean(),
  indent: fc.nat(2),
});

/** The same JSON value with the keys of `Kinds` itself in reverse. */
const reversed = (json) => Object.fromEntries(Object.entries(json).reverse());

describe.each(KINDS_SCHEMAS)("random messages in $syntax", ({ text }) => {
  const schema = parse(text);
  const Kinds = schema.message("kinds.Kinds");
  const messages = arbitraryMessage(Kinds.descriptor, 2);

  test.each(TIERS)("come back just as decoded, under any options, on the $name tier", (tier) => {
    const property = fc.property(messages, fc.constantFrom(...TYPE_OPTIONS), JSON_OPTIONS, (value, options, style) => {
      const type = typeOn(tier, schema, "kinds.Kinds", options);
      const message = type.decode(Kinds.encode(value));
      const json = toJsonString(type, message, style);
      assertSame(json, toJsonString(Kinds, value, style), "JSON");
      assertSame(toJson(type, message, style), JSON.parse(json));
      assertSame(fromJsonString(type, json), message);
      assertSame(fromJson(type, reversed(toJson(type, message, style))), message);

      const copy = fromText(type, toText(type, message));
      assert.deepEqual(copy, message);
      assertSame(copy, type.decode(type.encode(copy)));
    });
    fc.assert(property, { seed: SEED, numRuns: 60 });
  });

  test("are printed as protoc prints them", () => {
    const all = { toLeaf: {} };
    fc.sample(messages, { seed: SEED, numRuns: 200 }).forEach((kinds, index) => {
      all.toLeaf[index] = { kinds };
    });
    const expected = withFiles({ "kinds.proto": text }, (includeDir) =>
      protocDecode({ includeDir, entry: "kinds.proto", type: "kinds.Kinds" }, Kinds.encode(all)),
    );
    expect(toText(Kinds, all)).toBe(expected);
  });
});
