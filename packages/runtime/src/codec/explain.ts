/** Turns what the engines throw into the errors that users see. */

import { isStackOverflow, REJECTED, TOO_LONG } from "../engine/shared/signals";
import { DecodeError, EncodeError } from "../errors";
import { decodedForm } from "../message/decoded-form";
import { normalize, type Report } from "../message/normalize";
import type { Message } from "../message/object";
import type { Shape } from "../message/shape";
import { renewEmptyBytes } from "../wire/bytes";
import { likelyCause } from "../wire/likely-cause";
import { Fault } from "../wire/reader";

/** This takes a `maxDepth` far above the default, or JSON text, which is parsed before its depth is checked. */
const PAST_THE_STACK = "nested deeper than maxDepth, or than the stack allows";

/** `input` is what the user gave, which may be no message at all. */
export function explainDecode({ descriptor }: Shape, error: unknown, input: ArrayLike<number> = []): unknown {
  const fault = isStackOverflow(error) ? new Fault("max-depth", PAST_THE_STACK, 0) : error;
  if (!(fault instanceof Fault)) return fault;
  const { code, path, problem, offset } = fault;
  return new DecodeError(code, descriptor.fullName + path, `${problem}${likelyCause(input)} (byte ${offset})`, offset);
}

const worded = (problem: string | (() => string)): string => (typeof problem === "string" ? problem : problem());

/** Throws at the first problem that the options do not let pass. A message that `isPartial` may lack required fields. */
function throwing({ settings }: Shape, isPartial?: boolean): Report {
  return (code, path, problem) => {
    if (code === "unknown-field" && settings.unknownKeys === "ignore") return;
    if (code === "missing-required" && isPartial) return;
    throw new EncodeError(code, path, worded(problem));
  };
}

export function explainEncode(shape: Shape, value: unknown, error: unknown): unknown {
  const { fullName } = shape.descriptor;
  if (isStackOverflow(error)) return new EncodeError("max-depth", fullName, PAST_THE_STACK);
  if (error === TOO_LONG) {
    return new EncodeError("max-bytes", fullName, `longer than maxBytes (${shape.settings.maxBytes})`);
  }
  if (error !== REJECTED) return error;
  try {
    normalize(shape, value, throwing(shape));
  } catch (found) {
    return explainEncode(shape, value, found);
  }
  return new EncodeError("invalid-value", fullName, "a value changed while it was read");
}

/** `create`: a partial message may lack required fields, but a wrong value is an error. */
export function complete(shape: Shape, partial: unknown): Message {
  try {
    renewEmptyBytes();
    return normalize(shape, partial, throwing(shape, true), decodedForm) as Message;
  } catch (error) {
    throw explainEncode(shape, partial, error);
  }
}

/** One fault that `verify` found in a value. */
export interface Problem {
  /** Where it is, from the name of the type, such as `shop.Order.lines[0].sku`. */
  path: string;
  /** What is wrong, in words. */
  message: string;
}

/** `verify`: what `encode` would refuse, and the keys that it would ignore. */
export function listProblems(shape: Shape, value: unknown): Problem[] {
  const problems: Problem[] = [];
  try {
    normalize(shape, value, (code, path, problem) => {
      problems.push({ path, message: worded(problem) });
      if (code === "max-depth") throw REJECTED;
    });
  } catch (error) {
    if (isStackOverflow(error)) problems.push({ path: shape.descriptor.fullName, message: PAST_THE_STACK });
    else if (error !== REJECTED) throw error;
  }
  return problems;
}
