/** Chooses a command, runs it, and turns its failure into one line and an exit code. */

import { readFileSync } from "node:fs";
import { suggest } from "@wiretable/runtime/descriptor";
import { readArguments } from "./arguments";
import type { Command } from "./command";
import { COMMANDS } from "./commands/all";
import { ExitCode, isClosedPipe, report, UsageError } from "./errors";
import { helpFor, overview } from "./help";
import { print } from "./output";

const asksForHelp = (word: string): boolean => word === "--help" || word === "-h";

function commandNamed(name: string): Command {
  const command = COMMANDS.find((candidate) => candidate.name === name);
  if (command) return command;
  const names = COMMANDS.map((candidate) => candidate.name);
  const hint = suggest(name, names) || `; the first word must be one of ${names.join(", ")}`;
  throw new UsageError(`unknown command "${name}"${hint}`);
}

async function run(args: string[], manifest: URL): Promise<void> {
  const [name, ...rest] = args;
  if (name === undefined) throw new UsageError("no command is given");
  // After a command, `-v` is more likely to mean "verbose", and the command must not seem to have succeeded.
  if (name === "-v" || args.includes("--version")) {
    return print(`${JSON.parse(readFileSync(manifest, "utf8")).version}\n`);
  }
  if (name === "help" || asksForHelp(name)) return print(rest[0] ? helpFor(commandNamed(rest[0])) : overview(COMMANDS));
  const command = commandNamed(name);
  return rest.some(asksForHelp) ? print(helpFor(command)) : command.run(...readArguments(command, rest));
}

/** Returns the exit code. `manifest` is the package.json that holds the version. */
export async function main(args: string[], manifest: URL): Promise<number> {
  try {
    await run(args, manifest);
    return ExitCode.Success;
  } catch (error) {
    if (isClosedPipe(error)) return ExitCode.Success;
    if (!(error instanceof UsageError)) {
      report((error as Error).message);
      return ExitCode.Failure;
    }
    const topic = COMMANDS.some(({ name }) => name === args[0]) ? `${args[0]} ` : "";
    report(`${error.message} (see "wiretable ${topic}--help")`);
    return ExitCode.Usage;
  }
}
