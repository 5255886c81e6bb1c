/** The results by host, and the README's figures. */
import { table } from "../report.js";
import { both } from "./cells.js";
import { BROWSERS, rowsOf } from "./results.js";

function pair(results, section, rival) {
  return results[section] ? both(rowsOf(results, section), rival).join(" / ") : "–";
}

/** The host's name and major version; for WebKitGTK, whose major version is always 2, the minor too. */
const titleOf = (results, section) => results[section]?.host.match(/^\D*(2\.\d+|\d+)/)[0];

export function hosts(results) {
  const rows = [
    ["together", "Node", ", all types in one process"],
    ["node24", "Node 24"],
  ].map(([prefix, title, suffix = ""]) => [
    (titleOf(results, `${prefix}-default`) ?? title) + suffix,
    ...["default", "generic"].map((rival) => pair(results, `${prefix}-${rival}`, rival)),
  ]);
  return table(["Decode / encode", "Default options", "generic"], rows);
}

export function browsers(results) {
  const rows = Object.entries(BROWSERS).map(([host, title]) => [
    titleOf(results, `${host}-compiled`) ?? title,
    pair(results, `${host}-compiled`, "compiled"),
    pair(results, `${host}-generic`, "generic"),
    pair(results, `${host}-generic`, "json"),
  ]);
  return table(["Decode / encode", "Compiled module", "No `eval`, no build step", "JSON"], rows);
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
