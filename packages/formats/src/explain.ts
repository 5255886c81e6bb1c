/** Words the errors of the JSON and text readers. */

import { DecodeError } from "@wiretable/runtime";
import { explainDecode } from "@wiretable/runtime/codec";
import type { Shape } from "@wiretable/runtime/message";
import type { Field } from "@wiretable/runtime/table";
import { Fault } from "@wiretable/runtime/wire";
import { hidden } from "./redact";
import { locate, seemsUtf16 } from "./source";

/** Adds a step to the path of a `Fault` on its way out of a field. */
export function under(step: string, error: unknown): unknown {
  if (error instanceof Fault) error.path = step + error.path;
  return error;
}

/** The same, out of `field` or the element of it at `step`. The path ends at a `debug_redact` field. */
export function underField({ key, redacted }: Field, error: unknown, step = ""): unknown {
  return under(`.${key}`, redacted && error instanceof Fault ? hidden(error) : under(step, error));
}

/** Turns a `Fault`, or an overflow of the stack, into a `DecodeError`. `source` is the text that was read, if any. */
export function explainRead(shape: Shape, error: unknown, source?: string): unknown {
  if (!(error instanceof Fault)) return explainDecode(shape, error);
  const { code, path, offset } = error;
  let { problem } = error;
  if (source !== undefined) {
    if (seemsUtf16(source)) problem = "the text seems to be UTF-16 or binary; save it as UTF-8";
    const { line, column } = locate(source, offset);
    problem += ` (line ${line}, column ${column})`;
  }
  return new DecodeError(code, shape.descriptor.fullName + path, problem, offset);
}

/** What an error says, without its path and its place: for a message that is a part of some larger input. */
export function problemOf({ message, path }: DecodeError): string {
  return message.slice(`${path}: `.length).replace(/ \((byte \d+|line \d+, column \d+)\)$/, "");
}
