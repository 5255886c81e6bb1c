/** The tiers on `dist/`, for programs that run outside the test runner. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { withOptions } from "../../dist/compiled.js";
import * as generated from "../../dist/generated.js";
import { fromDescriptorSet } from "../../dist/index.js";
import { listTiers } from "./tier-list.js";

export { assertOn, typeOn } from "./tier-list.js";

const require = createRequire(import.meta.url);
const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

/** The package runs its generator only on files, so this bundles it from the sources. */
function loadCodegen() {
  const built = ["kernel", "transcoder", "fingerprint", "accessors", "json-accessors", "steps"];
  const hosts = {
    "": "web",
    "/kernel": "kernel-inline",
    "/specializer": "without-eval",
    "/transcoder": "transcoder-inline",
  };
  const { outputFiles } = require("esbuild").buildSync({
    entryPoints: [path("packages/codegen/src/index.ts")],
    alias: Object.fromEntries([
      ...built.map((name) => [`@wiretable/${name}`, path(`build/${name}.js`)]),
      ...Object.entries(hosts).map(([name, file]) => [`#host${name}`, path(`packages/runtime/src/host/${file}.ts`)]),
    ]),
    bundle: true,
    format: "cjs",
    write: false,
  });
  const module = {};
  compileFunction(outputFiles[0].text, ["module"])(module);
  return module.exports;
}

let codegen;

/** A compact type leaves its code after 256 calls or 2 MiB, unless the process has the flags of `flagsFor`. */
export const TIERS = listTiers({
  unused: (schema, fullName, options) =>
    fromDescriptorSet(schema.toDescriptorSet(), { lenient: true }).message(fullName, options),
  compiled(schema, fullName, { pick, ...options }) {
    codegen ??= loadCodegen();
    const exports = {};
    compileFunction(codegen.moduleSource(schema, options, "commonjs"), ["require", "exports"])(
      () => generated,
      exports,
    );
    const type = Object.values(exports).find(({ typeName }) => typeName === fullName);
    return pick === undefined ? type : withOptions(type, { pick });
  },
});

/** All but compact code, which no options ask for. */
export const RUN_TIME_TIERS = TIERS.filter(({ options }) => options);
