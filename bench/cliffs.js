/**
 * Inputs at the extremes, where a cost could jump: `node bench/cliffs.js [PATTERN]`, where PATTERN is a regular
 * expression for the names of the cases. It measures the built `dist/`, and fails if a figure is past its bound.
 */
import { CLIFF_NAMES, cliffsTable, measureCliffs, tiersPastBound } from "./cliffs/measure.js";
import { runCommand, THIS_MACHINE } from "./command.js";

await runCommand(async () => {
  const pattern = new RegExp(process.argv[2] ?? "");
  const names = CLIFF_NAMES.filter((name) => pattern.test(name));
  if (names.length === 0) throw new Error(`no case matches ${pattern}; there are ${CLIFF_NAMES.join(", ")}`);
  const figures = await measureCliffs(names);
  console.log(`${THIS_MACHINE}\n\n${cliffsTable(figures)}`);
  for (const figure of figures) {
    for (const tier of tiersPastBound(figure)) {
      console.error(`Past ${figure.most}${figure.unit} on ${tier}: ${figure.label}`);
      process.exitCode = 1;
    }
  }
});
