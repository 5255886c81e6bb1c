/** The functions of `@grpc/proto-loader`. */

import { readAll, readAllSync } from "@wiretable/parser/load";
import { compileJson } from "@wiretable/parser/protobufjs";
import { fromReflectedSet, type Schema } from "@wiretable/runtime";
import { classOf } from "@wiretable/runtime/wire";
import { createDefinition } from "./definition";
import { loadFiles } from "./files";
import type { Options } from "./options";
import { encodeDescriptorSet } from "./reflection";
import type { PackageDefinition } from "./types";

/**
 * Reads one `.proto` file or several, and all that they import, as `@grpc/proto-loader` does. Returns a package
 * definition for `loadPackageDefinition` of `@grpc/grpc-js`.
 *
 * @throws `SchemaError` for an invalid file. For a missing one, the error has the `code` `"ENOENT"`.
 */
export function loadSync(filename: string | readonly string[], options?: Options): PackageDefinition {
  const style = { ...options, isDescriptorSet: false };
  return createDefinition(readAllSync(loadFiles(filename, style)), style);
}

/**
 * Reads one `.proto` file or several, and all that they import, as `@grpc/proto-loader` does. Resolves to a package
 * definition for `loadPackageDefinition` of `@grpc/grpc-js`.
 *
 * Rejects with a `SchemaError` for an invalid file. For a missing one, the error has the `code` `"ENOENT"`.
 */
export async function load(filename: string | readonly string[], options?: Options): Promise<PackageDefinition> {
  const style = { ...options, isDescriptorSet: false };
  return createDefinition(await readAll(loadFiles(filename, style)), style);
}

/**
 * Returns the package definition of an encoded `FileDescriptorSet`, for `loadPackageDefinition` of `@grpc/grpc-js`. As
 * in `@grpc/proto-loader`, fields keep the names that they have in the set, and a map is a list of `{ key, value }`.
 *
 * @throws `SchemaError` if the bytes are no descriptor set, or a file in it is invalid.
 */
export function loadFileDescriptorSetFromBuffer(descriptorSet: Uint8Array, options?: Options): PackageDefinition {
  const schema = fromReflectedSet(descriptorSet, true, "; write the set with --include_imports");
  return createDefinition({ schema, writtenOptions: new Map(), order: [] }, { ...options, isDescriptorSet: true });
}

/**
 * Returns the package definition of a `FileDescriptorSet` that is held as an object, such as its parsed JSON: `{ file:
 * [{ messageType: … }] }`. Fields keep the names that they have in the set, and a map is a list of `{ key, value }`.
 *
 * @throws `EncodeError` if the object has not the shape of a descriptor set, and `SchemaError` if a file in it is
 * invalid.
 */
export function loadFileDescriptorSetFromObject(descriptorSet: object, options?: Options): PackageDefinition {
  return loadFileDescriptorSetFromBuffer(encodeDescriptorSet(descriptorSet), options);
}

/**
 * Returns the package definition of the parsed JSON that protobufjs's `pbjs -t json` and `root.toJSON()` write. Fields
 * keep the names that they have in the JSON, whatever `keepCase` says.
 *
 * @throws `SchemaError` if a declaration is invalid or a type is missing, and `TypeError` if `json` is no plain object.
 */
export function fromJSON(json: object, options?: Options): PackageDefinition {
  const { schema, methodOptions } = compileJson(json, false);
  const style = { ...options, keepCase: true, isDescriptorSet: false };
  return createDefinition({ schema, writtenOptions: methodOptions, order: [] }, style);
}

/**
 * Returns the package definition of a schema from `parse`, `fromDescriptorSet` or the like, for a bundled server that
 * has no files on disk. Messages have the shapes of `@grpc/proto-loader`. A method's `options` have only the standard
 * options; its custom ones are in `schema.service(name).methods`.
 *
 * @throws `TypeError` if `schema` is no `Schema`.
 */
export function fromSchema(schema: Schema, options?: Options): PackageDefinition {
  if (!Array.isArray(schema?.files)) throw new TypeError(`fromSchema takes a Schema, got ${classOf(schema)}`);
  return createDefinition({ schema, writtenOptions: new Map(), order: [] }, { ...options, isDescriptorSet: false });
}
