/** `pnpm test:quick`: the tests of the sources, without those that start processes or run for long. */
import { defineConfig } from "vitest/config";
import whole from "../vitest.config.js";

const SLOW = [
  "test/{hosts,package,conformance,cli,types,safety,transcode}/**",
  "test/codec/{damage,growth,hot-types,one-pass,parity,payloads,strings,wide}.test.js",
  "test/compiled/{command,files,parity,services}.test.js",
  "test/formats/{limits,round-trip}.test.js",
  "test/grpc/{output,payloads,random}.test.js",
  "test/schema/{agreement,lax-sets,lenient,refusals,robustness}.test.js",
  "test/values/{message,random}.test.js",
];

/** These change the modules that they load, or the environment in which those load. */
const ISOLATED = [
  "test/schema/import-errors.test.js",
  "test/service/calls.test.js",
  "test/protobuf-es/withdrawn-eval.test.js",
];

export default defineConfig({
  ...whole,
  // Loading the sources anew for each file would take longer than the tests.
  test: { ...whole.test, projects: undefined, exclude: ["**/node_modules/**", ...SLOW, ...ISOLATED], isolate: false },
});
