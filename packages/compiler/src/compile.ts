/** The phases that follow parsing, in their order. */

import {
  builtInFile,
  createSchema,
  type FileNode,
  importsOf,
  isBuiltIn,
  Limit,
  link,
  type MessageProto,
  type Pool,
  Refusal,
  refuseMissingImport,
  type Schema,
  SchemaError,
  suggest,
} from "@wiretable/runtime";
import { toDescriptorSet } from "./export";
import { hintFor } from "./hints";
import { interpretCustomOptions, interpretStandardOptions } from "./options/interpret";
import { checkRules } from "./rules/rules";
import { checkVisibility } from "./rules/visibility";
import { MAX } from "./syntax/ranges";
import type { Located, Source } from "./syntax/source";

/** Parsed files by import path. */
export type Sources = ReadonlyMap<string, Source>;

/** Replaces `max` in ranges by the greatest number, which depends on whether the message is a MessageSet. */
function settleMax(messages: MessageProto[] = []): void {
  for (const { extensionRange = [], reservedRange = [], options, nestedType } of messages) {
    const end = options?.messageSetWireFormat ? Limit.Int32 : Limit.FieldNumber + 1;
    for (const range of extensionRange.concat(reservedRange)) if (range.end === MAX) range.end = end;
    settleMax(nestedType);
  }
}

function explain(
  { node, problem, part, proto, code }: Refusal,
  sources: Sources,
  searched: (name: string) => string,
): Error {
  const { file } = node;
  const source = sources.get(file.name);
  if (!source) return new SchemaError(problem, file.name);
  if (typeof part === "number") {
    const hint = code === "missing-import" ? searched(importsOf(file.proto)[part]) : "";
    return source.explain(problem + hint, source.importsAt[part]);
  }
  const located = proto as Located<object>;
  const hint =
    code === "unknown-type" ? hintFor(file, (proto as Record<string, string>)[part], node.parent.fullName) : "";
  return source.explain(problem + hint, located[`${part}At`] ?? located.nameAt ?? 0);
}

/** The phases that decide which schemas are valid. */
export interface Rules {
  link: typeof link;
  check(file: FileNode): void;
}

const PROTOC_RULES: Rules = {
  link,
  check(file) {
    checkRules(file);
    file.nodes.forEach(checkVisibility);
  },
};

/** `places` are the directories in which files were sought, if they came from any. */
export function compile(entries: string[], sources: Sources, places?: string[], rules = PROTOC_RULES): Schema {
  const searched = (name: string): string =>
    places
      ? `; looked in ${places.join(", ")}`
      : suggest(name, sources.keys()) || `; the files are ${[...sources.keys()].slice(0, 20).join(", ") || "none"}`;
  for (const name of entries) {
    if (!sources.has(name) && !isBuiltIn(name)) throw new SchemaError(`cannot find the file${searched(name)}`, name);
  }
  for (const source of sources.values()) {
    interpretStandardOptions(source);
    settleMax(source.proto.messageType);
  }
  try {
    const pool = rules.link(entries, (name) => sources.get(name)?.proto ?? builtInFile(name));
    for (const file of pool.files.values()) {
      const source = sources.get(file.name);
      if (!source) continue;
      // A descriptor set may do without the files that only options need, but text may not.
      for (const [index, name] of importsOf(file.proto).entries()) {
        if (!pool.files.has(name)) refuseMissingImport(file, index);
      }
      interpretCustomOptions(source, file);
      rules.check(file);
    }
    return schemaOf(pool);
  } catch (error) {
    throw error instanceof Refusal ? explain(error, sources, searched) : error;
  }
}

/** A closure made inside `compile` would keep the text of every file alive for as long as the schema. */
function schemaOf(pool: Pool): Schema {
  return createSchema(pool, () => toDescriptorSet(pool));
}
