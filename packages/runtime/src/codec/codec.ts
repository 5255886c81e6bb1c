/** The codec of any type, under any settings. */

import { chooseHostEngine } from "#host/specializer";
import type { MessageOutline } from "../descriptor/outline";
import { encodeInJs } from "../engine/js/encode";
import { referenceOnly } from "../engine/js/only";
import type { Engine } from "../engine/shared/engine";
import { memoize } from "../message/memoize";
import type { Settings } from "../message/settings";
import { tableOf } from "../table/lower";
import type { Table } from "../table/table";
import { assembleCodec, type Codec } from "./assemble";
import { kitOf } from "./kit";

export { type Codec, toBytes } from "./assemble";

function withoutKernel({ settings }: Table): Engine {
  const reason = 'the bundle has no kernel; generate the module with the option engine: "wasm"';
  if (settings.engine === "wasm") throw new Error(`engine "wasm": ${reason}`);
  return referenceOnly(reason);
}

function createCodec(descriptor: MessageOutline, settings: Settings): Codec {
  const { chooseEngine = chooseHostEngine ?? withoutKernel } = kitOf(settings);
  let table: Table | undefined;
  const lowered = (): Table => (table ??= tableOf(descriptor, settings));
  return (
    (descriptor as Partial<Generated>).compactCodecFor?.(settings) ??
    assembleCodec(descriptor, settings, {
      choose: (replace) => chooseEngine(lowered(), replace),
      encodeAlways: (value) => encodeInJs(lowered(), value),
    })
  );
}

/** A message of a generated module brings its own codec, so a bundle without one has no compact engine. */
interface Generated {
  /** Undefined unless it has compact code for these settings. */
  compactCodecFor(settings: Settings): Codec | undefined;
}

export const codecOf = /* @__PURE__ */ memoize(createCodec);
