/** Specializing at run time. It compiles a type's factories when that type is first met. */

import type { Table } from "../../table/table";
import { factorySource, type Part } from "../generator/factory-source";
import type { Specializer } from "../shared/engine";
import type { Factory } from "../shared/generated";
import { useEvaluator } from "./factory";
import { specializedEngine } from "./specialized";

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

function evaluate(table: Table, part: Part): Factory | undefined {
  const source = factorySource(table, part);
  // V8 shares compiled code, and with it the inline caches, between equal sources. The serial keeps each type's apart.
  return source ? toFactory(`"use strict"; // ${serial++}\n${source}`) : undefined;
}

export const evaluatingSpecializer: Specializer = (table, withoutKernel) => {
  if (!toFactory("")) return undefined;
  useEvaluator(evaluate);
  return specializedEngine(table, withoutKernel);
};
