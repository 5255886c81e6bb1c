import type { MessageOutline } from "../descriptor/outline";
import type { Settings } from "./settings";

/** Makes `create(descriptor, settings)` once for each pair, and holds it no longer than the descriptor. */
export function memoize<T>(
  create: (descriptor: MessageOutline, settings: Settings) => T,
): (descriptor: MessageOutline, settings: Settings) => T {
  const cache = new WeakMap<MessageOutline, Map<Settings, T>>();
  return (descriptor, settings) => {
    let variants = cache.get(descriptor);
    if (!variants) {
      variants = new Map();
      cache.set(descriptor, variants);
    }
    if (!variants.has(settings)) variants.set(settings, create(descriptor, settings));
    return variants.get(settings) as T;
  };
}
