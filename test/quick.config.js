/** `pnpm test:quick`: the tests of the sources, without those that start processes or run for long. */
import { defineConfig } from "vitest/config";
import whole from "../vitest.config.js";

const SLOW = [
  "test/{hosts,package,conformance,cli,types}/**",
  "test/codec/{growth,parity,payloads}.test.js",
  "test/compiled/{command,lean,lean-conformance,parity}.test.js",
  "test/formats/round-trip.test.js",
  "test/grpc/{payloads,random}.test.js",
  "test/safety/fuzz.test.js",
  "test/transcode/{fuzz,properties}.test.js",
  "test/schema/{agreement,lenient,refusals,robustness}.test.js",
];

export default defineConfig({
  ...whole,
  test: { ...whole.test, projects: undefined, exclude: ["**/node_modules/**", ...SLOW] },
});
