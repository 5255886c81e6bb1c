/** Specializing at run time. It compiles a type's factories when that type is first met. */

import type { Table } from "../../table/table";
import { factorySource, type Part } from "../generator/factory-source";
import type { Specializer } from "../shared/engine";
import { framingOf } from "../shared/framing";
import type { Factory } from "../shared/generated";
import { useEvaluator } from "./factory";
import { framedFactory } from "./framed";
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

/** No other text of a schema reaches the source, and none of these characters can end the string that holds it. */
const PLAIN_NAME = /^[A-Za-z_]\w*$/;

/** Where messages differ in which fields they have, V8 finds a literal name several times faster than a constant. */
function withNames(source: string, { fields }: Table): string {
  return source.replace(/\bmessage\[k(\d+)\]/g, (byKey, index) => {
    const { key } = fields[index];
    return PLAIN_NAME.test(key) ? `message["${key}"]` : byKey;
  });
}

function evaluate(table: Table, part: Part): Factory | undefined {
  const source = factorySource(table, part);
  // V8 shares compiled code, and with it the inline caches, between equal sources. The serial keeps each type's apart.
  const factory = source ? toFactory(`"use strict"; // ${serial++}\n${withNames(source, table)}`) : undefined;
  const framing = framingOf(table);
  return framing ? framedFactory(framing, part, factory) : factory;
}

export const evaluatingSpecializer: Specializer = (table, withoutKernel) => {
  if (!toFactory("")) return undefined;
  useEvaluator(evaluate);
  return specializedEngine(table, withoutKernel);
};
