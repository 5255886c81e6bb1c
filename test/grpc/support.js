/** Loads a schema with proto-loader, and with wiretable on a chosen tier. */
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import * as protoLoader from "@grpc/proto-loader";
import { readAllSync } from "@wiretable/compiler/load";
import { createDefinition } from "@wiretable/grpc/definition";
import { loadFiles } from "@wiretable/grpc/files";
import { call } from "@wiretable/grpc/read/builder";
import { readingDialect } from "@wiretable/grpc/read/deserializer";
import { writingDialect } from "@wiretable/grpc/write/serializer";
import { engineFor } from "@wiretable/runtime/message-type";
import "wiretable/grpc";
import { withFiles } from "../support/protoc.js";
import { TIERS as THREE_TIERS } from "../support/tiers.js";

export const Long = createRequire(import.meta.url)("long");

export const COMMON = { keepCase: true, longs: String, enums: String, defaults: true, oneofs: true };

export const OPTION_SETS = [
  { name: "no options", options: {} },
  { name: "the common options", options: COMMON },
];

/** The three tiers, and what users get: the specialized tier with its decoder for tiny messages. */
export const TIERS = [...THREE_TIERS, { ...THREE_TIERS[0], name: "default", options: {} }];

/** Throws if a type is on another tier, since a silent fallback passes every test of values. */
export function loadOn(tier, entry, options) {
  const loaded = readAllSync(loadFiles(entry, options));
  const [message] = loaded.schema.files.flatMap(({ messages }) => messages);
  for (const dialect of [readingDialect, writingDialect]) {
    const { name, specialized } = engineFor(message, dialect(options, tier.options)).info;
    assert.deepEqual({ name, specialized }, tier.engine, `not on the ${tier.name} tier`);
  }
  return createDefinition(loaded, options, tier.options);
}

/** Whether the last message was made in one pass. */
export const wasOnePass = () => call.isBuilt;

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
