/** The functions of `@grpc/proto-loader`. */

import { readAll, readAllSync } from "@wiretable/compiler/load";
import { compileJson } from "@wiretable/compiler/protobufjs";
import { classOf, fromReflectedSet, type Schema } from "@wiretable/runtime";
import { createDefinition } from "./definition";
import { loadFiles } from "./files";
import type { Options } from "./options";
import { encodeDescriptorSet } from "./reflection";
import type { PackageDefinition } from "./types";

/** Loads one `.proto` file or several, and all that they import, for `loadPackageDefinition` of `@grpc/grpc-js`. */
export function loadSync(filename: string | readonly string[], options?: Options): PackageDefinition {
  const style = { ...options, isDescriptorSet: false };
  return createDefinition(readAllSync(loadFiles(filename, style)), style);
}

/** As `loadSync`, but it does not block while it reads. */
export async function load(filename: string | readonly string[], options?: Options): Promise<PackageDefinition> {
  const style = { ...options, isDescriptorSet: false };
  return createDefinition(await readAll(loadFiles(filename, style)), style);
}

/** As `loadSync`, for a `FileDescriptorSet`. Fields keep their names, and a map is a list of `{ key, value }`. */
export function loadFileDescriptorSetFromBuffer(descriptorSet: Uint8Array, options?: Options): PackageDefinition {
  const schema = fromReflectedSet(descriptorSet, true, "; write the set with --include_imports");
  return createDefinition({ schema, writtenOptions: new Map(), order: [] }, { ...options, isDescriptorSet: true });
}

/** As `loadFileDescriptorSetFromBuffer`, for a set as an object, such as its JSON: `{ file: [{ messageType: … }] }`. */
export function loadFileDescriptorSetFromObject(descriptorSet: object, options?: Options): PackageDefinition {
  return loadFileDescriptorSetFromBuffer(encodeDescriptorSet(descriptorSet), options);
}

/** As `loadSync`, for the JSON that `pbjs -t json` writes. Fields have the names that they have there. */
export function fromJSON(json: object, options?: Options): PackageDefinition {
  const { schema, methodOptions } = compileJson(json, false);
  const style = { ...options, keepCase: true, isDescriptorSet: false };
  return createDefinition({ schema, writtenOptions: methodOptions, order: [] }, style);
}

/** As `loadSync`, for a schema that is loaded already, as in a bundled server that has no files on disk. */
export function fromSchema(schema: Schema, options?: Options): PackageDefinition {
  if (!Array.isArray(schema?.files)) throw new TypeError(`fromSchema takes a Schema, got ${classOf(schema)}`);
  return createDefinition({ schema, writtenOptions: new Map(), order: [] }, { ...options, isDescriptorSet: false });
}
