/** The binary tests of Google's conformance suite, against a lean module that runs on `dist/`. */
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli } from "../cli/run.js";
import { INCLUDE, obstacle, runSuites } from "../conformance/runner.js";
import { withFiles } from "../support/protoc.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const MESSAGES = ["proto2", "proto3", "proto2_editions", "proto3_editions", "edition2023", "edition_unstable"];
const BINARY_TESTS = 2835;

// In CI, conformance.test.js fails if the runner cannot start.
test.skipIf(obstacle())("a lean module passes every test from binary to binary", () => {
  withFiles({}, (cwd) => {
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(path("../.."), join(cwd, "node_modules/wiretable"), "junction");
    const protos = [
      "conformance/conformance.proto",
      ...MESSAGES.map((name) => `google/protobuf/test_messages_${name}.proto`),
    ];
    cli(["compile", "--lean", "-I", INCLUDE, "--out", "lean.mjs", ...protos], { cwd });
    const { status, output } = runSuites({ name: join(cwd, "lean.mjs") }, { testee: path("lean-testee.js") });
    const [verdict] = output.match(/^CONFORMANCE SUITE .*/m) ?? [];
    expect(verdict, output.slice(0, 8000)).toMatch(new RegExp(`PASSED: ${BINARY_TESTS} successes, .* 0 unexpected`));
    expect(status).toBe(0);
  });
});
