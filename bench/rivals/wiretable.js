import { fromDescriptorSet } from "../../dist/index.js";
import { enableSpecializer } from "../../dist/specialize.js";

/** A type of the built package. Throws if `options` name a tier and it is on another. */
export function typeOf(payload, descriptorSet, options = {}) {
  if (options.specialize) enableSpecializer();
  const type = fromDescriptorSet(descriptorSet).message(payload.type, options);
  const { name, specialized } = type.engine;
  if (options.engine && (name !== options.engine || specialized !== options.specialize)) {
    throw new Error(`${payload.type} is not on the tier that was asked for`);
  }
  return type;
}

export function load(payload, descriptorSet, options) {
  const { decode, encode, encodeInto } = typeOf(payload, descriptorSet, options);
  return { decode, encode, encodeInto };
}
