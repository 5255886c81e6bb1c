/** `node --import wiretable/register` lets a program import `.proto` files. Its options are the JSON in WIRETABLE_OPTIONS. */

import { register } from "node:module";

function readOptions(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new TypeError(`WIRETABLE_OPTIONS must be JSON: ${(error as Error).message}`);
  }
}

register("./register-hooks.js", import.meta.url, {
  data: { options: readOptions(process.env.WIRETABLE_OPTIONS || "{}"), root: process.cwd() },
});
