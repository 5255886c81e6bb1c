/** The flags that say where the schema is. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Comments, commentsOfDescriptorSet, commentsOfSources } from "@wiretable/codegen";
import type { Sources } from "@wiretable/compiler";
import { loadWithSources } from "@wiretable/compiler/load";
import { fromDescriptorSet, type Schema, SchemaError } from "@wiretable/runtime";
import type { Flags, Values } from "./command";
import { fileError, UsageError } from "./errors";

export const SCHEMA_FLAGS = {
  proto: { takes: "FILE", repeats: true, help: "A .proto file" },
  include: { takes: "DIR", short: "I", repeats: true, help: "Where .proto files and their imports are" },
  "descriptor-set": {
    takes: "FILE",
    help: "Instead of --proto: the output of protoc -o or buf build; - reads standard input",
  },
  lenient: { help: "Accept schemas that protobufjs accepts and protoc refuses" },
} as const satisfies Flags;

export type SchemaValues = Values<typeof SCHEMA_FLAGS>;

/** A schema, and the files or the descriptor set that it was made from. */
type SchemaInput = { schema: Schema; sources: Sources } | { schema: Schema; set: Uint8Array };

/** An error's advice names options of the library. Here they are flags. */
function withFlags(message: string): string {
  return message
    .replace(/(to|give) includeDirs(?=$|;)/, "$1 -I")
    .replace(/the option lenient(?= accepts this$)/, "--lenient");
}

function readDescriptorSet(path: string, lenient: boolean): SchemaInput {
  const name = path === "-" ? "<stdin>" : path;
  try {
    const set = readFileSync(path === "-" ? 0 : path);
    return { schema: fromDescriptorSet(set, { lenient }), set };
  } catch (error) {
    throw error instanceof SchemaError
      ? new SchemaError(withFlags(error.message), name)
      : fileError("read", name, error);
  }
}

/** The line of the file, and the caret under it, with which the message of a `SchemaError` may end. */
const EXCERPT = /\n[^\n]*\n\s*\^$/;

function readProtos(paths: string[], includeDirs: string[], lenient: boolean): SchemaInput {
  try {
    return loadWithSources(paths, { includeDirs, lenient });
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    throw new Error(withFlags(error.message.replace(EXCERPT, "")));
  }
}

export function readSchema({ proto, include, lenient, "descriptor-set": set }: SchemaValues): SchemaInput {
  if (set === undefined) {
    if (!proto.length) throw new UsageError("a schema is required: give --proto or --descriptor-set");
    return readProtos(proto, include, lenient);
  }
  if (proto.length || include.length) throw new UsageError("--descriptor-set cannot go with --proto or -I");
  return readDescriptorSet(set, lenient);
}

/** The schema that the flags name, and its comments. */
export function loadCommented(values: SchemaValues): { schema: Schema; comments: Comments } {
  const input = readSchema(values);
  const { schema } = input;
  return {
    schema,
    comments: "set" in input ? commentsOfDescriptorSet(input.set) : commentsOfSources(schema, input.sources),
  };
}

/** The paths at which the files that the flags name may be. */
export function schemaPaths({ proto, include, "descriptor-set": set }: SchemaValues): string[] {
  return set ? [set] : proto.flatMap((path) => [path, ...include.map((directory) => resolve(directory, path))]);
}
