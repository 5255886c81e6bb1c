/** The text of `--help`. */

import type { Command, Flag } from "./command";

const HELP_ROW = ["-h, --help", "Show this help"];

function table(rows: string[][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

function flagRow([name, { help, takes = "", short, repeats }]: [string, Flag]): string[] {
  const spelling = `${short ? `-${short},` : "   "} --${name} ${[takes].flat().join("|")}`;
  return [spelling.trimEnd(), repeats ? `${help} (repeatable)` : help];
}

const paragraphs = (...texts: (string | undefined)[]): string => `${texts.filter(Boolean).join("\n\n")}\n`;

export function overview(commands: readonly Command[]): string {
  return paragraphs(
    "Usage: wiretable COMMAND [FLAGS]",
    `Commands:\n${table(commands.map(({ name, summary }) => [name, summary]))}`,
    `Flags:\n${table([HELP_ROW, ["-v, --version", "Show the version"]])}`,
    'For the flags of a command, run "wiretable COMMAND --help".',
  );
}

export function helpFor({ name, summary, usage, flags, notes }: Command): string {
  return paragraphs(
    `${summary}.`,
    `Usage:\n${usage.map((words) => `  wiretable ${name} ${words}`).join("\n")}`,
    `Flags:\n${table([...Object.entries(flags).map(flagRow), HELP_ROW])}`,
    notes,
  );
}
