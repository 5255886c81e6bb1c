/** The tests that run the built package in programs of their own, with those programs on the oldest Node that it allows. */
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import whole from "../../vitest.config.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const LEFT_OUT = [
  // These need `wiretable/register`, for which the manual asks a later Node.
  "without a bundler",
  // For time, conformance runs only on the default tier, warm, and on the transcoder.
  "(?<!'warm') tier passes",
  "the compact code",
];

export default defineConfig({
  ...whole,
  root: path("../.."),
  test: {
    ...whole.test,
    projects: undefined,
    include: [
      "test/conformance/conformance.test.js",
      "test/cli/decode.test.js",
      "test/package/{docs,grpc,losses}.test.js",
    ],
    testNamePattern: new RegExp(`^(?!.*(${LEFT_OUT.join("|")}))`),
    globalSetup: path("../package/setup.js"),
    setupFiles: path("use.js"),
  },
});
