/** Writes dist/built-in/: a file for each built-in `.proto` file, by which a bundler can ask the adaptors for its module. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const DATA = new URL("../packages/runtime/src/descriptor/well-known-data.ts", import.meta.url);

export function buildStandIns() {
  for (const [, name] of readFileSync(DATA, "utf8").matchAll(/^ {2}"(.*\.proto)":/gm)) {
    const file = new URL(`../dist/built-in/${name}`, import.meta.url);
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, "// wiretable has this file built in.\n");
  }
}
