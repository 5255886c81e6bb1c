/** The phases that follow parsing, in their order. */

import { type Schema, SchemaError, type SchemaWarning, warningOf } from "@wiretable/runtime";
import {
  builtInFile,
  type FindFile,
  importsOf,
  isBuiltIn,
  LENIENT_HINT,
  Limit,
  link,
  type MessageProto,
  type Pool,
  Refusal,
  reportMissingImport,
} from "@wiretable/runtime/descriptor";
import { schemaOf } from "./export";
import { adviseAmong, hintFor } from "./hints";
import { isDispensable } from "./lenient/imports";
import { allowingUnscopedNames } from "./lenient/unscoped";
import { interpretCustomOptions, interpretStandardOptions } from "./options/interpret";
import { checkRules } from "./rules/rules";
import { checkVisibility } from "./rules/visibility";
import { renameHidingEntries } from "./syntax/map-entries";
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

function offsetOf({ part, proto }: Refusal, source: Source): number {
  const located = proto as Located<object>;
  return (typeof part === "number" ? source.importsAt[part] : (located[`${part}At`] ?? located.nameAt)) ?? 0;
}

/** The end of the message for a file that is missing: where it was sought, and what to do. */
type Advise = (name: string, importer?: string) => string;

interface Compiling {
  /** The sources must have been parsed in the same mode. */
  lenient?: boolean;
  /** For a caller that reads no warnings: leaves out the rules that would only add to them. */
  skipsRules?: boolean;
  adviseOn?: Advise;
}

/** The linker would put an empty file in the place of any import, but text may lack only those that it can do without. */
function requireImports(source: Source, exists: (name: string) => boolean, adviseOn: Advise): void {
  const { proto } = source;
  for (const [index, name] of importsOf(proto).entries()) {
    if (exists(name)) continue;
    const problem = `cannot find the import "${name}"`;
    if (isDispensable(proto, index)) source.tolerate(problem, source.importsAt[index]);
    else source.fail(problem + adviseOn(name, proto.name), source.importsAt[index]);
  }
}

/** Whether the lenient mode would get past a refusal. For the name of a type, only linking in that mode can tell. */
function isTolerable(refusal: Refusal, entries: string[], find: FindFile): boolean {
  if (refusal.isTolerable) return true;
  const leniency = allowingUnscopedNames();
  try {
    link(entries, find, leniency);
  } catch (error) {
    // What was tolerated on the way there still counts.
    if (!(error instanceof Refusal)) throw error;
  }
  return leniency.tolerated.some(
    ({ proto, part, code }) => code === "unknown-type" && proto === refusal.proto && part === refusal.part,
  );
}

export function compile(entries: string[], sources: Sources, { lenient, skipsRules, ...rest }: Compiling = {}): Schema {
  const adviseOn: Advise = rest.adviseOn ?? ((name) => adviseAmong(name, [...sources.keys()]));
  const exists = (name: string): boolean => sources.has(name) || isBuiltIn(name);
  const find: FindFile = (name) => sources.get(name)?.proto ?? builtInFile(name);

  function hintOn(refusal: Refusal): string {
    const { node, part, proto, code } = refusal;
    const { file } = node;
    if (code === "missing-import") {
      const advice = adviseOn(importsOf(file.proto)[part as number], file.name);
      return isDispensable(file.proto, part as number) ? advice + LENIENT_HINT : advice;
    }
    const name = (proto as Record<string, string>)[part];
    const advice = code === "unknown-type" ? hintFor(file, name, node.parent.fullName) : "";
    return !lenient && isTolerable(refusal, entries, find) ? advice + LENIENT_HINT : advice;
  }

  for (const name of entries) if (!exists(name)) throw new SchemaError(`cannot find the file${adviseOn(name)}`, name);
  renameHidingEntries([...sources.values()]);
  for (const source of sources.values()) {
    if (lenient) requireImports(source, exists, adviseOn);
    interpretStandardOptions(source);
    settleMax(source.proto.messageType);
  }
  try {
    const pool = link(entries, find, lenient ? allowingUnscopedNames() : undefined);
    for (const file of pool.files.values()) {
      const source = sources.get(file.name);
      if (!source) continue;
      // A descriptor set may do without the files that only options need, but text may not.
      for (const [index, name] of importsOf(file.proto).entries()) {
        if (!pool.files.has(name)) reportMissingImport(file, index);
      }
      interpretCustomOptions(source, file);
      if (skipsRules) continue;
      checkRules(file);
      file.nodes.forEach(checkVisibility);
    }
    return schemaOf(pool, lenient && !skipsRules ? warningsOf(pool, sources) : []);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { name } = error.node.file;
    const source = sources.get(name);
    const problem = error.problem + hintOn(error);
    throw source ? source.explain(problem, offsetOf(error, source)) : new SchemaError(problem, name);
  }
}

/** File by file, in the order of their text. */
function warningsOf({ leniency }: Pool, sources: Sources): SchemaWarning[] {
  const withoutText: SchemaWarning[] = [];
  for (const refusal of leniency?.tolerated ?? []) {
    const source = sources.get(refusal.node.file.name);
    if (source) source.tolerate(refusal.problem, offsetOf(refusal, source));
    else withoutText.push(warningOf(refusal));
  }
  return [...[...sources.values()].flatMap((source) => source.warnings()), ...withoutText];
}
