/** Runs the cases on each tier, and lays out their figures. */
import { callInChild } from "../child.js";
import { table } from "../report.js";
import { RIVALS } from "../rivals/index.js";
import { CASES } from "./cases.js";

const TIERS = ["default", "specialized", "generic", "one-pass", "js"];

export const CLIFF_NAMES = Object.keys(CASES);

const probeOn =
  (tier) =>
  (name, ...args) => {
    const url = new URL("./probes.js", import.meta.url);
    return callInChild(`${name} on ${tier}`, { url, name, args: [RIVALS[tier].options, ...args] });
  };

/** Gives the figures of the named cases, each `{ name, label, unit, most, values }`, with the values by tier. */
export async function measureCliffs(names) {
  const all = [];
  for (const name of names) {
    const { skipped, figures, run } = CASES[name];
    if (skipped) {
      console.error(`Not measured: the case "${name}", since ${skipped}.`);
      continue;
    }
    const measured = figures.map((figure) => ({ name, ...figure, values: {} }));
    for (const tier of TIERS) {
      for (const [index, value] of (await run(probeOn(tier))).entries()) measured[index].values[tier] = value;
    }
    all.push(...measured);
  }
  return all;
}

export const isPast = ({ values, most }, tier) => !(values[tier] <= most);

export function cliffsTable(figures) {
  const cell = (figure, tier) => {
    const value = figure.values[tier];
    return `${value.toFixed(value < 10 ? 1 : 0)}${figure.unit}${isPast(figure, tier) ? ", **missed**" : ""}`;
  };
  const rows = figures.map((figure) => [
    ...[`\`${figure.name}\``, figure.label, `${figure.most}${figure.unit}`],
    ...TIERS.map((tier) => cell(figure, tier)),
  ]);
  return table(["Case", "Figure", "At most", ...TIERS], rows);
}
