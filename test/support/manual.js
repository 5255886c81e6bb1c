/** The pages of the manual, by their paths in the repository. */
import { readdirSync, readFileSync } from "node:fs";

export const urlOf = (path) => new URL(`../../${path}`, import.meta.url);

export const textOf = (path) => readFileSync(urlOf(path), "utf8");

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "ARCHITECTURE.md",
  "CONTRIBUTING.md",
  "examples/README.md",
  "bench/README.md",
  "bench/workloads/README.md",
  ...readdirSync(urlOf("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** The file that examples load, unless their page shows another. */
export const SHOP = { "shop.proto": textOf("examples/shop.proto") };

/** The fenced examples of a page that are in one language. */
export function blocksOf(page, language) {
  return Array.from(textOf(page).matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, "gms")), ([, code]) => code);
}

/** Printed values are compared without the spaces and the kind of quotes, in which comments may differ. */
export const squeeze = (text) => text.replace(/\s+/g, "").replaceAll("'", '"');
