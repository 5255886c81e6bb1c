/**
 * The generated parts of the documents, by the name of their markers. `render(results)` gives Markdown, and is shown only
 * the sections that the region `needs`, and those of its `optional` ones that are measured.
 */
import { CLIFF_NAMES } from "../cliffs/measure.js";
import { firstMessagesTable, sizesTable } from "../pages/tables.js";
import { browsers, figures, modules, together } from "./hosts.js";
import { browserLosses, losses } from "./losses.js";
import { BROWSERS, LIBRARIES, rowsOf } from "./results.js";
import { grpc, helpers, json, native, rpc, transcode } from "./subjects.js";
import { allocation, faults, formats, limits, machine, means, options, payloads } from "./tables.js";
import { cliffs, delimited, flatbuffers, startup, threads } from "./uses.js";

const inBrowsers = (...rivals) => Object.keys(BROWSERS).flatMap((host) => rivals.map((rival) => `${host}-${rival}`));

export const ON_NODE = [...new Set(LIBRARIES.flatMap(({ sections }) => sections))];
const IN_BROWSERS = inBrowsers("compiled", "generic");
const WASM_IN_BROWSERS = inBrowsers("wasm");

/** A region that ends with the hosts on which it was measured, since each may be of another run. */
function region(render, needs, optional) {
  const hostsOf = (results) => [...new Set(Object.values(results).map(({ host }) => host))].join(", ");
  return { render: (results) => `${render(results)}\n\nMeasured on ${hostsOf(results)}.`, needs, optional };
}

const ofRows = (render, section) => region((results) => render(rowsOf(results, section)), [section]);

export const REGIONS = {
  "README.md": {
    figures: { render: figures, needs: ["node-default", "node-pooled", ...IN_BROWSERS], optional: WASM_IN_BROWSERS },
  },
  "docs/performance.md": {
    means: region(means, ON_NODE),
    modules: region(modules, ["module-compiled", "module-compact", "module-wasm"]),
    together: region(together, ["together-default", "together-generic"]),
    browsers: region(browsers, IN_BROWSERS, WASM_IN_BROWSERS),
    sizes: ofRows(sizesTable, "pages-sizes"),
    "first-message": ofRows(firstMessagesTable, "pages-first-message"),
    losses: region(losses, ON_NODE),
    "browser-losses": region(browserLosses, IN_BROWSERS),
    delimited: region(delimited, ["delimited-all", "delimited-stream"]),
    json: region(json, ["json", "indent"]),
    transcode: region(transcode, ["transcode"]),
    rpc: region(rpc, ["rpc"]),
    grpc: region(grpc, ["grpc", "grpc-common"]),
    helpers: region(helpers, ["helpers"]),
    native: region(native, ["native"]),
    threads: region(threads, ["threads"]),
    startup: region(startup, ["startup"]),
    cliffs: region(
      cliffs,
      CLIFF_NAMES.map((name) => `cliff-${name}`),
    ),
    options: region(options, ["pick-1", "pick-2", "typed-arrays", "typed-arrays-pooled"]),
    formats: region(formats, ["node-default", "node-rivals"]),
    flatbuffers: region(flatbuffers, ["flatbuffers"]),
    allocation: region(allocation, ON_NODE),
    limits: region(limits, ["upper-bound"]),
    machine: { render: machine, needs: ON_NODE, optional: IN_BROWSERS },
  },
  "docs/payloads.md": {
    decode: region((results) => payloads(results, "decode"), ON_NODE),
    encode: region((results) => payloads(results, "encode"), ON_NODE),
    faults: { render: faults, needs: ["node-rivals"] },
  },
};
