/** A type from `withOptions` is as fast on Node as the module's own. */
import { expect, test } from "vitest";
import { parse } from "wiretable";
import { withOptions } from "wiretable/compiled";
import { callsIn } from "../support/engines.js";
import { warmed } from "../support/tier-list.js";
import { compileType } from "./load.js";
import { WARMING_CALLS } from "./tiers.js";

const SCHEMA = parse(`syntax = "proto3"; message Coin { int64 cents = 1; }`);

test.each([{}, { engine: "wasm" }])("it specializes, from a module with %j", (options) => {
  const Coin = warmed(withOptions(compileType(SCHEMA, "Coin", options), { int64: "string" }), WARMING_CALLS);
  expect(Coin.engine).toEqual({ name: "wasm", specialized: true });
  expect(callsIn(() => expect(Coin.decode(Coin.encode({ cents: "5" }))).toEqual({ cents: "5" })).reference).toBe(0);
});
