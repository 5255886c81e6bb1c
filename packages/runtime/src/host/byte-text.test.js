import { expect, test } from "vitest";
import { byteTextOf } from "../../../../scripts/build-kernel.js";
import { bytesOf } from "./byte-text";

test("every byte, after every other, comes back from printable ASCII", () => {
  const bytes = Buffer.from(Uint16Array.from({ length: 2 ** 16 }, (_, pair) => pair).buffer);
  const text = byteTextOf(bytes);
  expect(text.match(/[^ -~]/)).toBeNull();
  expect(bytes.equals(bytesOf(text))).toBe(true);
});
