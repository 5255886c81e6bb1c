import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { cli } from "../../test/cli/run.js";
import { withFiles } from "../../test/support/protoc.js";

const modules = new Map();

/** What `wiretable compile` writes, as CommonJS so that any host can load it from text, and minified as for a page. */
export function compiledSource({ descriptorSet }) {
  const key = descriptorSet.toString("base64");
  const compileIn = (cwd) => {
    writeFileSync(join(cwd, "schema.binpb"), descriptorSet);
    cli(["compile", "--descriptor-set", "schema.binpb", "--out", "schema.cjs"], { cwd });
    const options = { bundle: true, minify: true, format: "cjs", packages: "external", write: false };
    return buildSync({ entryPoints: [join(cwd, "schema.cjs")], ...options }).outputFiles[0].text;
  };
  if (!modules.has(key)) modules.set(key, withFiles({}, compileIn));
  return modules.get(key);
}
