/** Every way to come by a type, for behaviour that each engine and each kind of module has code of its own for. */
import { parse } from "wiretable";
import { compileType } from "../compiled/load.js";
import { TIERS, typeOn } from "./tiers.js";

const schemaOf = (source) => (typeof source === "string" ? parse(source) : source());

/**
 * `make(source, fullName, options)` takes `.proto` text, or a function that returns a schema.
 * It gives a new type. These have every method.
 */
export const WHOLE_MAKERS = [
  ...TIERS.map((tier) => ({ name: tier.name, make: (source, ...rest) => typeOn(tier, schemaOf(source), ...rest) })),
  {
    name: "a module with the kernel",
    make: (source, fullName, options) => compileType(schemaOf(source), fullName, { ...options, engine: "wasm" }),
  },
];

export const MAKERS = [
  ...WHOLE_MAKERS,
  {
    name: "lean",
    make: (source, fullName, options) => compileType(schemaOf(source), fullName, { ...options, lean: true }),
  },
];

/** Runs `check` often enough for a new type to meet each engine that it will ever use. */
export function coldAndWarm(check) {
  for (let round = 0; round < 36; round++) check();
}
