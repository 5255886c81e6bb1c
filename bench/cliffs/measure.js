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

export const tiersPastBound = ({ values, most }) => TIERS.filter((tier) => !(values[tier] <= most));

export function cliffsTable(figures) {
  const cell = (value, unit) => value.toFixed(value < 10 ? 1 : 0) + unit;
  const rows = figures.map(({ name, label, unit, values }) => [
    ...[`\`${name}\``, label],
    ...TIERS.map((tier) => cell(values[tier], unit)),
  ]);
  return table(["Case", "Figure", ...TIERS], rows);
}
