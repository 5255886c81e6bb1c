/** The time that a new Chromium page takes to run a bundle and decode its first message. */
import { launch } from "../../test/hosts/browser.js";
import { withServer } from "../hosts/page-server.js";
import { mapValues, median } from "../timing.js";
import { LIBRARIES } from "./libraries.js";
import { bundleOf, POD, TICK, TRACES } from "./schemas.js";

/** A title, a schema, and the path of a string that every library must read alike. */
const CASES = [
  ["`Tick`", TICK, "symbol"],
  ["`otlp-traces`", TRACES, "resourceSpans.0.scopeSpans.0.spans.0.name"],
  ["Kubernetes' `Pod`", POD, "spec.containers.0.image"],
];

/** The pages that a median is of. */
export const PAGE_RUNS = 7;

/** A new page's process is still starting for a moment after it has loaded. */
const SETTLING_MS = 50;

/**
 * Runs in the page, which has the bundle's text before the clock starts. An inline script is compiled and run within
 * `append`, so the time has no network in it and no wait for a task.
 */
async function timeInPage({ script, base64, path, settling }) {
  if (!crossOriginIsolated) throw new Error("the page is not cross-origin isolated, so its clock is too coarse");
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const element = Object.assign(document.createElement("script"), { textContent: script });
  await new Promise((resolve) => setTimeout(resolve, settling));
  const start = performance.now();
  document.head.append(element);
  const loaded = performance.now();
  const message = globalThis.library.decode(bytes);
  const total = performance.now() - start;
  return { total, load: loaded - start, leaf: path.split(".").reduce((value, key) => value[key], message) };
}

/** A context has a process and caches of its own, so no compiled code is left from the page before. */
async function inNewPage(browser, url, work) {
  const context = await browser.newContext();
  try {
    const page = await context.newPage();
    await page.goto(url);
    return await page.evaluate(timeInPage, work);
  } finally {
    await context.close();
  }
}

async function measureCase([title, schema, path], runs, visit) {
  const libraries = Object.fromEntries(Object.entries(LIBRARIES).filter(([, { decoder }]) => decoder));
  const asScript = { format: "iife", globalName: "library", banner: { js: '"use strict";' } };
  const scripts = mapValues(libraries, (library) => bundleOf(library, schema, library.decoder, asScript));
  const work = { base64: schema.bytes.toString("base64"), path, settling: SETTLING_MS };
  const visits = mapValues(libraries, () => []);
  for (let run = 0; run < runs; run++) {
    for (const [name, script] of Object.entries(scripts)) visits[name].push(await visit({ ...work, script }));
  }
  const [leaf, ...others] = new Set(Object.values(visits).flatMap((all) => all.map(({ leaf }) => leaf)));
  if (!leaf || others.length > 0) throw new Error(`the libraries do not all read ${path} of ${title} alike`);
  const medians = (part) => mapValues(visits, (all) => median(all.map((times) => times[part])));
  return { title, total: medians("total"), load: medians("load") };
}

/** Gives rows of `{ title, total, load }`: by library, the median milliseconds in all, and before the call to decode. */
export async function measureFirstMessages(runs) {
  const browser = await launch();
  try {
    return await withServer({ "/": ["text/html", "<!doctype html>"] }, async (url) => {
      const rows = [];
      for (const subject of CASES.filter(([, schema]) => schema)) {
        rows.push(await measureCase(subject, runs, (work) => inNewPage(browser, url, work)));
      }
      return rows;
    });
  } finally {
    await browser.close();
  }
}
