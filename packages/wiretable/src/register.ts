/** `node --import wiretable/register` lets a program import `.proto` files. Its options are the JSON in WIRETABLE_OPTIONS. */

import { installHooks, type PluginOptions } from "@wiretable/adaptors";

function readOptions(text: string): PluginOptions {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new TypeError(`WIRETABLE_OPTIONS must be JSON: ${(error as Error).message}`);
  }
}

installHooks(
  { options: readOptions(process.env.WIRETABLE_OPTIONS || "{}"), root: process.cwd() },
  new URL("./register-hooks.js", import.meta.url),
);
