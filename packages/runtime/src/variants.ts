/** A message type for any outline and any settings. */

import { codecOf } from "./codec/codec";
import type { MessageOutline } from "./descriptor/outline";
import { memoize } from "./message/memoize";
import type { MessageOptions } from "./message/options";
import { hasPath, withoutPick } from "./message/pick";
import { type Settings, vary } from "./message/settings";
import { shapeOf } from "./message/shape";
import { type LeanType, leanType, type MessageType, wholeType } from "./message-type";

function createType(descriptor: MessageOutline, settings: Settings): MessageType {
  const whole = withoutPick(settings);
  for (const path of settings.pick ?? []) {
    if (!hasPath(shapeOf(descriptor, whole), path)) {
      throw new TypeError(`option "pick": ${descriptor.fullName} has no "${path}"`);
    }
  }
  const decoding = codecOf(descriptor, settings);
  // A type that insists on WebAssembly fails when it is made, and not in the middle of some call.
  if (settings.engine === "wasm") decoding.engine();
  // Where the rest is dropped, only decoding is picked: an encode that left fields out would lose them in silence.
  const encoding = settings.unpicked === "keep" ? decoding : codecOf(descriptor, whole);
  return wholeType({ descriptor, settings, decoding, encoding });
}

export const typeOf = /* @__PURE__ */ memoize(createType);

/** The type under `settings`, but for `changes`, which must be valid. */
export function variantOf(descriptor: MessageOutline, settings: Settings, changes: MessageOptions): MessageType {
  return typeOf(descriptor, vary(settings, changes));
}

/** The same, for settings that do not pick and a caller that only decodes and encodes. It is new each time. */
export function leanVariantOf(descriptor: MessageOutline, base: Settings, changes: MessageOptions): LeanType {
  const settings = vary(base, changes);
  const codec = codecOf(descriptor, settings);
  return leanType({ descriptor, settings, decoding: codec, encoding: codec });
}
