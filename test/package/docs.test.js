/** Runs every `js` example in the docs against the packed package. */
import { expect, test } from "vitest";
import { blocksOf, PAGES, squeeze } from "../support/manual.js";
import { folderWith, run } from "./project.js";

const EXAMPLES = PAGES.flatMap((page) =>
  blocksOf(page, "js").map((code, index) => ({ name: `${page}, example ${index + 1}`, code })),
);

test("the docs have examples", () => {
  expect(EXAMPLES.length).toBeGreaterThan(5);
});

test.each(EXAMPLES)("$name runs, and prints what its comments say", async ({ code }) => {
  const cwd = folderWith({ files: { "example.mjs": code } });
  const output = squeeze(await run(process.execPath, ["example.mjs"], { cwd }));
  for (const [, promised] of code.matchAll(/console\.log\(.*\);\s+\/\/ (.*)/g)) {
    expect(output).toContain(squeeze(promised));
  }
});
