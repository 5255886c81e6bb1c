/** From the words after a command's name to the values of its flags. */

import { parseArgs } from "node:util";
import { suggest } from "@wiretable/runtime/descriptor";
import type { Command, Flag, Flags, Values } from "./command";
import { UsageError } from "./errors";

function splitWords(flags: Flags, args: string[]) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { takes, short }]) => [
      name,
      { type: takes ? ("string" as const) : ("boolean" as const), ...(short && { short }) },
    ]),
  );
  // Strict parsing words its errors in several lines, and lets a repeated flag replace the first.
  return parseArgs({ args, options, strict: false, tokens: true }).tokens;
}

function checkValue(spelling: string, { takes }: Flag, value: string | undefined, isJoined?: boolean): void {
  if (!takes) {
    if (value !== undefined) throw new UsageError(`${spelling} takes no value`);
  } else if (!value || (!isJoined && /^-./.test(value))) {
    throw new UsageError(`${spelling} needs a value`);
  } else if (typeof takes !== "string" && !takes.includes(value)) {
    throw new UsageError(`${spelling} must be one of ${takes.join(", ")}; got "${value}"`);
  }
}

function settle(name: string, flag: Flag, given: unknown[] = []): unknown {
  if (flag.required && !given.length) throw new UsageError(`--${name} is required`);
  if (flag.repeats) return given;
  if (!flag.takes) return given.length > 0;
  if (given.length > 1) throw new UsageError(`--${name} is given more than once`);
  return given[0];
}

export function readArguments({ flags, operands }: Command, args: string[]): [Values<Flags>, string | undefined] {
  const given: Record<string, unknown[]> = {};
  const add = (name: string, value: unknown) => (given[name] = [...(given[name] ?? []), value]);
  let inputPath: string | undefined;
  for (const token of splitWords(flags, args)) {
    if (token.kind === "positional") {
      if (operands === "proto") add(operands, token.value);
      else if (inputPath === undefined) inputPath = token.value;
      else throw new UsageError(`unexpected argument "${token.value}"`);
    } else if (token.kind === "option") {
      const { name, rawName, inlineValue } = token;
      // `parseArgs` takes the `=` of `-I=protos` for a part of the value.
      const value = inlineValue && !rawName.startsWith("--") ? token.value.replace(/^=/, "") : token.value;
      if (!Object.hasOwn(flags, name)) {
        const known = Object.keys(flags).map((other) => `--${other}`);
        throw new UsageError(`unknown flag ${rawName}${suggest(rawName, known)}`);
      }
      checkValue(rawName, flags[name], value, inlineValue);
      add(name, value);
    }
  }
  const values = Object.entries(flags).map(([name, flag]) => [name, settle(name, flag, given[name])]);
  return [Object.fromEntries(values), inputPath];
}
