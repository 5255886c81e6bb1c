/** The codecs of forms whose messages have frames. Only a bundle that calls this has the code for them. */

import { type Codec, codecOf } from "./codec/codec";
import { FramingDecode, withUnframing } from "./codec/framed";
import { type Kit, kitOf } from "./codec/kit";
import type { MessageOutline } from "./descriptor/outline";
import { allowance } from "./engine/shared/framing";
import { framedEngine } from "./engine/wasm/framed";
import type { Forms } from "./message/form";
import type { MessageOptions } from "./message/options";
import { KIT } from "./message/settings";
import { settleWithForms } from "./run-time";

/** The share of `maxDecodedBytes` that is the `allowance` of a call, and the most that keeps it a small integer. */
const ALLOWED_SHARE = 1 / 16;
const LARGEST_ALLOWANCE = 0x3fffffff;

/** Returns a function that gives the codec of a type. A type with no frame must be one that fields hold bare. */
export function framedCodecs(forms: Forms, options: MessageOptions): (type: MessageOutline) => Codec {
  const flat = settleWithForms(withUnframing(forms, options.unknownFields !== "drop"), {
    ...options,
    unknownKeys: "ignore",
  });
  const kit: Kit = { ...kitOf(flat), Reference: FramingDecode, genericEngine: framedEngine, nullFormOf: undefined };
  const settings = { ...flat, [KIT]: kit };
  const allowed = Math.min(settings.maxDecodedBytes * ALLOWED_SHARE, LARGEST_ALLOWANCE) | 0;
  return (type) => {
    const codec = codecOf(type, settings);
    return {
      ...codec,
      decode(input) {
        allowance.left = allowed;
        return codec.decode(input);
      },
    };
  };
}
