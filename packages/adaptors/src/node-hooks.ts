/** The hooks of `node --import wiretable/register`. Node runs them on a thread of their own. */

import type { LoadHook } from "node:module";
import { fileURLToPath } from "node:url";
import { compileProto, PROTO } from "./compile";
import { type PluginOptions, type PluginSettings, settlePlugin } from "./options";

let settings: PluginSettings;
let root: string;

export function initialize(data: { options: PluginOptions; root: string }): void {
  settings = settlePlugin(data.options);
  root = data.root;
}

/** In Node a specifier is a URL, in which these characters have a meaning. */
const spell = (specifier: string): string => specifier.replace(/[%#?]/g, encodeURIComponent);

export const load: LoadHook = (url, context, nextLoad) => {
  if (!url.startsWith("file:") || !PROTO.test(new URL(url).pathname)) return nextLoad(url, context);
  const source = compileProto({ path: fileURLToPath(url), root, settings, onRead() {}, spell });
  return { format: "module", source, shortCircuit: true };
};
