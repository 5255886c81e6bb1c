/** Specializing at run time. A host that allows `eval` supplies this, so other hosts' bundles hold none of it. */

import type { Evaluator, Factory } from "./factory";
import { factorySource } from "./source/source";

let serial = 0;

/** Remembered, so that a page that refuses `eval` reports one violation. Consent is not: workerd withdraws it. */
let isRefused = false;

function toFactory(body: string): Factory | undefined {
  try {
    return isRefused ? undefined : (new Function("table", "helpers", body) as Factory);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) throw error;
    isRefused = true;
    return undefined;
  }
}

export const evaluator: Evaluator = {
  isAllowed: () => !!toFactory(""),
  factory(table, part) {
    const source = factorySource(table, part);
    // V8 shares compiled code, and with it the inline caches, between equal sources. The serial keeps each type's apart.
    return source ? toFactory(`"use strict"; // ${serial++}\n${source}`) : undefined;
  },
};
