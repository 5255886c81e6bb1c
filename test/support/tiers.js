/**
 * The tiers, with the default options cold and warm, and the compact code of a generated module. Every test of encoding
 * or decoding runs on each, and asserts which it is on.
 */
import { settle } from "@wiretable/runtime";
import { typeOf } from "@wiretable/runtime/variants";
import { withOptions } from "wiretable/compiled";
import { compactType } from "../compiled/load.js";
import { assertOn, listTiers, warmed } from "./tier-list.js";

export { assertOn, flagsFor, typeOn, warmed } from "./tier-list.js";

export const TIERS = listTiers({
  // Types are cached by their settings, so a copy of those gives a new one.
  unused: (schema, fullName, options) => typeOf(schema.message(fullName).descriptor, { ...settle(options) }),
  compiled(schema, fullName, { pick, unpicked, ...options }) {
    const type = compactType(schema, fullName, options);
    return pick === undefined ? type : withOptions(type, { pick, unpicked });
  },
});

export const tierNamed = (wanted) => TIERS.find(({ name }) => name === wanted);

/** For what takes a run-time schema and options, and so has no compact code. */
export const RUN_TIME_TIERS = TIERS.filter(({ options }) => options);

/** Those that send every message to the kernel, however small. */
export const KERNEL_TIERS = TIERS.filter(({ options }) => options?.engine === "wasm");

/** Brings a new type that was made with `tier.options` to that tier. Throws if it is then on another. */
export function broughtTo(tier, type) {
  if (tier.name === "warm") warmed(type);
  assertOn(tier, type.engine, type.typeName);
  return type;
}

/** The same for a codec. */
export function codecOn(tier, codec) {
  if (tier.name === "warm") warmed(codec);
  assertOn(tier, codec.engine().info);
  return codec;
}
