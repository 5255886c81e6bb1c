/** Hosts whose `TextEncoder` or `TextDecoder` is absent or incomplete, simulated in Node. toolchains/ has real ones. */
import { test } from "vitest";
import { run } from "../package/project.js";
import { appWith, expectReport, GENERIC, jsBecause, onePassBecause, SPECIALIZED } from "./payloads.js";

const folder = appWith({
  "specialize.js": 'import { enableSpecializer } from "wiretable/specialize"; enableSpecializer();',
  "no-wasm.js": "delete globalThis.WebAssembly;",
});

const WEB = "--conditions=browser";
const [SPECIALIZE, NO_WASM] = ["--import=./specialize.js", "--import=./no-wasm.js"];

const TIERS = {
  generic: [GENERIC, WEB],
  specialized: [SPECIALIZED, WEB, SPECIALIZE],
  js: [jsBecause(/WebAssembly/), WEB, NO_WASM],
  "one-pass": [onePassBecause(/WebAssembly/), WEB, NO_WASM, SPECIALIZE],
  "specialized, in Node's build": [SPECIALIZED],
};

/** Incomplete codecs all lead to the same code as none, so one tier is enough for each. */
test.each([
  ...Object.keys(TIERS).map((tier) => ["none", tier]),
  ["only UTF-8", "generic"],
  ["fatal is refused", "js"],
  ["the options are ignored", "js"],
  ["no encodeInto", "generic"],
  ["a decoder wears out", "generic"],
  ["a decoder wears out", "js"],
])("codecs: %s; tier: %s", async (CODECS, tier) => {
  const [engine, ...flags] = TIERS[tier];
  const args = ["--import=./weak-codecs.js", ...flags, "print.js"];
  expectReport(JSON.parse(await run(process.execPath, args, { cwd: folder, env: { CODECS } })), engine);
});
