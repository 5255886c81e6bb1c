/** A message type for any outline and any settings. */

import { codecOf } from "./codec/codec";
import type { MessageOutline } from "./descriptor/outline";
import { memoize } from "./message/memoize";
import type { MessageOptions } from "./message/options";
import { withoutPick } from "./message/pick";
import { type Settings, vary } from "./message/settings";
import { hasPath, shapeOf } from "./message/shape";
import { type MessageType, wholeType } from "./message-type";

function createType(descriptor: MessageOutline, settings: Settings): MessageType {
  // Only decoding is picked: an encode that left fields out would lose them in silence.
  const whole = withoutPick(settings);
  for (const path of settings.pick ?? []) {
    if (!hasPath(shapeOf(descriptor, whole), path)) {
      throw new TypeError(`option "pick": ${descriptor.fullName} has no "${path}"`);
    }
  }
  const decoding = codecOf(descriptor, settings);
  // A type that insists on WebAssembly fails when it is made, and not in the middle of some call.
  if (settings.engine === "wasm") decoding.engine();
  return wholeType({ descriptor, settings, decoding, encoding: codecOf(descriptor, whole) });
}

export const typeOf = /* @__PURE__ */ memoize(createType);

/** The type under `settings`, but for `changes`, which must be valid. */
export function variantOf(descriptor: MessageOutline, settings: Settings, changes: MessageOptions): MessageType {
  return typeOf(descriptor, vary(settings, changes));
}
