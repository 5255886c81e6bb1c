/** The generated parts of the documents, by the name of their markers. Each takes the results and gives Markdown. */
import { formatSpeed, formatTime, geometricMean } from "../report.js";
import { PICKS } from "../rivals/picks.js";
import { median } from "../timing.js";
import { goalsTable } from "./goals.js";
import { BASELINE, LIBRARIES, meanOf, rowsOf, slowestFirst, speedsOf, table } from "./results.js";

const MAIN_JOBS = ["decode", "encode"];
const mean = (...query) => formatSpeed(meanOf(...query));
const both = (rows, rival) => MAIN_JOBS.map((job) => mean(rows, job, rival));
const code = (text) => `\`${text}\``;
const count = (number) => (Number.isFinite(number) ? Math.round(number).toLocaleString("en-US") : "–");
const rowFor = (results, payload, ...sections) => rowsOf(results, ...sections).filter((row) => row.payload === payload);

function machine(results) {
  const distinct = (read) => [...new Set(Object.values(results).flatMap(read))];
  const timing = ({ settings: { warmup, time, rounds } }) =>
    `a warm-up of at least ${warmup} ms, then ${time} ms in ${rounds} rounds`;
  return [
    `- Hardware: ${distinct(({ hardware }) => hardware).join("; ")}`,
    `- Hosts: ${distinct(({ host }) => host).join(", ")}`,
    `- Libraries: ${distinct(({ versions }) => versions).join(", ")}`,
    `- For each payload, job and library: ${distinct(timing).join("; or ")}`,
  ].join("\n");
}

function means(results) {
  const jobs = [...MAIN_JOBS, "read", "build", "round-trip", "encodeInto"];
  const rows = LIBRARIES.map(({ label, rival, sections }) => {
    const timed = rowsOf(results, ...sections);
    return [label, speedsOf(timed, "decode", rival).length, ...jobs.map((job) => mean(timed, job, rival))];
  });
  const head = ["Decode", "Encode", "Decode and read", "Build and encode", "Round trip", "Into a buffer"];
  const rivals = rowsOf(results, "node-rivals");
  const ours = rowsOf(results, "node-specialized").filter(({ payload }) =>
    rivals.some((row) => row.payload === payload && row.jobs.decode.pbf),
  );
  const [decode, encode] = both(ours, "default");
  return `${table(["Library", "Payloads", ...head], rows)}

On just the payloads that pbf is timed on, wiretable decodes at ${decode} and encodes at ${encode}.`;
}

function hosts(results) {
  const rows = ["node", "together", "node24", "chromium"].map((prefix) => {
    const cell = (tier, rival) => both(rowsOf(results, `${prefix}-${tier}`), rival).join(" / ");
    const host = results[`${prefix}-generic`]?.host.replace(/\..*/, "") ?? prefix;
    return [
      prefix === "together" ? `${host}, all types in one process` : host,
      cell("specialized", prefix === "chromium" ? "specialized" : "default"),
      results[`${prefix}-compiled`] ? cell("compiled", "compiled") : "–",
      cell("generic", "generic"),
      cell("js", "js"),
      cell("js", "protobuf-es"),
    ];
  });
  return table(["Decode / encode", "specialized", "compiled", "generic", "js", "protobuf-es"], rows);
}

/** For each job and rival, the payloads on which the default tier is the slower, with its speed relative to the rival. */
function losses(results) {
  const ours = rowsOf(results, "node-specialized");
  const titles = { read: "decode and read", build: "build and encode", "round-trip": "round trip" };
  const rows = [...MAIN_JOBS, "encodeInto", ...Object.keys(titles)].flatMap((job) =>
    LIBRARIES.filter(({ isOurs }) => !isOurs).flatMap(({ label, rival, sections }) => {
      const lost = speedsOf(rowsOf(results, ...sections), job, rival)
        .map(({ payload, speed }) => {
          const row = ours.filter((candidate) => candidate.payload === payload);
          const isBeside = sections.includes("node-specialized");
          return {
            payload,
            speed: isBeside ? meanOf(row, job, "default", rival) : meanOf(row, job, "default") / speed,
          };
        })
        .filter(({ speed }) => speed < 1);
      const list = slowestFirst(lost).map(({ payload, speed }) => `${code(payload)} ${formatSpeed(speed)}`);
      return list.length ? [[titles[job] ?? job, label, list.join(", ")]] : [];
    }),
  );
  const tiers = ["generic", "js"].map((tier) => {
    const [decode, encode] = MAIN_JOBS.map((job) => {
      const speeds = speedsOf(rowsOf(results, `node-${tier}`), job, tier);
      return `${speeds.filter(({ speed }) => speed < 1).length} of ${speeds.length}`;
    });
    return `The ${tier} tier is slower than protobufjs on ${decode} payloads in decoding, and ${encode} in encoding.`;
  });
  const lost = rows.length ? table(["Job", "Faster library", "Payloads"], rows) : "It lost no case.";
  return `${lost}\n\n${tiers.join("\n")}`;
}

function payloads(results, job) {
  const others = LIBRARIES.filter(({ rival }) => rival !== BASELINE);
  const rows = rowsOf(results, "node-specialized").map(({ payload, bytes, jobs }) => [
    code(payload),
    count(bytes),
    formatTime(jobs[job][BASELINE].nanoseconds),
    ...others.map(({ rival, sections }) => {
      const found = rowFor(results, payload, ...sections);
      return found[0]?.faults[rival] ? "wrong" : mean(found, job, rival);
    }),
  ]);
  return table(["Payload", "Bytes", BASELINE, ...others.map(({ label }) => label.replace("wiretable, ", ""))], rows);
}

function faults(results) {
  const found = rowsOf(results, "node-rivals").flatMap(({ payload, faults }) =>
    Object.entries(faults).map(([rival, fault]) => ({ payload, cause: `${rival} ${fault}` })),
  );
  const payloadsWith = (cause) => found.filter((entry) => entry.cause === cause).map(({ payload }) => code(payload));
  const causes = [...new Set(found.map(({ cause }) => cause))];
  return causes.map((cause) => `- Not timed, since ${cause}: ${payloadsWith(cause).join(", ")}`).join("\n");
}

function options(results) {
  const cell = (payload, rival, job = "decode") => mean(rowFor(results, payload, rival), job, rival);
  const picks = Object.entries(PICKS).map(([payload, [first, second]]) => [
    ...[code(payload), code(first), cell(payload, "pick-1")],
    ...[code(second), cell(payload, "pick-2")],
  ]);
  const typed = rowsOf(results, "typed-arrays").map((row) => [code(row.payload), ...both([row], "typed-arrays")]);
  return `${table(["With `pick`", "One leaf", "Decode", "And a second", "Decode"], picks)}

${table(["With `typedArrays`", "Decode", "Encode"], typed)}`;
}

function formats(results) {
  const rows = [
    ["wiretable", "default", "node-specialized"],
    ["JSON", "json", "node-specialized"],
    ["MessagePack (msgpackr)", "msgpackr", "node-rivals"],
    ["Avro (avsc)", "avsc", "node-rivals"],
  ].map(([label, rival, section]) => {
    const timed = rowsOf(results, section).filter(({ group, sizes }) => group === "workloads" && sizes[rival]);
    const size = formatSpeed(geometricMean(timed.map(({ sizes, bytes }) => sizes[rival] / bytes)));
    const bytesOf = (name) => count(timed.find(({ payload }) => payload === name)?.sizes[rival]);
    return [label, timed.length, ...both(timed, rival), size, ...["transaction", "time-series", "feed"].map(bytesOf)];
  });
  return table(["Format", "Payloads", "Decode", "Encode", "Size", "`transaction`", "`time-series`", "`feed`"], rows);
}

function allocation(results) {
  const total = (result) => result && result.heap + result.buffers;
  const rows = LIBRARIES.map(({ label, rival, sections }) => {
    const cells = [...MAIN_JOBS, "encodeInto"].map((job) => {
      const timed = rowsOf(results, ...sections).filter(({ jobs }) => jobs[job]?.[rival]);
      const bytesOf = (name) => count(total(timed.find(({ payload }) => payload === name)?.jobs[job][rival]));
      const share = median(timed.map(({ jobs }) => total(jobs[job][rival]) / total(jobs[job][BASELINE])));
      return timed.length ? `${formatSpeed(share)} (${bytesOf("transaction")}; ${bytesOf("feed")})` : "–";
    });
    return [label, ...cells];
  });
  return table(["Library", "Decode", "Encode", "Into a buffer"], rows);
}

const limits = (results) =>
  table(
    ["Work", "Speed"],
    [
      ["The scan alone: copy the input in, check it and write the records", "node-limits", "scan"],
      ["The objects alone: no parsing, and the strings and `bigint`s are at hand", "node-limits", "objects"],
    ].map(([label, section, rival]) => [label, mean(rowsOf(results, section), "decode", rival)]),
  );

function figures(results) {
  const { rows, host, hardware } = results["node-specialized"];
  const [decode, encode] = both(rows, "default");
  const [genericDecode, genericEncode] = both(rowsOf(results, "chromium-generic"), "generic");
  const [compiledDecode, compiledEncode] = both(rowsOf(results, "chromium-compiled"), "compiled");
  return `On ${host}, wiretable decodes at **${decode}** the speed of protobufjs and encodes at **${encode}**. In Chromium, with
no \`eval\`, it decodes at ${genericDecode} and encodes at ${genericEncode}, or at ${compiledDecode} and ${compiledEncode} with a [compiled module](docs/compiled.md).
These are geometric means over ${rows.length} payloads, from
\`node bench/publish.js\` on ${hardware}.
[Performance](docs/performance.md) has the method and the cases that it loses.`;
}

export const REGIONS = {
  "README.md": { figures },
  "docs/performance.md": {
    ...{ machine, means, hosts, goals: goalsTable, losses, options, formats, allocation, limits, faults },
    decode: (results) => payloads(results, "decode"),
    encode: (results) => payloads(results, "encode"),
  },
};
