/** What a program only passes on comes out as it went in. */
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { decodeEscaping, encodeEscaped, hasEscapes } from "@wiretable/runtime/wire/escaped-utf8";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { loadBoth } from "../grpc/support.js";
import { assertDecodes, assertSame } from "../support/assert.js";
import { coldAndWarm, MAKERS } from "../support/makers.js";
import { createRandom, SEED, times } from "../support/random.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, fromHex, lengthField, toHex, varintField } from "../support/wire.js";

const OLD = `syntax = "proto2";
  message Old {
    optional string name = 1; repeated string names = 2; map<string, string> labels = 3;
    optional Old next = 5; repeated Old list = 6; map<int32, Old> by_id = 7; oneof pick { string picked = 8; }
  }`;

/** protoc wants the first value of an enum in a map to be 0, and other compilers do not. */
const SIZED = 'syntax = "proto2"; enum Size { LARGE = 3; SMALL = 0; } message Sized { map<int32, Size> sizes = 4; }';

function posted(message) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(message);
  const received = receiveMessageOnPort(port2).message;
  port1.close();
  return received;
}

/** As a query cache shares structure: arrays and plain objects are rebuilt from their string keys. */
function rebuilt(value) {
  if (Array.isArray(value)) return value.map(rebuilt);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, rebuilt(inner)]));
}

/** The first bytes of sequences of each length, those that border on them, and what may follow. */
const TELLING = [...fromHex("00 41 7f 80 8f 90 9f a0 bb bd bf c0 c1 c2 df e0 ed ef f0 f4 f5 f8 ff")];
const PIECES = [...TELLING.map((byte) => [byte]), "é", "€", "\ufeff", "\ufffd", "😀", "\u{10080}", "plain text"];

const randomBytes = (random, most) =>
  concat(...times(random.below(most), () => (random.chance(0.2) ? [random.below(256)] : random.pick(PIECES))));

const entry = (key, value) => lengthField(3, lengthField(1, key), lengthField(2, value));

describe.each(MAKERS)("$name", ({ make }) => {
  const newOld = (options) => make(OLD, "Old", { defaults: false, ...options });

  test.each([structuredClone, posted, rebuilt])("unknown fields survive %o, and stay out of JSON.stringify", (copy) => {
    const { decode, encode } = newOld();
    const inner = concat(lengthField(1, "n"), varintField(99, 1));
    const nested = [
      lengthField(5, inner),
      lengthField(6, inner),
      lengthField(7, varintField(1, 1), lengthField(2, inner)),
    ];
    const bytes = concat(...nested, lengthField(98, "later"));
    coldAndWarm(() => {
      const message = decode(bytes);
      assertSame(encode(copy(message)), bytes);
      expect(copy(message)).toStrictEqual(message);
      assertSame(JSON.stringify(message), '{"next":{"name":"n"},"list":[{"name":"n"}],"byId":{"1":{"name":"n"}}}');
    });
  });

  test("each bad byte of a string is a lone surrogate", () => {
    const Old = newOld();
    const bytes = concat(lengthField(1, fromHex("636166e9")), entry([0xe9], "é"), entry([0xe8], fromHex("e282")));
    coldAndWarm(() =>
      assertDecodes(Old, bytes, { name: "caf\udce9", labels: { "\udce9": "é", "\udce8": "\udce2\udc82" } }),
    );
  });

  test("any bytes pass through, in every place and at any length", () => {
    const { decode, encode } = newOld();
    const random = createRandom(SEED);
    for (let round = 0; round < 300; round++) {
      const text = () => randomBytes(random, random.pick([2, 8, 60, 400]));
      const parts = [lengthField(1, text()), lengthField(2, text()), lengthField(2, text()), entry(text(), text())];
      const bytes = concat(...parts, lengthField(5, lengthField(1, text())), lengthField(8, text()));
      assertSame(encode(decode(bytes)), bytes, toHex(bytes));
    }
  });

  test("other lone surrogates are U+FFFD, and a pair does not form across two strings", () => {
    const { encode } = newOld();
    const expected = concat(lengthField(2, "\ufffd"), lengthField(2, [0x80], "\ufffd", "\u{10080}"));
    coldAndWarm(() => assertSame(encode({ names: ["\ud800", "\udc80\udc7f\ud800\udc80"] }), expected));
  });

  test("a validated string has no escapes", () => {
    const { encode } = make(
      'edition = "2023"; message M { string a = 1; string b = 2 [features.utf8_validation = NONE]; }',
      "M",
    );
    const expected = concat(lengthField(1, "\ufffd"), lengthField(2, [0xe9]));
    coldAndWarm(() => assertSame(encode({ a: "\udce9", b: "\udce9" }), expected));
  });

  test("deterministic orders such keys by their bytes", () => {
    const { encode } = newOld({ deterministic: true });
    const labels = { "\udcff": "", "😀": "", "\udc80": "", é: "", z: "" };
    const expected = concat(...["z", [0x80], "é", "😀", [0xff]].map((key) => entry(key, "")));
    coldAndWarm(() => assertSame(encode({ labels }), expected));
  });

  test.each([
    ["number", 3, 0],
    ["name", "LARGE", "SMALL"],
  ])("an entry with no value takes the first value of a closed enum, as a %s", (enums, first, zero) => {
    const Sized = make(() => parse(SIZED, { lenient: true }), "Sized", { enums });
    const sized = (key, ...value) => lengthField(4, varintField(1, key), ...value.map((it) => varintField(2, it)));
    const [given, written] = [concat(sized(1), sized(2, 0)), concat(sized(1, 3), sized(2, 0))];
    coldAndWarm(() => assertDecodes(Sized, given, { sizes: { 1: first, 2: zero } }, written));
  });
});

test.each(RUN_TIME_TIERS)("wiretable/grpc on $name has U+FFFD, as proto-loader does", (tier) => {
  const { ours, theirs } = loadBoth(tier, OLD);
  const bytes = Buffer.from(lengthField(1, fromHex("636166e9")));
  assertSame(theirs.Old.deserialize(bytes), { name: "caf\ufffd" });
  coldAndWarm(() => {
    assertSame(ours.Old.deserialize(bytes), { name: "caf\ufffd" });
    assertSame(concat(ours.Old.serialize({ name: "\udce9" })), lengthField(1, "\ufffd"));
  });
});

test("escaping loses no byte, and escapes only what is not UTF-8", () => {
  const random = createRandom(SEED);
  const lenient = new TextDecoder("utf-8", { ignoreBOM: true });
  const withoutBad = (text) => text.replace(/[\ufffd\udc80-\udcff]/gu, "");
  for (let round = 0; round < 20_000; round++) {
    const bytes = randomBytes(random, round % 1000 ? 8 : 10_000);
    const [text, replaced] = [decodeEscaping(bytes), lenient.decode(bytes)];
    assertSame(encodeEscaped(text), bytes);
    assertSame(withoutBad(text), withoutBad(replaced), toHex(bytes));
    assertSame(hasEscapes(text), !Buffer.from(replaced).equals(bytes), toHex(bytes));
  }
});
