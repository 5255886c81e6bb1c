import { expect, test } from "vitest";
import { locate } from "./source";

test("locate counts lines and columns from 1", () => {
  expect([0, 2, 3].map((offset) => locate("a\r\nb", offset))).toEqual([
    { line: 1, column: 1 },
    { line: 1, column: 3 },
    { line: 2, column: 1 },
  ]);
});
