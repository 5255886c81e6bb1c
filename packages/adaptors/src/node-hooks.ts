/** The hooks of `node --import wiretable/register`. */

import { writeSync } from "node:fs";
import nodeModule, { type LoadHook } from "node:module";
import { fileURLToPath } from "node:url";
import { compileProto, PROTO } from "./compile";
import { type PluginOptions, type PluginSettings, settlePlugin } from "./options";

const STANDARD_ERROR = 2;

interface Setup {
  readonly options: PluginOptions;
  readonly root: string;
}

let settings: PluginSettings;
let root: string;

export function initialize(setup: Setup): void {
  settings = settlePlugin(setup.options);
  root = setup.root;
}

/** In Node a specifier is a URL, in which these characters have a meaning. */
const spell = (specifier: string): string => specifier.replace(/[%#?]/g, encodeURIComponent);

/** What a thread of hooks gives to `console` or `process.emitWarning` is lost if the program ends soon after. */
function onWarning({ message }: Error): void {
  writeSync(STANDARD_ERROR, `wiretable: warning: ${message}\n`);
}

/** `require` gets an ES module too, so a file is one module however it is loaded. */
export const load: LoadHook = (url, context, nextLoad) => {
  if (!url.startsWith("file:") || !PROTO.test(new URL(url).pathname)) return nextLoad(url, context);
  const source = compileProto({ path: fileURLToPath(url), root, settings, onRead() {}, onWarning, spell });
  return { format: "module", source, shortCircuit: true };
};

/** In earlier releases of these lines, `registerHooks` breaks the import of CommonJS beside a loader that uses `register`. */
const FIRST_SOUND_RELEASES = ["22.22.3", "24.11.1", "25.1.0"];
const FIRST_SOUND_LINE = 26;

function hasSoundHooks(version: string): boolean {
  const [line] = version.split(".");
  const first = FIRST_SOUND_RELEASES.find((release) => release.startsWith(`${line}.`));
  return first ? version.localeCompare(first, "en", { numeric: true }) >= 0 : Number(line) >= FIRST_SOUND_LINE;
}

/**
 * `registerHooks` runs `load` on this thread, for `require` too. `register`, which Node 26 deprecates, runs the module at
 * `hooksUrl` on a thread of its own. That module exports `initialize` and `load`.
 */
export function installHooks(setup: Setup, hooksUrl: URL): void {
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: { load: LoadHook }) => void };
  if (registerHooks && hasSoundHooks(process.versions.node)) {
    initialize(setup);
    registerHooks({ load });
  } else nodeModule.register(hooksUrl, { data: setup });
}
