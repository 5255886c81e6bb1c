/** What every host is given, and what it must report. All the bytes come from protoc. */
import { createHash } from "node:crypto";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { compileIn } from "../package/compile.js";
import { folderWith } from "../package/project.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { protocDescriptorSet, protocEncode } from "../support/protoc.js";
import { toHex, toPortable } from "./app/portable.js";
import { KINDS_SAMPLES, WORDS_SAMPLES, WORDS_SCHEMA } from "./samples.js";

const SCHEMAS = { ...Object.fromEntries(KINDS_SCHEMAS.map(({ syntax, text }) => [syntax, text])), words: WORDS_SCHEMA };

const includeDir = folderWith({
  files: Object.fromEntries(Object.entries(SCHEMAS).map(([name, text]) => [`${name}.proto`, text])),
});
const sourceOf = ({ schema, type }) => ({ includeDir, entry: `${schema}.proto`, type });
const withBytes = (sample) => ({ ...sample, bytes: new Uint8Array(protocEncode(sourceOf(sample), sample.text)) });

const PAYLOADS = [...KINDS_SAMPLES, ...WORDS_SAMPLES].map(withBytes);

const PART = { title: "größer ".repeat(20), data: new Uint8Array(16_384).fill(66) };

/** The second count outgrows the kernel's first memory. The third passes the size at which its instance is replaced. */
const GROWTH = withBytes({
  schema: "words",
  type: "Bulk",
  text: `parts { title: "${PART.title}" data: "${"B".repeat(PART.data.length)}" }`,
  copies: [1, 64, 2200],
});

const DAMAGED = [
  { hex: "0a0561", error: "DecodeError truncated at Words.words[0]" },
  { hex: "0a02c328", error: "DecodeError invalid-utf8 at Words.words[0]" },
  { hex: `0a43${"61".repeat(64)}eda080`, error: "DecodeError invalid-utf8 at Words.words[0]" },
  { value: { words: ["a", 2] }, error: "EncodeError invalid-value at Words.words[1]" },
];

const INPUT = toPortable({
  schemas: Object.entries(SCHEMAS).map(([name, text]) => {
    return { name, text, set: new Uint8Array(protocDescriptorSet(sourceOf({ schema: name }))) };
  }),
  payloads: PAYLOADS.map(({ decoded, ...payload }) => payload),
  growth: GROWTH,
  damaged: DAMAGED.map(({ error, ...input }) => ({ schema: "words", type: "Words", ...input })),
});

const EXPECTED_GROWTH = GROWTH.copies.map((count) => {
  const hash = createHash("sha256");
  for (let copy = 0; copy < count; copy++) hash.update(GROWTH.bytes);
  return { count, last: toPortable(PART), sha256: hash.digest("hex") };
});

/** A folder of the installed project with the programs of app/, the payloads, and `files`. */
export function appWith(files) {
  // It is ASCII even when minified, so a page in any charset reads it alike.
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const input = `export default ${JSON.stringify(JSON.stringify(INPUT).replace(/[^ -~]/g, escaped))};`;
  return folderWith({ copy: "test/hosts/app", files: { "input.js": input, ...files } });
}

/** Writes the modules that app/compiled.js imports, and all again in kernel/ with `engine: "wasm"`. Gives `folder`. */
export async function withCompiled(folder) {
  for (const name of Object.keys(SCHEMAS)) {
    const proto = ["--proto", join(includeDir, `${name}.proto`)];
    await Promise.all([
      compileIn(folder, `${name}.js`, ...proto),
      compileIn(folder, `kernel/${name}.js`, ...proto, "--engine", "wasm"),
    ]);
  }
  copyFileSync(join(folder, "compiled.js"), join(folder, "kernel/compiled.js"));
  return folder;
}

export const SPECIALIZED = { name: "wasm", specialized: true };
export const GENERIC = { name: "wasm", specialized: false };
export const jsBecause = (reason) => ({ name: "js", specialized: false, reason: expect.stringMatching(reason) });
export const onePassBecause = (reason) => ({ ...jsBecause(reason), specialized: true });
export const COMPACT = onePassBecause(/module/);

/**
 * Checks the report of app/probe.js: every type ran on `engine`, and every way in and out agrees with protoc. `lacks` is
 * what the host must be without, and what the probe therefore left out.
 */
export function expectReport(report, engine, lacks = []) {
  const buffers = ["shared", "resizable"].filter((name) => !lacks.includes(name));
  expect(report.lacks).toEqual(lacks);
  expect(report.engines).toEqual([engine]);
  expect(report.errors).toEqual(DAMAGED.map(({ error }) => error));
  expect(report.growth).toEqual(lacks.includes("crypto") ? [] : EXPECTED_GROWTH);
  for (const { name, value, decoded = value, bytes } of PAYLOADS) {
    const seen = report.payloads[name];
    const [message, hex] = [toPortable(decoded), toHex(bytes)];
    for (const way of ["plain", "fromDescriptorSet", ...buffers]) {
      expect(seen.decoded[way], `${name}: decoded, ${way}`).toEqual(message);
    }
    for (const way of ["plain", "fromText", "throughText", "throughJson", ...buffers]) {
      expect(seen.encoded[way], `${name}: encoded, ${way}`).toBe(hex);
    }
  }
}
