/** Where the transcoder cannot run, the functions take two steps. */
import { afterEach, expect, test, vi } from "vitest";
import { assertSame } from "../support/assert.js";
import { concat, lengthField } from "../support/wire.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.doUnmock("#host/transcoder");
});

async function expectToWork(text = "é") {
  vi.resetModules();
  const { parse, binaryToJson, binaryToJsonBytes, jsonToBinary } = await import("./library.js");
  const type = parse('syntax = "proto3"; message M { string s = 1; }').message("M");
  const [bytes, json] = [lengthField(1, text), `{"s":"${text}"}`];
  expect(binaryToJson(type, bytes)).toBe(json);
  assertSame(binaryToJsonBytes(type, bytes), concat(json));
  for (const input of [json, concat(json)]) assertSame(jsonToBinary(type, input), bytes);
}

function refuse() {
  throw new RangeError("refused");
}

test("with no WebAssembly", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  await expectToWork();
});

test("a module that is refused is asked for once", async () => {
  const loadTranscoder = vi.fn(refuse);
  vi.doMock("#host/transcoder", () => ({ loadTranscoder }));
  await expectToWork();
  expect(loadTranscoder).toHaveBeenCalledTimes(1);
});

test("a full stack is no refusal", async () => {
  const overflow = () => overflow() + 1;
  const real = await import("#host/transcoder");
  const loadTranscoder = vi.fn(real.loadTranscoder).mockImplementationOnce(overflow);
  vi.doMock("#host/transcoder", () => ({ loadTranscoder }));
  await expectToWork();
  expect(loadTranscoder.mock.results.map(({ type }) => type)).toEqual(["throw", "return"]);
});

test.each([
  ["the input", "é".repeat(100_000)],
  ["the output", "\u007f".repeat(10).concat("é").repeat(1400)],
])("with a memory that cannot grow for %s", async (_, text) => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(refuse);
  await expectToWork(text);
  expect(grow).toHaveBeenCalled();
});
