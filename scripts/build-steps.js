/** Writes build/steps.js: the functions that compact code calls for scalars, from the generator's own steps. */

import { writeFileSync } from "node:fs";
import { build } from "tsup";

export async function buildSteps() {
  const entry = { "steps-generator": "packages/runtime/src/engine/generator/compact-steps.ts" };
  await build({ config: false, silent: true, entry, format: "esm", outDir: "build", clean: false });
  const { compactStepsSource } = await import("../build/steps-generator.js");
  writeFileSync("build/steps.js", compactStepsSource("../packages/runtime/src"));
}
