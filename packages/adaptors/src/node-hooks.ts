/** The hooks of `node --import wiretable/register`. Node runs them on a thread of their own. */

import { writeSync } from "node:fs";
import type { LoadHook } from "node:module";
import { fileURLToPath } from "node:url";
import { compileProto, PROTO } from "./compile";
import { type PluginOptions, type PluginSettings, settlePlugin } from "./options";

const STANDARD_ERROR = 2;

let settings: PluginSettings;
let root: string;

export function initialize(data: { options: PluginOptions; root: string }): void {
  settings = settlePlugin(data.options);
  root = data.root;
}

/** In Node a specifier is a URL, in which these characters have a meaning. */
const spell = (specifier: string): string => specifier.replace(/[%#?]/g, encodeURIComponent);

/** What this thread gives to `console` or `process.emitWarning` is lost if the program ends soon after. */
function onWarning({ message }: Error): void {
  writeSync(STANDARD_ERROR, `wiretable: warning: ${message}\n`);
}

export const load: LoadHook = (url, context, nextLoad) => {
  if (!url.startsWith("file:") || !PROTO.test(new URL(url).pathname)) return nextLoad(url, context);
  const source = compileProto({ path: fileURLToPath(url), root, settings, onRead() {}, onWarning, spell });
  return { format: "module", source, shortCircuit: true };
};
