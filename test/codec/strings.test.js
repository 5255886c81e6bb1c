/** Strings on both sides of every length at which an engine might change its method. */
import { PageBytes } from "@wiretable/runtime/abi/record";
import { describe, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, fromHex, lengthField } from "../support/wire.js";

const schema = parse(`
  edition = "2023";
  message Box {
    string text = 1;
    repeated string texts = 2;
    map<string, string> pairs = 3;
    string lenient = 4 [features.utf8_validation = NONE];
    bytes data = 16;
  }`);

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const SHORT = range(0, 70);
const LONG = [128, 144, 256, 288, 1024, 2048, 4096, 8192, 65_536].flatMap((length) => range(length - 2, length + 2));

/** Letters that change with their place, so that a string cut at the wrong place differs. */
const ALPHABET = Array.from({ length: 70_000 }, (_, index) => String.fromCharCode(33 + (index % 89))).join("");
const ascii = (length, start = 0) => ALPHABET.slice(start, start + Math.max(0, length));

/** Each makes a string of about `length`, counted in UTF-16 units or in bytes. */
const SCRIPTS = {
  ASCII: (length) => ascii(length),
  NUL: (length) => "\0".repeat(length),
  "Latin-1": (length) => "é".repeat(length),
  "Latin-1, by bytes": (length) => ascii(length % 2) + "ÿ".repeat(length >> 1),
  BMP: (length) => "語".repeat(length),
  "BMP, by bytes": (length) => ascii(length % 3) + "語".repeat(Math.floor(length / 3)),
  astral: (length) => ascii(length % 2) + "😀".repeat(length >> 1),
  "astral, by bytes": (length) => ascii(length % 4) + "😀".repeat(length >> 2),
  "ASCII but for the last": (length) => `${ascii(length - 1)}\x80`,
  "U+FEFF first": (length) => `\ufeff${ascii(length - 1)}`,
  "U+FFFD last": (length) => `${ascii(length - 1)}\ufffd`,
};

const INVALID = {
  "a stray continuation byte": "80",
  "a two-byte sequence cut short": "c3",
  "a three-byte sequence cut short": "e8aa",
  "a four-byte sequence cut short": "f09f98",
  "an overlong of two bytes": "c1bf",
  "an overlong of three bytes": "e09fbf",
  "an overlong of four bytes": "f08fbfbf",
  "a high surrogate": "eda080",
  "a low surrogate": "edbfbf",
  "a surrogate pair": "eda0bdedb880",
  "a code point past U+10FFFF": "f4908080",
  "a lead byte past F4": "f5808080",
  "a byte that UTF-8 never uses": "ff",
};

const escapesOf = (bytes) => String.fromCharCode(...Array.from(bytes, (byte) => 0xdc00 + byte));

const listBytes = (texts) => concat(...texts.map((text) => lengthField(2, text)));
const pairBytes = (key, value) => lengthField(3, lengthField(1, key), lengthField(2, value));

describe.each(TIERS)("$name", (tier) => {
  describe.each(["shared", "copy"])("strings: %s", (strings) => {
    const box = () => typeOn(tier, schema, "Box", { defaults: false, strings });

    test.each(Object.keys(SCRIPTS))("%s, at each length", (script) => {
      const Box = box();
      for (const text of [...SHORT, ...LONG].map(SCRIPTS[script])) {
        assertDecodes(Box, lengthField(1, text), { text });
        assertDecodes(Box, lengthField(4, text), { lenient: text });
        assertDecodes(Box, pairBytes(text, text), { pairs: { [text]: text } });
        assertDecodes(Box, listBytes(["a", text, "é", text]), { texts: ["a", text, "é", text] });
      }
    });

    test("every script and length in one message", () => {
      const texts = [...SHORT, ...LONG, ...SHORT].flatMap((length) =>
        Object.values(SCRIPTS).map((make) => make(length)),
      );
      assertDecodes(box(), listBytes(texts), { texts });
    });

    test.each(["", "é", "😀", "\ufeff"])("thousands of short strings that start with %j", (start) => {
      for (const length of [1, 7, 16, 29]) {
        const texts = range(0, 3000).map((index) => start + ascii(length, index));
        assertDecodes(box(), listBytes(texts), { texts });
      }
    });

    test.each([
      ["a", PageBytes.Shared],
      ["é", PageBytes.Shared / 2],
    ])("strings of %j that end just before, at and past the end of a page", (letter, pageLength) => {
      const Box = box();
      const quarter = pageLength / 4;
      const filler = range(1, 3).map((index) => letter + ascii(quarter - 1, index));
      // The last two are the longest that may start a shared page, and the longest that fits in one.
      for (const length of [quarter, pageLength / 2, pageLength].flatMap((it) => range(it - 2, it + 2))) {
        const texts = [...filler, letter + ascii(length - 1), "", letter, "", letter + ascii(2000), letter];
        assertDecodes(Box, listBytes(texts), { texts });
      }
    });

    test("one wide character at each place in ASCII", () => {
      const Box = box();
      for (const wide of ["é", "語", "😀"]) {
        for (const before of SHORT) {
          const text = ascii(before) + wide + ascii(70 - before);
          assertDecodes(Box, lengthField(1, text), { text });
        }
      }
    });

    test.each(Object.keys(INVALID))("%s is refused, or escaped where the schema allows it", (fault) => {
      const Box = box();
      for (const before of [...range(0, 34), 64, 1023, 8191]) {
        for (const [start, end] of [
          ["", ""],
          ["", ascii(20)],
          ["語", "é"],
        ]) {
          const bytes = concat(start, ascii(before), fromHex(INVALID[fault]), end);
          assertThrows(() => Box.decode(lengthField(1, bytes)), DecodeError, {
            code: "invalid-utf8",
            path: "Box.text",
          });
          const lenient = start + ascii(before) + escapesOf(fromHex(INVALID[fault])) + end;
          assertDecodes(Box, lengthField(4, bytes), { lenient });
        }
      }
    });
  });

  const box = () => typeOn(tier, schema, "Box", { defaults: false });

  test("every code point", () => {
    const text = [...range(0, 0xd7ff), ...range(0xe000, 0x10ffff)].map((code) => String.fromCodePoint(code)).join("");
    assertDecodes(box(), lengthField(1, text), { text });
  });

  test("invalid UTF-8 is refused in lists and maps, and in a value that a later one replaces", () => {
    const bad = [0xff];
    for (const bytes of [
      listBytes(["a", bad]),
      pairBytes(bad, "a"),
      pairBytes("a", bad),
      concat(lengthField(1, bad), lengthField(1, "a")),
    ]) {
      assertThrows(() => box().decode(bytes), DecodeError, { code: "invalid-utf8" });
    }
  });

  test("a sequence is not completed by the bytes after its string", () => {
    // The tag of field 16 starts with 0x82, which is a continuation byte.
    const data = lengthField(16, [1]);
    assertThrows(() => box().decode(concat(lengthField(1, [0xc3]), data)), DecodeError, { code: "invalid-utf8" });
    assertThrows(() => box().decode(listBytes([[0xc3], [0xa9]])), DecodeError, { code: "invalid-utf8" });
    assertSame(box().decode(concat(lengthField(4, [0xc3]), data)), { lenient: "\udcc3", data: Uint8Array.of(1) });
  });

  test("proto3 validates and proto2 does not", () => {
    const boxIn = (syntax) =>
      typeOn(tier, parse(`syntax = "${syntax}"; message Box { optional string text = 1; }`), "Box");
    assertThrows(() => boxIn("proto3").decode(lengthField(1, [0xff])), DecodeError, { code: "invalid-utf8" });
    assertSame(boxIn("proto2").decode(lengthField(1, [0xff])), { text: "\udcff" });
  });

  test("a lone surrogate is written as U+FFFD", () => {
    const Box = box();
    for (const length of [...SHORT, ...LONG]) {
      const filler = ascii(length);
      for (const text of [
        `${filler}\ud83d`,
        `\ude00${filler}`,
        `\ud83d${filler}\ud83d😀\ude00`,
        `é${filler}\ude00\ud83d`,
      ]) {
        const bytes = lengthField(1, text.toWellFormed());
        assertSame(Box.encode({ text }), bytes);
        assertSame(Box.byteLength({ text }), bytes.length);
      }
    }
  });

  test("the halves of a pair do not join across two strings", () => {
    const Box = box();
    for (const length of [...SHORT, ...LONG]) {
      const [high, low] = [`${ascii(length)}\ud83d`, `\ude00${ascii(length)}`];
      for (const texts of [
        [high, low, "after"],
        [high, "", low, "é"],
        [low, high, low, high],
      ]) {
        assertSame(Box.encode({ texts }), listBytes(texts.map((text) => text.toWellFormed())));
      }
      assertSame(Box.encode({ pairs: { [high]: low } }), pairBytes(high.toWellFormed(), low.toWellFormed()));
      const fields = concat(lengthField(1, high.toWellFormed()), lengthField(4, low.toWellFormed()));
      assertSame(Box.encode({ text: high, lenient: low }), fields);
    }
  });
});
