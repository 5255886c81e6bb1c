/** Hosts whose `TextEncoder` or `TextDecoder` is absent or incomplete, simulated in Node. toolchains/ has real ones. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROJECT, run } from "../package/project.js";
import { appWith, expectReport, GENERIC, jsBecause, onePassBecause, SPECIALIZED } from "./payloads.js";
import { expectRefusals, JEST_SET_UP, RIGHT_USES } from "./set-up.js";

const folder = appWith({
  "specialize.js": 'import { enableSpecializer } from "wiretable/specialize"; enableSpecializer();',
  "uses.js": 'import { useText } from "./uses-of-text.js"; console.log(JSON.stringify(useText()));',
  "set-up.cjs": JEST_SET_UP,
  "late.js": 'import "wiretable/json"; import "./set-up.cjs"; import "./uses.js";',
  "import.js": 'for (const entry of process.argv.slice(2)) await import(entry); console.log("true");',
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

async function runWith(CODECS, ...args) {
  const options = { cwd: folder, env: { CODECS } };
  return JSON.parse(await run(process.execPath, ["--import=./weak-codecs.js", ...args], options));
}

const flagsOf = (tier) => TIERS[tier].slice(1);

test.each(["browser", "node"])("with no codecs, every entry point can be imported: %s", async (condition) => {
  const { exports } = JSON.parse(readFileSync(join(PROJECT, "node_modules/wiretable/package.json"), "utf8"));
  const entries = Object.keys(exports).filter((path) => exports[path].import);
  const specifiers = entries.map((path) => path.replace(".", "wiretable"));
  expect(await runWith("none", `--conditions=${condition}`, "import.js", ...specifiers)).toBe(true);
});

test.each([
  ...["generic", "specialized", "js"].map((tier) => ["none", tier, ["decode", "encode", "toText", "parse"]]),
  // It writes short text by itself.
  ["none", "one-pass", ["decode", "toText", "parse"]],
  ["none", "specialized, in Node's build", ["fromText", "parse"]],
  ["only UTF-8", "generic", ["decode"]],
  ["fatal is refused", "js", ["decode", "fromText", "jsonToBinary"]],
  ["the options are ignored", "js", ["decode", "fromText", "jsonToBinary", "toText"]],
  ["no encodeInto", "js", ["encode", "binaryToJsonBytes"]],
  ["an encoder with only methods", "js", ["encode", "binaryToJsonBytes"]],
])("the error names the set-up. Codecs: %s; tier: %s", async (codecs, tier, refused) => {
  expectRefusals(await runWith(codecs, ...flagsOf(tier), "uses.js"), refused);
});

test("the set-up may come after the import", async () => {
  expect(await runWith("none", WEB, "late.js")).toEqual(RIGHT_USES);
});

test.each(["generic", "js"])("a decoder that wears out is replaced: %s", async (tier) => {
  expectReport(await runWith("a decoder wears out", ...flagsOf(tier), "print.js"), TIERS[tier][0]);
});
