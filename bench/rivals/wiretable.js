import { fromDescriptorSet } from "../../dist/index.js";
import { enableSpecializer } from "../../dist/specialize.js";

/** A type of the built package. Throws if `options` name a tier and it is on another. */
export function typeIn(schema, fullName, options = {}) {
  if (options.specialize) enableSpecializer();
  const type = schema.message(fullName, options);
  const { name, specialized } = type.engine;
  if (options.engine && (name !== options.engine || specialized !== options.specialize)) {
    throw new Error(`${fullName} is not on the tier that was asked for`);
  }
  return type;
}

export const typeOf = (payload, descriptorSet, options) =>
  typeIn(fromDescriptorSet(descriptorSet), payload.type, options);

export function load(payload, descriptorSet, options) {
  const { decode, encode, encodeInto } = typeOf(payload, descriptorSet, options);
  return { decode, encode, encodeInto };
}
