/** `maxBytes` and `maxDecodedBytes` in JSON and text, and the bound on what is written. */
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError } from "wiretable";
import { fromJson, fromJsonString, toJsonString } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import { jsonToBinary } from "wiretable/transcode";
import { assertSame, assertThrows } from "../support/assert.js";
import { times } from "../support/random.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { SCHEMA } from "./schema.js";

const fromUtf8 = (type, json, options) => jsonToBinary(type, Buffer.from(json), options);
const JSON_READERS = [fromJsonString, jsonToBinary, fromUtf8];

describe.each(TIERS)("on $name", (tier) => {
  const limited = (name, options) => typeOn(tier, SCHEMA, name, options);

  test.each(["a", "é", "€", "😀", "a😀"])("maxBytes counts the UTF-8 of %s", (piece) => {
    const sku = piece.repeat(5000);
    const cases = [...JSON_READERS.map((read) => [read, `{"sku":"${sku}"}`]), [fromText, `sku: "${sku}"`]];
    for (const [read, text] of cases) {
      const maxBytes = Buffer.byteLength(text);
      assertSame(read(limited("shop.Line", { maxBytes }), text), read(limited("shop.Line"), text));
      assertThrows(() => read(limited("shop.Line", { maxBytes: maxBytes - 1 }), text), DecodeError, {
        code: "max-bytes",
      });
    }
  });

  const BULK = {
    numbers: (count) => ["shop.Order", { weights: times(count, () => 1) }],
    messages: (count) => ["shop.Order", { lines: times(count, () => ({})) }],
    entries: (count) => [
      "shop.Order",
      { states: Object.fromEntries(Array.from({ length: count }, (_, key) => [key, 0])) },
    ],
    "a key": (count) => ["shop.Order", { byShelf: { ["k".repeat(count * 4)]: {} } }],
    "a string": (count) => ["shop.Line", { sku: "s".repeat(count * 4) }],
    bytes: (count) => ["shop.Order", { token: "AAAA".repeat(count * 2) }],
    paths: (count) => ["shop.Known", { mask: times(count, () => "a").join() }],
    "an Any": (count) => ["shop.Known", { any: { "@type": "x/shop.Line", sku: "s".repeat(count * 4) } }],
  };

  describe.each([
    [{ maxBytes: 9000 }, "max-bytes"],
    [{ maxDecodedBytes: 9000 }, "max-decoded-bytes"],
  ])("%j", (options, code) => {
    test.each(Object.keys(BULK))("bounds %s", (kind) => {
      const [[name, little], [, much]] = [BULK[kind](3), BULK[kind](5000)];
      const [type, free] = [limited(name, options), limited(name)];
      const readers = [
        fromJson,
        ...JSON_READERS.map((read) => (it, json) => read(it, JSON.stringify(json))),
        (it, json) => fromText(it, toText(free, fromJson(free, json))),
      ];
      for (const read of readers) {
        assertSame(read(type, little), read(free, little));
        assertThrows(() => read(type, much), DecodeError, { code });
      }
    });
  });

  test("maxDecodedBytes bounds what is parsed only to be ignored", () => {
    const type = limited("shop.Line", { maxDecodedBytes: 2 ** 20 });
    const json = (count) => JSON.stringify({ other: times(count, () => ({})) });
    const options = { ignoreUnknownFields: true };
    for (const read of JSON_READERS) {
      assertSame(read(type, json(10_000), options), read(type, "{}"));
      assertThrows(() => read(type, json(20_000), options), DecodeError, { code: "max-decoded-bytes" });
    }
  });

  test("what looks like JSON inside a string is not charged as JSON", () => {
    const type = limited("shop.Line", { maxDecodedBytes: 2 ** 20 });
    const sku = '{"a":[\\'.repeat(50_000);
    assertSame(fromJsonString(type, JSON.stringify({ sku })).sku, sku);
    assertSame(jsonToBinary(type, JSON.stringify({ sku })), type.encode({ sku }));
  });
});

test("JSON that is too long for a string is an error, and the next call is whole", () => {
  const Order = SCHEMA.message("shop.Order");
  const lines = Array(520).fill({ sku: "s".repeat(2 ** 20) });
  assertThrows(() => toJsonString(Order, { lines }), EncodeError, { code: "max-bytes", path: "shop.Order" });
  assertSame(toJsonString(Order, { id: 1 }), '{"id":"1"}');
});

test("a long string is escaped as a short one is", () => {
  const piece = 'a"\\\n\u0001é😀\ud800';
  const written = (count) => toJsonString(SCHEMA.message("shop.Line"), { sku: piece.repeat(count) }).slice(8, -2);
  assertSame(written(10_000), written(1).repeat(10_000));
});

test("no text crashes a process with the limits and the heap of a Worker", { timeout: 120_000 }, async () => {
  const program = fileURLToPath(new URL("worker-heap.js", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ["--max-old-space-size=128", program]);
  expect(stdout).toMatch(/done\n$/);
});
