/** Specializing at run time: compiles a type's factories when that type is first met. */

import { type Factory, type Supplier, useSupplier } from "./run";
import { factorySource } from "./source";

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

const evaluator: Supplier = {
  covers: () => !!toFactory(""),
  factory(table, part) {
    const source = factorySource(table, part);
    // V8 shares compiled code, and with it the inline caches, between equal sources. The serial keeps each type's apart.
    return source ? toFactory(`"use strict"; // ${serial++}\n${source}`) : undefined;
  },
};

/** Types that are first used from now on get functions of their own, if the host allows `eval`. */
export function enableSpecializer(): void {
  useSupplier("evaluated", evaluator);
}
