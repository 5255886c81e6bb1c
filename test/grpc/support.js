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

export const Long = createRequire(import.meta.url)("long");

export const COMMON = { keepCase: true, longs: String, enums: String, defaults: true, oneofs: true };

export const OPTION_SETS = [
  { name: "no options", options: {} },
  { name: "the common options", options: COMMON },
];

/** Throws if a type is on another tier, since a silent fallback passes every test of values. */
export function loadOn(tier, entry, options) {
  const loaded = readAllSync(loadFiles(entry, options));
  const [message] = loaded.schema.files.flatMap(({ messages }) => messages);
  const { name, specialized } = codecOf(message, settingsFor(options, tier.options)).engine().info;
  assert.deepEqual({ name, specialized }, tier.engine, `not on the ${tier.name} tier`);
  return createDefinition(loaded, options, tier.options);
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
