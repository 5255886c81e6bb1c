/** Writes the results into the documents. */
import { readFileSync, writeFileSync } from "node:fs";
import { chart } from "./chart.js";
import { REGIONS } from "./regions.js";

const inRepository = (path) => new URL(`../../${path}`, import.meta.url);

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
function fill(text, name, content) {
  const region = new RegExp(`(<!-- ${name} -->).*?(<!-- /${name} -->)`, "s");
  if (!region.test(text)) throw new Error(`the markers <!-- ${name} --> and <!-- /${name} --> are missing`);
  return text.replace(region, (_, open, close) => `${open}\n\n${content}\n\n${close}`);
}

/** Gives the paths written. Nothing is written unless all can be. */
export function writeDocuments(results) {
  const files = { "docs/performance.svg": chart(results) };
  for (const [path, regions] of Object.entries(REGIONS)) {
    files[path] = readFileSync(inRepository(path), "utf8");
    for (const [name, render] of Object.entries(regions)) files[path] = fill(files[path], name, render(results));
  }
  for (const [path, text] of Object.entries(files)) writeFileSync(inRepository(path), text);
  return Object.keys(files);
}
