import type { Engine } from "../shared/engine";

/** The generic js tier has nothing faster than the reference, so it declines every call. */
export function referenceOnly(reason: string): Engine {
  return { info: { name: "js", specialized: false, reason }, decode: () => undefined, encode: () => undefined };
}
