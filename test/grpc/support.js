/** Loads a schema with proto-loader, and with wiretable on a chosen tier. */
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import * as protoLoader from "@grpc/proto-loader";
import { settingsFor } from "@wiretable/grpc/codecs";
import { createDefinition } from "@wiretable/grpc/definition";
import { loadFiles } from "@wiretable/grpc/files";
import { readAllSync } from "@wiretable/parser/load";
import { codecOf } from "@wiretable/runtime/codec";
import { withFiles } from "../support/protoc.js";
import { codecOn, warmed } from "../support/tiers.js";

export const Long = createRequire(import.meta.url)("long");

export const COMMON = { keepCase: true, longs: String, enums: String, defaults: true, oneofs: true };

export const OPTION_SETS = [
  { name: "no options", options: {} },
  { name: "the common options", options: COMMON },
];

/** An entry of a package definition is a message, an enum or a service. */
function warmUp(entry) {
  const decoders = entry.format
    ? [entry.deserialize]
    : Object.values(entry).flatMap((method) => [method.requestDeserialize, method.responseDeserialize]);
  for (const decode of decoders) if (decode) warmed({ decode });
}

/** Throws if a type is on another tier, since a silent fallback passes every test of values. */
export function loadOn(tier, entry, options) {
  const loaded = readAllSync(loadFiles(entry, options));
  const message = loaded.schema.files.flatMap(({ messages }) => messages).at(-1);
  codecOn(tier, codecOf(message, settingsFor(options, tier.options)));
  const definition = createDefinition(loaded, options, tier.options);
  if (tier.name === "warm") for (const entry of Object.values(definition)) warmUp(entry);
  return definition;
}

/** `{ ours, theirs }`, the package definitions for the text of one file. */
export function loadBoth(tier, text, options = {}) {
  return withFiles({ "schema.proto": text }, (directory) => ({
    ours: loadOn(tier, `${directory}/schema.proto`, options),
    theirs: protoLoader.loadSync(`${directory}/schema.proto`, options),
  }));
}

function assertSameOrder(actual, expected) {
  if (typeof actual !== "object" || actual === null || actual instanceof Buffer) return;
  if (!Array.isArray(actual)) assert.equal(Object.keys(actual).join(), Object.keys(expected).join());
  for (const key of Object.keys(actual)) assertSameOrder(actual[key], expected[key]);
}

/** Equal values, in objects of the same classes, with their keys in the same order. */
export function assertIdentical(actual, expected) {
  assert.deepEqual(actual, expected);
  assertSameOrder(actual, expected);
}
