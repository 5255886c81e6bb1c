/** The generated parts of the documents, by the name of their markers. Each takes the results and gives Markdown. */
import { goals } from "./goals.js";
import { browsers, figures, hosts } from "./hosts.js";
import { browserLosses, losses } from "./losses.js";
import { allocation, faults, formats, limits, machine, means, options, payloads } from "./tables.js";
import { cliffs, delimited, flatbuffers, startup, threads } from "./uses.js";

export const REGIONS = {
  "README.md": { figures },
  "docs/performance.md": {
    ...{ machine, means, hosts, browsers, goals, losses, options, formats, allocation, limits, faults },
    ...{ cliffs, delimited, flatbuffers, startup, threads },
    "browser-losses": browserLosses,
    decode: (results) => payloads(results, "decode"),
    encode: (results) => payloads(results, "encode"),
  },
};
