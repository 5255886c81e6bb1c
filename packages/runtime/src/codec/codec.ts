/** The codec of any type, under any settings. */

import { chooseHostEngine } from "#host/specializer";
import type { MessageOutline } from "../descriptor/outline";
import { encodeInJs } from "../engine/js/encode";
import { referenceOnly } from "../engine/js/only";
import type { Engine } from "../engine/shared/engine";
import { memoize } from "../message/memoize";
import { haveSameShape, type Settings } from "../message/settings";
import { tableOf } from "../table/lower";
import type { Table } from "../table/table";
import { assembleCodec, type Codec } from "./assemble";
import { kitOf } from "./kit";

export { type Codec, toBytes } from "./assemble";

/** A message of a generated module brings its own codec, so a bundle without one has no compact engine. */
interface Generated {
  readonly settings: Settings;
  readonly compactCodecOf?: typeof createCodec;
}

const withoutKernel = (): Engine => referenceOnly("the bundle has no kernel");

function createCodec(descriptor: MessageOutline, settings: Settings): Codec {
  const { compactCodecOf, settings: own } = descriptor as MessageOutline & Generated;
  if (compactCodecOf && settings.specialize && settings.engine !== "wasm" && haveSameShape(own, settings)) {
    return compactCodecOf(descriptor, settings);
  }
  const { chooseEngine = chooseHostEngine ?? withoutKernel } = kitOf(settings);
  let table: Table | undefined;
  const lowered = (): Table => (table ??= tableOf(descriptor, settings));
  return assembleCodec(descriptor, settings, {
    choose: (replace) => chooseEngine(lowered(), replace),
    encodeAlways: (value) => encodeInJs(lowered(), value),
  });
}

export const codecOf = /* @__PURE__ */ memoize(createCodec);
