/** Only a host that refuses the kernel is remembered as doing so. */
import { expect, test, vi } from "vitest";
import { DecodeError, parse } from "wiretable";
import { loadKernel } from "#host/kernel";
import { assertSame, assertThrows } from "../support/assert.js";
import { varintField } from "../support/wire.js";

vi.mock("#host/kernel", { spy: true });

test("a full stack while the kernel starts fails that call alone", () => {
  const overflow = () => overflow() + 1;
  loadKernel.mockImplementationOnce(overflow);
  const type = parse('syntax = "proto3"; message M { int32 id = 1; }').message("M");
  assertThrows(() => type.decode(varintField(1, 7)), DecodeError, { code: "max-depth" });
  assertSame(type.decode(varintField(1, 7)), { id: 7 });
  expect(type.engine.name).toBe("wasm");
});
