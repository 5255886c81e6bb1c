/** Keeps the values of `debug_redact` fields out of errors. */

import type { MessageOutline } from "@wiretable/runtime";
import { Fault } from "@wiretable/runtime/wire";
import type { FindContent } from "./any";

/** The fault with no path, and with no words that came from the input. */
export function hidden({ code, problem, offset }: Fault): Fault {
  const told = /^expected .*?(?=, (got|found) )/.exec(problem)?.[0] ?? code;
  return new Fault(code, `${told}; debug_redact hides the rest`, offset);
}

/** Whether a message of any of the types can hold a `debug_redact` field, other than in an `Any`. */
export function holdsSecrets(types: Set<MessageOutline | undefined>): boolean {
  for (const type of types) {
    for (const field of type ? [...type.fields, ...type.extendedBy] : []) {
      if (field.redacted) return true;
      types.add(field.message);
    }
  }
  return false;
}

/**
 * Hides a fault of syntax in a text that may hold a secret. After a stray quote or bracket nobody can tell where a value
 * ends, so it does not matter where the fault is. Whatever looks like a type URL is taken for that of an `Any`.
 */
export function discreet(fault: Fault, type: MessageOutline, source: string, find: FindContent): Fault {
  const types = new Set<MessageOutline | undefined>([type]);
  for (const [url] of source.matchAll(/\/[\w.]+/g)) types.add(find(url));
  return holdsSecrets(types) ? hidden(fault) : fault;
}
