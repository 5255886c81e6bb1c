/** The flags that say where the schema is. */

import { readFileSync } from "node:fs";
import { traceLoad } from "@wiretable/adaptors";
import { type Comments, commentsOfDescriptorSet, commentsOfSources } from "@wiretable/codegen";
import type { Sources } from "@wiretable/parser";
import { fromDescriptorSet, type Schema, SchemaError } from "@wiretable/runtime";
import type { Flags, Values } from "./command";
import { fileError, reportWarnings, UsageError } from "./errors";
import type { File } from "./output";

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

/** A schema, every file that was read for it, and their texts or the descriptor set. */
type SchemaInput = { schema: Schema; files: File[] } & ({ sources: Sources } | { set: Uint8Array });

/** An error's advice names options of the library. Here they are flags. */
function withFlags(message: string): string {
  return message
    .replace(/(to|give) includeDirs(?=$|;)/, "$1 -I")
    .replace(/the option lenient(?= accepts this$)/, "--lenient");
}

function readDescriptorSet(path: string, lenient: boolean): SchemaInput {
  const name = path === "-" ? "<stdin>" : path;
  try {
    const file = path === "-" ? 0 : path;
    const set = readFileSync(file);
    return { schema: fromDescriptorSet(set, { lenient }), files: [file], set };
  } catch (error) {
    throw error instanceof SchemaError
      ? new SchemaError(withFlags(error.message), name)
      : fileError("read", name, error);
  }
}

function readProtos(paths: string[], includeDirs: string[], lenient: boolean): SchemaInput {
  try {
    const files: File[] = [];
    return { ...traceLoad(paths, { includeDirs, lenient }, (path, isFound) => isFound && files.push(path)), files };
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    // An error takes one line here, so the excerpt of the file is left out.
    throw new SchemaError(withFlags(error.parts.problem), error.file, error.line, error.column);
  }
}

function readEither({ proto, include, lenient, "descriptor-set": set }: SchemaValues): SchemaInput {
  if (set === undefined) {
    if (!proto.length) throw new UsageError("a schema is required: give --proto or --descriptor-set");
    return readProtos(proto, include, lenient);
  }
  if (proto.length || include.length) throw new UsageError("--descriptor-set cannot go with --proto or -I");
  return readDescriptorSet(set, lenient);
}

export function readSchema(values: SchemaValues): SchemaInput {
  const input = readEither(values);
  reportWarnings(input.schema);
  return input;
}

/** The schema that the flags name, and its comments. */
export function loadCommented(values: SchemaValues): { schema: Schema; files: File[]; comments: Comments } {
  const input = readSchema(values);
  const { schema, files } = input;
  return {
    schema,
    files,
    comments: "set" in input ? commentsOfDescriptorSet(input.set) : commentsOfSources(schema, input.sources),
  };
}
