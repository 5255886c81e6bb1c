/** The manual hangs together. Its examples are run by the tests of the packed package. */
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGES, textOf, urlOf } from "./support/manual.js";

const withoutBlocks = (text) => text.replace(/^```.*?^```/gms, "");

/** The links of a page that stay in the repository. */
function linksOf(page) {
  const targets = Array.from(withoutBlocks(textOf(page)).matchAll(/\]\(([^)\s]+)\)/g), ([, target]) => target);
  return targets.map((target) => new URL(target, urlOf(page))).filter(({ protocol }) => protocol === "file:");
}

/** As GitHub makes them from the headings. */
function anchorsOf(url) {
  const headings = withoutBlocks(readFileSync(url, "utf8")).matchAll(/^#+ (.*)/gm);
  return Array.from(
    headings,
    ([, title]) =>
      `#${title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")}`,
  );
}

test.each(PAGES)("every link of %s leads to a file, and to a heading in it", (page) => {
  const isBroken = (url) => !existsSync(url) || (url.hash && !anchorsOf(url).includes(url.hash));
  expect(linksOf(page).filter(isBroken).map(String)).toEqual([]);
});

test("the README leads to every page of docs/", () => {
  const pages = PAGES.filter((page) => page.startsWith("docs/")).map((page) => urlOf(page).href);
  expect(linksOf("README.md").map(String)).toEqual(expect.arrayContaining(pages));
});
