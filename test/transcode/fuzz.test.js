/** A few seconds of what scripts/fuzz-transcode.js does for as long as it is asked, on the checked build. */
import { Mode, TypeWord } from "@wiretable/runtime/abi/transcoder";
import { expect, test } from "vitest";
import { buildDebugTranscoder } from "../../scripts/build-debug-kernel.js";
import { SEED } from "../support/random.js";
import { fuzzRound } from "./fuzz.js";
import * as library from "./library.js";
import { watchTranscoder } from "./watch.js";

const ROUNDS = 100;

const checked = await buildDebugTranscoder();

test("the checked build traps at an access beyond its room", () => {
  const { toUtf16, toJson } = new WebAssembly.Instance(checked).exports;
  expect(toUtf16(20_000, 100, 110)).toBe(20_020);
  // The tables of this "type" lie above the room that the call is given.
  expect(() => toJson(60_000, 20_000, 20_000, 30_000, 0, 100, 1e6, 0)).toThrow(WebAssembly.RuntimeError);
});

test("the checked build traps at a write to a word of the tables that is no hint", () => {
  const { fromJson, memory } = new WebAssembly.Instance(checked).exports;
  const [type, names, start] = [12_000, 13_000, 20_000];
  new Int32Array(memory.buffer)[type / 4 + TypeWord.Names] = names;
  const read = (json) => {
    const { written } = new TextEncoder().encodeInto(json, new Uint8Array(memory.buffer, start));
    return fromJson(type, start, start + written, 30_000, Mode.IgnoreUnknownKeys, 100, 1e6, 1e6);
  };
  // A key is noted in the type's header, which at first is not laid out as one.
  expect(() => read('{"a":1}')).toThrow(WebAssembly.RuntimeError);
  new Int32Array(memory.buffer)[type / 4 + TypeWord.Fields] = names;
  expect(read('{"a":1}')).toBeGreaterThan(start);
});

test("transcoding agrees with two steps on random schemas, payloads and JSON, whole and damaged", () => {
  const watch = watchTranscoder(checked);
  const tally = new Map();
  for (let round = 0; round < ROUNDS; round++) fuzzRound(library, watch, SEED + round, tally);
  for (const form of ["binary", "JSON"]) {
    expect(tally.get(`${form} taken`)).toBeGreaterThan(tally.get(`${form} declined`) * 2);
  }
  const errors = ["binary truncated", "binary invalid-utf8", "JSON invalid-syntax", "JSON invalid-value"];
  expect([...tally.keys()]).toEqual(expect.arrayContaining(errors));
});
