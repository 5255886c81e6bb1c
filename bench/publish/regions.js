/**
 * The generated parts of the documents, by the name of their markers. `render(results)` gives Markdown, and is shown only
 * the sections that the region `needs`.
 */
import { firstMessagesTable, sizesTable } from "../pages/tables.js";
import { split } from "../settings.js";
import { warmingTable } from "../warming/measure.js";
import { browsers, figures, ways } from "./hosts.js";
import { browserLosses, losses } from "./losses.js";
import { BROWSERS, LIBRARIES, rowsOf } from "./results.js";
import { SECTIONS } from "./sections.js";
import { edit, grpc, helpers, json, rpc, transcode } from "./subjects.js";
import { faults, formats, machine, means, options, payloads } from "./tables.js";
import { delimited, startup } from "./uses.js";

export const ON_NODE = [...new Set(LIBRARIES.flatMap(({ sections }) => sections))];
const IN_BROWSERS = Object.keys(SECTIONS).filter((name) => name.split("-")[0] in BROWSERS);

/**
 * A region that ends with the command that measures it, and its hosts, since each may be of another run. `sections` is
 * that command's list of patterns.
 */
function region(render, sections) {
  const patterns = split(sections).map((pattern) => new RegExp(pattern));
  const needs = Object.keys(SECTIONS).filter((name) => patterns.some((pattern) => pattern.test(name)));
  const hostsOf = (results) => [...new Set(Object.values(results).map(({ host }) => host))].join(", ");
  const ending = (results) => `From \`bench/publish.js -s ${sections}\`, on ${hostsOf(results)}.`;
  return { render: (results) => `${render(results)}\n\n${ending(results)}`, needs };
}

const ofRows = (render, section) => region((results) => render(rowsOf(results, section)), section);

export const REGIONS = {
  "README.md": {
    figures: { render: figures, needs: ["node-default", "node-pooled", ...IN_BROWSERS] },
  },
  "docs/performance.md": {
    means: region(means, "^node"),
    ways: region(ways, "together,module"),
    browsers: region(browsers, Object.keys(BROWSERS).join()),
    sizes: ofRows(sizesTable, "pages-sizes"),
    "first-message": ofRows(firstMessagesTable, "pages-first-message"),
    startup: region(startup, "startup"),
    warming: ofRows(warmingTable, "warming"),
    losses: { render: losses, needs: ON_NODE },
    "browser-losses": { render: browserLosses, needs: IN_BROWSERS },
    edit: region(edit, "edit"),
    options: region(options, "pick,typed-arrays"),
    delimited: region(delimited, "delimited"),
    json: region(json, "json"),
    transcode: region(transcode, "transcode"),
    rpc: region(rpc, "^rpc"),
    grpc: region(grpc, "grpc"),
    helpers: region(helpers, "helpers"),
    formats: region(formats, "node-default,node-rivals"),
    machine: { render: machine, needs: ON_NODE },
  },
  "docs/payloads.md": {
    decode: region((results) => payloads(results, "decode"), "^node"),
    encode: region((results) => payloads(results, "encode"), "^node"),
    faults: { render: faults, needs: ["node-rivals"] },
  },
};
