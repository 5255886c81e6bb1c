/** The codec of a generated module's type, on its compact code. */

import { warmEngineOf } from "#host/specializer";
import type { MessageOutline } from "../descriptor/outline";
import { compactDecoder } from "../engine/compact/decode";
import { compactEncoder } from "../engine/compact/encode";
import type { Engine, EngineInfo } from "../engine/shared/engine";
import type { GeneratedMessage } from "../engine/shared/generated";
import { warmingEngine } from "../engine/shared/warming";
import { memoize } from "../message/memoize";
import type { Settings } from "../message/settings";
import { tableOf } from "../table/lower";
import { assembleCodec, type Codec } from "./assemble";

const info: EngineInfo = { name: "js", specialized: true, reason: "it runs the code of its module" };

/** Compact code is nearly as fast as what would be generated, so a type keeps it for 256 calls, or 2 MiB. */
const WARMING_BYTES = 1 << 21;

function createCodec(descriptor: MessageOutline, settings: Settings): Codec {
  const encode = compactEncoder(descriptor as GeneratedMessage, settings);
  const compact: Engine = { info, decode: compactDecoder(descriptor as GeneratedMessage, settings), encode };
  return assembleCodec(descriptor, settings, {
    choose: (replace) =>
      warmEngineOf
        ? warmingEngine(compact, WARMING_BYTES, () => replace(warmEngineOf?.(tableOf(descriptor, settings)) ?? compact))
        : compact,
    encodeAlways: encode,
  });
}

export const compactCodecOf = /* @__PURE__ */ memoize(createCodec);
