import type { MessageDescriptor } from "../descriptor/model";
import type { Settings } from "./options";

/** Makes `create(descriptor, settings)` once for each pair, and holds it no longer than the descriptor. */
export function memoize<T>(
  create: (descriptor: MessageDescriptor, settings: Settings) => T,
): (descriptor: MessageDescriptor, settings: Settings) => T {
  const cache = new WeakMap<MessageDescriptor, Map<Settings, T>>();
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
