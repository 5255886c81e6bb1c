/** Writes the results into the documents. */
import { readFileSync, writeFileSync } from "node:fs";
import { inRepository } from "../project.js";
import { chart } from "./chart.js";
import { ON_NODE, REGIONS } from "./regions.js";

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
function fill(text, name, content) {
  const region = new RegExp(`(<!-- ${name} -->).*?(<!-- /${name} -->)`, "s");
  if (!region.test(text)) throw new Error(`the markers <!-- ${name} --> and <!-- /${name} --> are missing`);
  return text.replace(region, (_, open, close) => `${open}\n\n${content}\n\n${close}`);
}

/**
 * Rewrites each region whose sections are all in `results`. Nothing is written unless all of those can be. Gives the
 * names of the regions that are `written`, and of those that are `kept` as they were.
 */
export function writeDocuments(results) {
  const isMeasured = (section) => section in results;
  const [files, written, kept] = [{}, [], []];
  if (ON_NODE.every(isMeasured)) files["docs/performance.svg"] = chart(results);
  for (const [path, regions] of Object.entries(REGIONS)) {
    files[path] = readFileSync(inRepository(path), "utf8");
    for (const [name, { render, needs }] of Object.entries(regions)) {
      if (!needs.every(isMeasured)) {
        kept.push(name);
        continue;
      }
      const shown = needs.map((section) => [section, results[section]]);
      files[path] = fill(files[path], name, render(Object.fromEntries(shown)));
      written.push(name);
    }
  }
  for (const [path, text] of Object.entries(files)) writeFileSync(inRepository(path), text);
  return { written, kept };
}
