import { expect, test } from "vitest";
import { integerOf, Tokenizer } from "./tokenizer";

const open = (source, isProto = true) =>
  new Tokenizer(source, isProto, (problem, offset) => new Error(`${offset}: ${problem}`));

function textsOf(source, isProto) {
  const tokens = open(source, isProto);
  const texts = [];
  while (tokens.text) texts.push(tokens.next());
  return texts;
}

test("each syntax has its own comments", () => {
  expect(textsOf("a // b\n/* c\n*/ # d", true)).toEqual(["a", "#", "d"]);
  expect(textsOf("a // b # c\nd", false)).toEqual(["a", "/", "/", "b", "d"]);
});

test("numbers", () => {
  expect(textsOf("-0x1F 017 1. .5 1e-3 a.b")).toEqual(["-", "0x1F", "017", "1.", ".5", "1e-3", "a", ".", "b"]);
  expect(["0x1F", "017", "0", "10"].map(integerOf)).toEqual([31n, 15n, 0n, 10n]);
  expect(textsOf("1f 1.5F", false)).toEqual(["1f", "1.5F"]);
  for (const text of ["1f", "08", "0x", "1e", "1.2.3", "1_0"]) expect(() => open(text)).toThrow("0: malformed number");
});

test("adjacent strings are one, even within a character", () => {
  expect(open(String.raw`"\303" /**/ '\xa9"' "\u00e9\a"`).string()).toBe('é"é\x07');
  expect([...open(String.raw`"\0\3770\x4g\?"`).bytes()]).toEqual([0, 255, 48, 4, 103, 63]);
  expect(() => open(String.raw`"\377"`).string(true)).toThrow("not valid UTF-8");
});

test("only a .proto file may have surrogates in escapes", () => {
  expect(open(String.raw`"\ud83d\ude00"`).string()).toBe("😀");
  expect([...open(String.raw`"\ud800"`).bytes()]).toEqual([0xed, 0xa0, 0x80]);
  expect(() => open(String.raw`"\ud83d\ude00"`, false).bytes()).toThrow("1: a surrogate");
});
