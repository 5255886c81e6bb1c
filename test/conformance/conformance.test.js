/** Google's conformance suite, against `dist/`. */
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli } from "../cli/run.js";
import { withFiles } from "../support/protoc.js";
import { RUN_TIME_TIERS, tierNamed } from "../support/tiers.js";
import { INCLUDE, obstacle, PROTOS, runSuites, runSuitesOn } from "./runner.js";

const BINARY_AND_JSON_TESTS = 5649;
const TEXT_TESTS = 909;

const reason = obstacle();

const passed = (count) =>
  `CONFORMANCE SUITE PASSED: ${count} successes, 0 skipped, 0 expected failures, 0 unexpected failures.`;

function needRunner(skip) {
  if (!reason) return;
  const note = `the conformance runner cannot start (${reason}); on Linux x64, run .ci/conformance-host.sh`;
  if (process.env.CI === "true") throw new Error(note);
  console.warn(`Skipped: ${note}`);
  skip(note);
}

/** Returns all that the runner and the testee printed. */
function expectToPass(skip, tier, ...flags) {
  needRunner(skip);
  const { status, output } = runSuites(tier, flags);
  // The counts matter: a run that skips every test also says PASSED.
  const verdicts = output.match(/^CONFORMANCE SUITE .*/gm);
  expect(verdicts, output.slice(0, 8000)).toEqual([passed(BINARY_AND_JSON_TESTS), passed(TEXT_TESTS)]);
  expect(status).toBe(0);
  return output;
}

test.for(RUN_TIME_TIERS)("the $name tier passes every test, required and recommended", (tier, { skip }) => {
  expectToPass(skip, tier);
});

test.for([
  { kind: "whole", flags: [] },
  { kind: "lean", flags: ["--lean"] },
])("so does the compact code of a $kind module from `compile --out`", ({ flags }, { skip }) => {
  withFiles({}, (cwd) => {
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(fileURLToPath(new URL("../..", import.meta.url)), join(cwd, "node_modules/wiretable"), "junction");
    cli(["compile", ...flags, "-I", INCLUDE, "--out", "messages.mjs", ...PROTOS], { cwd });
    expectToPass(skip, tierNamed("compact"), "--module", join(cwd, "messages.mjs"));
  });
});

test("so does wiretable/transcode, with the results and the errors of the two steps", ({ skip }) => {
  const output = expectToPass(skip, tierNamed("warm"), "--transcode");
  // Many inputs are bad, or are there to be merged.
  const counts = [...output.matchAll(/The transcoder took (\d+) of (\d+) calls/g)];
  expect(Math.max(...counts.map(([, taken]) => Number(taken)))).toBeGreaterThan(BINARY_AND_JSON_TESTS);
});

test("wiretable/protobuf-es passes every binary test, and its objects every JSON test of protobuf-es's", ({ skip }) => {
  needRunner(skip);
  const { status, output } = runSuitesOn([fileURLToPath(new URL("protobuf-es-testee.js", import.meta.url))]);
  expect(output.match(/^CONFORMANCE SUITE .*/m)?.[0], output.slice(0, 8000)).toBe(passed(BINARY_AND_JSON_TESTS));
  expect(status).toBe(0);
});
