/** Google's conformance suite, against `dist/`. */
import { expect, test } from "vitest";
import { TIERS } from "../support/tiers.js";
import { obstacle, runSuites } from "./runner.js";

const BINARY_AND_JSON_TESTS = 5649;
const TEXT_TESTS = 909;

const reason = obstacle();

const passed = (count) =>
  `CONFORMANCE SUITE PASSED: ${count} successes, 0 skipped, 0 expected failures, 0 unexpected failures.`;

/** Returns all that the runner and the testee printed. */
function expectToPass(skip, tier, ...flags) {
  if (reason) {
    const note = `the conformance runner cannot start (${reason}); on Linux x64, run .ci/conformance-host.sh`;
    if (process.env.CI === "true") throw new Error(note);
    console.warn(`Skipped: ${note}`);
    skip(note);
  }
  const { status, output } = runSuites(tier, { flags });
  // The counts matter: a run that skips every test also says PASSED.
  const verdicts = output.match(/^CONFORMANCE SUITE .*/gm);
  expect(verdicts, output.slice(0, 8000)).toEqual([passed(BINARY_AND_JSON_TESTS), passed(TEXT_TESTS)]);
  expect(status).toBe(0);
  return output;
}

test.for(TIERS)("the $name tier passes every test, required and recommended", (tier, { skip }) => {
  expectToPass(skip, tier);
});

test("so does wiretable/transcode, with the results and the errors of the two steps", ({ skip }) => {
  const output = expectToPass(skip, TIERS.at(-1), "transcode");
  // Many inputs are bad, or are there to be merged.
  const counts = [...output.matchAll(/The transcoder took (\d+) of (\d+) calls/g)];
  expect(Math.max(...counts.map(([, taken]) => Number(taken)))).toBeGreaterThan(BINARY_AND_JSON_TESTS);
});
