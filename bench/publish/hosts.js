/** The results by host, and the README's figures. */
import { table } from "../report.js";
import { both } from "./cells.js";
import { BROWSERS, rowsOf } from "./results.js";

const pair = (results, section, rival) => both(rowsOf(results, section), rival).join(" / ");

/** The host's name and major version; for WebKitGTK, whose major version is always 2, the minor too. */
const titleOf = (results, section) => results[section].host.match(/^\D*(2\.\d+|\d+)/)[0];

/** The label, the section and the rival of each row. */
const WAYS = [
  ["All types in one process", "together-default", "default"],
  ["The same, with no `eval`", "together-generic", "generic"],
  ["A compiled module, once warm", "module-compiled", "compiled"],
  ["A module, held on its compact code", "module-compact", "compact"],
];

export function ways(results) {
  const rows = WAYS.map(([label, section, rival]) => [label, ...both(rowsOf(results, section), rival)]);
  return table(["wiretable", "Decode", "Encode"], rows);
}

export function browsers(results) {
  const columns = [
    ["Compiled module", "compiled", "compiled"],
    ['With `engine: "wasm"`', "wasm", "compiled-wasm"],
    ["No `eval`, no build step", "generic", "generic"],
    ["JSON", "generic", "json"],
  ];
  const rows = Object.keys(BROWSERS).map((host) => [
    titleOf(results, `${host}-compiled`),
    ...columns.map(([, suffix, rival]) => pair(results, `${host}-${suffix}`, rival)),
  ]);
  return table(["Decode / encode", ...columns.map(([title]) => title)], rows);
}

export function figures(results) {
  const { rows, host, hardware } = results["node-default"];
  const [decode, encode] = both(rows, "default");
  const [pooledDecode, pooledEncode] = both(rowsOf(results, "node-pooled"), "pooled");
  return `On ${host}, wiretable decodes at **${decode}** the speed of protobufjs and encodes at **${encode}**, or at ${pooledDecode} and ${pooledEncode}
with \`buffers: "pooled"\`. In browsers, also relative to protobufjs, with all types in one page:

${browsers(results)}

These are geometric means over ${rows.length} payloads, from \`node bench/publish.js\` on ${hardware}.
[Performance](docs/performance.md) has the method and the cases that it loses.`;
}
