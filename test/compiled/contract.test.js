/**
 * Code that an earlier release wrote is safe to run if this release would write the same, since the other tests run that.
 * So the contract's version must go up whenever the code for some schema changes.
 */
import { createHash } from "node:crypto";
import { settle } from "@wiretable/runtime";
import { CONTRACT } from "@wiretable/runtime/compiled";
import { expect, test } from "vitest";
import { parse } from "wiretable";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { treeOf } from "./load.js";
import { OPTION_SETS, RARE, WELL_KNOWN, WIDE } from "./schemas.js";

/** By version. Once a version is released, its line never changes: raise `CONTRACT`, and add a line. */
const DIGESTS = {
  1: "4ab03b1768b87ced",
};

/** The schema data follows the built-in files, and belongs to the format. */
const DATA = /^const \$(file|p\d+)=.*\n/gm;

test("the code that is written is that of the contract's version", () => {
  const hash = createHash("sha256");
  for (const text of [...KINDS_SCHEMAS.map((schema) => schema.text), WELL_KNOWN, RARE, WIDE]) {
    const schema = parse(text);
    for (const options of OPTION_SETS.flatMap((set) => [set, { ...set, lean: true }])) {
      const modules = Object.entries(treeOf(schema, options)).filter(([path]) => path.endsWith(".js"));
      for (const [, source] of modules) hash.update(source.replace(DATA, "").replace(/\s+/g, " "));
    }
  }
  expect(hash.digest("hex").slice(0, 16), `the code has changed since contract ${CONTRACT}`).toBe(DIGESTS[CONTRACT]);
});

test("those schemas are compiled with each option that shapes code", () => {
  const running = ["engine", "specialize", "maxDepth", "maxBytes", "maxDecodedBytes"];
  const changed = new Set([...running, ...OPTION_SETS.flatMap(Object.keys)]);
  expect(Object.keys(settle()).filter((name) => !changed.has(name))).toEqual([]);
});
