/** The chart: a bar for each library, in decoding and in encoding. It has its own background, so it suits any page. */
import { formatSpeed } from "../report.js";
import { LIBRARIES, meanOf, rowsOf, speedsOf } from "./results.js";

const WIDTH = 820;
const LABEL_WIDTH = 170;
const PANEL_WIDTH = 320;
const LONGEST_BAR = 250;
const TOP = 88;
const ROW = 28;
const BAR = 18;

const STYLE = `text { font: 13px system-ui, sans-serif; fill: #1f2328 }
.title, .strong { font-weight: 600 } .title { font-size: 15px } .note { fill: #59636e; font-size: 12px }
.paper { fill: #fff; stroke: #d1d9e0 } .ours { fill: #0969da } .rival { fill: #a5aeb8 } line { stroke: #59636e }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 } .note { fill: #9198a1 } .paper { fill: #0d1117; stroke: #3d444d }
  .ours { fill: #4493f8 } .rival { fill: #656c76 } line { stroke: #9198a1 }
}`;

const text = (x, y, content, attributes = "") => `<text x="${x.toFixed(1)}" y="${y}" ${attributes}>${content}</text>`;

export function chart(results) {
  const { rows, host } = results["node-default"];
  const bars = LIBRARIES.map((library) => {
    const timed = rowsOf(results, ...library.sections);
    const speeds = ["decode", "encode"].map((job) => meanOf(timed, job, library.rival));
    return { ...library, speeds, count: speedsOf(timed, "decode", library.rival).length };
  }).filter(({ count }) => count > 0);
  const scale = LONGEST_BAR / Math.max(...bars.flatMap(({ speeds }) => speeds));
  const bottom = TOP + bars.length * ROW;
  const height = bottom + 34;

  const labels = bars.map(({ label, count, isOurs }, row) => {
    const name = count === rows.length ? label : `${label} (${count} payloads)`;
    return text(LABEL_WIDTH - 12, TOP + row * ROW + 14, name, `text-anchor="end"${isOurs ? ' class="strong"' : ""}`);
  });
  const panels = ["Decode", "Encode"].flatMap((title, panel) => {
    const left = LABEL_WIDTH + panel * PANEL_WIDTH;
    const baseline = (left + scale).toFixed(1);
    return [
      text(left, TOP - 12, title, 'class="strong"'),
      ...bars.flatMap(({ speeds, isOurs }, row) => {
        const [y, width] = [TOP + row * ROW, speeds[panel] * scale];
        return [
          `<rect class="${isOurs ? "ours" : "rival"}" x="${left}" y="${y}" width="${width.toFixed(1)}" height="${BAR}" rx="2"/>`,
          // Never left of the baseline's line, which would cross it.
          text(left + Math.max(width, scale) + 6, y + 14, formatSpeed(speeds[panel])),
        ];
      }),
      `<line x1="${baseline}" x2="${baseline}" y1="${TOP - 4}" y2="${bottom - 6}" stroke-dasharray="3 3"/>`,
    ];
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}" role="img">
<title>Speed of decoding and encoding, relative to protobufjs</title>
<style>${STYLE}</style>
<rect class="paper" x="0.5" y="0.5" width="${WIDTH - 1}" height="${height - 1}" rx="6"/>
${text(20, 28, "Speed relative to protobufjs (longer is faster)", 'class="title"')}
${text(20, 48, `Geometric mean over ${rows.length} payloads, ${host}`, 'class="note"')}
${[...labels, ...panels].join("\n")}
${text(20, bottom + 16, "The one-pass tier needs no WebAssembly, the generic tier no eval, and the js tier neither.", 'class="note"')}
</svg>
`;
}
