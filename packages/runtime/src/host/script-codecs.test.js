/** Our own codecs, with Node's as the judge. */
import { expect, test } from "vitest";
import { scriptDecoder, scriptEncoder } from "./script-codecs";

/** The bytes on both sides of every boundary in UTF-8. */
// biome-ignore format: a list of bytes reads best in few lines
const EDGES = [
  0, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc0, 0xc1, 0xc2, 0xdf, 0xe0, 0xe1, 0xed, 0xef, 0xf0, 0xf1, 0xf4, 0xf5, 0xff,
];

const extend = (lists) => lists.flatMap((list) => EDGES.map((byte) => [...list, byte]));

/** Every character, and between them every half of a pair. */
const EVERYTHING = Array.from({ length: 0x110000 }, (_, point) => String.fromCodePoint(point)).join("");

function outcome(decoder, bytes) {
  try {
    return decoder.decode(bytes);
  } catch (error) {
    return error.name;
  }
}

test.each([false, true])("with fatal %s, it reads up to four bytes of any kind as Node does", (fatal) => {
  const [ours, judge] = [scriptDecoder("utf-8", fatal), new TextDecoder("utf-8", { fatal, ignoreBOM: true })];
  const triples = extend(extend(extend([[]])));
  const longer = extend(triples.filter(([first]) => first >= 0xf0));
  const inputs = [...extend([[]]), ...extend(extend([[]])), ...triples, ...longer].map((list) => Uint8Array.from(list));
  expect(inputs.filter((bytes) => outcome(ours, bytes) !== outcome(judge, bytes))).toEqual([]);
});

test("it writes and reads every character as Node does", () => {
  const bytes = Buffer.from(EVERYTHING);
  expect(bytes.equals(scriptEncoder.encode(EVERYTHING))).toBe(true);
  expect(scriptDecoder("utf-8", true).decode(bytes) === EVERYTHING.toWellFormed()).toBe(true);
  expect(scriptDecoder("utf-16le", false).decode(Buffer.from(EVERYTHING, "utf16le")) === EVERYTHING).toBe(true);
});

test("encodeInto writes only the whole characters that fit", () => {
  for (let room = 0; room < 16; room++) {
    const [ours, judge] = [scriptEncoder, new TextEncoder()].map((encoder) => {
      const target = new Uint8Array(room);
      return [encoder.encodeInto("aé日🌍\ud83cz", target).written, target];
    });
    expect(ours).toEqual(judge);
  }
});
