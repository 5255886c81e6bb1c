/** The generated parts of the documents, by the name of their markers. Each takes the results and gives Markdown. */
import { browsers, figures, hosts } from "./hosts.js";
import { browserLosses, losses } from "./losses.js";
import { grpc, helpers, json, native, rpc, transcode } from "./subjects.js";
import { allocation, faults, formats, limits, machine, means, options, payloads } from "./tables.js";
import { cliffs, delimited, flatbuffers, startup, threads } from "./uses.js";

export const REGIONS = {
  "README.md": { figures },
  "docs/performance.md": {
    ...{ machine, means, hosts, browsers, losses, options, formats, allocation, limits },
    ...{ cliffs, delimited, flatbuffers, startup, threads },
    ...{ json, transcode, grpc, rpc, helpers, native },
    "browser-losses": browserLosses,
  },
  "docs/payloads.md": {
    decode: (results) => payloads(results, "decode"),
    encode: (results) => payloads(results, "encode"),
    faults,
  },
};
