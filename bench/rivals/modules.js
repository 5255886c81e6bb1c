/**
 * Makes what compiled.js loads: `{ url, name, engine }`, which is a module, its export for the payload's type, and the
 * engine that the type must be on once it is warm.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cli } from "../../test/cli/run.js";
import { bundle, newFolder } from "../project.js";
import { RIVALS } from "./index.js";

const urls = new Map();

/** The module that `wiretable compile` writes with `flags`, as Node imports it. */
export async function moduleSource({ descriptorSet, type }, flags) {
  const key = `${flags} ${descriptorSet.toString("base64")}`;
  if (!urls.has(key)) {
    const cwd = newFolder();
    writeFileSync(join(cwd, "schema.binpb"), descriptorSet);
    cli(["compile", "--descriptor-set", "schema.binpb", "--out", "schema.js", ...flags], { cwd });
    urls.set(key, pathToFileURL(join(cwd, "schema.js")).href);
  }
  const url = urls.get(key);
  const [name] = Object.entries(await import(url)).find(([, value]) => value.typeName === type);
  return { url, name, engine: "wasm" };
}

/**
 * Puts the types that `rival` has for `payloads` in one bundle, as an application would. `place(text)` gives the URL
 * at which the host finds it. Gives the payloads, with that bundle as the rival's source.
 */
export function withBundle(payloads, rival, place, options) {
  const lines = payloads.map(({ entries }, index) => {
    const { url, name } = entries[rival].source;
    return `export { ${name} as type${index} } from ${JSON.stringify(fileURLToPath(url))};`;
  });
  const url = place(bundle(lines.join("\n"), newFolder(), options));
  return payloads.map((payload, index) => {
    const source = { url, name: `type${index}`, engine: RIVALS[rival].engineInBundle };
    return { ...payload, entries: { ...payload.entries, [rival]: { ...payload.entries[rival], source } } };
  });
}
