/** The codec of a generated module's type, on its compact code. */

import { warmUp } from "#host/specializer";
import type { MessageOutline } from "../descriptor/outline";
import { compactDecoder } from "../engine/compact/decode";
import { compactEncoder } from "../engine/compact/encode";
import type { Engine, EngineInfo } from "../engine/shared/engine";
import type { GeneratedMessage } from "../engine/shared/generated";
import { memoize } from "../message/memoize";
import type { Settings } from "../message/settings";
import { tableOf } from "../table/lower";
import { assembleCodec, type Codec } from "./assemble";

const info: EngineInfo = { name: "js", specialized: true, reason: "it runs the code of its module" };

function createCodec(descriptor: MessageOutline, settings: Settings): Codec {
  const encode = compactEncoder(descriptor as GeneratedMessage, settings);
  const compact: Engine = { info, decode: compactDecoder(descriptor as GeneratedMessage, settings), encode };
  return assembleCodec(descriptor, settings, {
    choose: (replace) => warmUp?.(compact, () => tableOf(descriptor, settings), replace) ?? compact,
    encodeAlways: encode,
  });
}

export const compactCodecOf = /* @__PURE__ */ memoize(createCodec);
