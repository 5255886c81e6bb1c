/** Writes build/accessors.js and build/json-accessors.js: the copies of property accesses that packages/runtime/src/engine/shared/accessors.ts hands out. */

import { writeFileSync } from "node:fs";

const PARTS = ["a", "b", "c", "d"];
const each = (source) => PARTS.map(source).join(", ");

/** How many copies there are of each. They are alike, so they gzip well, but each has to be parsed at start-up. */
const ACCESSORS = {
  stores: [256, "(o, k, v) => { o[k] = v; }"],
  fillers: [
    128,
    `(p, ${PARTS}) => (r, o = p.start(r)) => (${each((part) => `${part}.isSet(r) && (o[${part}.propertyKey] = ${part}.valueIn(r))`)}, o)`,
  ],
  copiers: [32, "(t) => function () { return { ...t }; }"],
  visitors: [
    64,
    `(p, ${PARTS}) => (o, r, s, n) => (${each((part) => `r = ${part}.visit(o[${part}.propertyKey], r, s, n)`)}, r)`,
  ],
};

/** In a file of their own, which only `toJson` imports. */
const JSON_ACCESSORS = {
  converters: [
    128,
    `(p, ${PARTS}) => (o, j, s, n, v) => { ${each((part) => `(v = ${part}.convert(o[${part}.propertyKey], s, n)) === undefined || (j[${part}.label] = v)`)}; }`,
  ],
};

export function buildAccessors() {
  for (const [file, accessors] of Object.entries({ accessors: ACCESSORS, "json-accessors": JSON_ACCESSORS })) {
    const lists = Object.entries(accessors).map(
      ([name, [count, source]]) => `export const ${name} = [\n${`  ${source},\n`.repeat(count)}];\n`,
    );
    writeFileSync(new URL(`../build/${file}.js`, import.meta.url), lists.join(""));
  }
}
