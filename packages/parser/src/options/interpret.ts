/**
 * Turns option statements into values, in two passes. Standard options come before linking, which depends on some of
 * them. Custom options come after it, when their types are known.
 */

import {
  addImport,
  camelCase,
  Edition,
  type FieldNode,
  type FileNode,
  findInAnyFile,
  lookupFrom,
  type MessageProto,
  type Node,
  type OptionsProto,
  scopeOf,
} from "@wiretable/runtime/descriptor";
import { hintFor } from "../hints";
import { readConstant } from "../syntax/literal";
import type { HasOptions, Located, OptionStatement, Source, Target } from "../syntax/source";
import { apply, extensionsIn, type Linked } from "./apply";
import { plainOptionKind } from "./plain";
import { keyOf } from "./values";

/** Sets an option without descriptor.proto, if it is a plain one that is not set yet. Returns whether it did. */
function applyPlain(source: Source, proto: HasOptions, target: Target, { path, valueAt }: OptionStatement): boolean {
  const options = proto.options as OptionsProto;
  const kind = path.length === 1 && source.edition < Edition.Year2023 && plainOptionKind(target, path[0]);
  if (!kind || camelCase(path[0]) in options) return false;
  source.seek(valueAt);
  options[camelCase(path[0])] = readConstant(source, kind);
  return true;
}

function applyStandard(source: Source, proto: HasOptions, target: Target, statement: OptionStatement): void {
  if (statement.path[0] === "map_entry") {
    // A schema registry prints a map as the entry that protoc made for it. On any other message the option is dropped.
    const { name, field = [] } = proto as MessageProto;
    const isEntry = /Entry key1,value2$/.test(`${name} ${field.map((one) => one.name + one.number)}`);
    source[isEntry ? "tolerate" : "fail"]("map_entry cannot be set; write map<Key, Value>", statement.nameAt);
  }
  if (!statement.isCustom && !applyPlain(source, proto, target, statement)) apply(source, proto, target, statement);
}

/** An option that is at fault can be left out, as protobufjs would ignore it. A feature cannot: it decides the bytes. */
export function interpretStandardOptions(source: Source): void {
  for (const [proto, [target, statements]] of source.statements) {
    for (const statement of statements) {
      if (statement.path[0] !== "features") {
        source.attempt(() => applyStandard(source, proto, target, statement));
        continue;
      }
      if (source.edition < Edition.Year2023) {
        const { syntaxAt, nameAt } = proto as Located<HasOptions>;
        source.tolerate('features need an edition, such as edition = "2023"', syntaxAt ?? nameAt ?? statement.nameAt);
      }
      applyStandard(source, proto, target, statement);
    }
    if (source.edition >= Edition.Year2023 && proto.options?.packed !== undefined) {
      const problem = 'editions have no "packed"; features.repeated_field_encoding takes its place';
      source.tolerate(problem, (proto as Located<HasOptions>).nameAt);
      delete proto.options.packed;
    }
  }
}

export function interpretCustomOptions(source: Source, file: FileNode): void {
  const isDue = (statement: OptionStatement): boolean =>
    statement.isCustom || extensionsIn(source, statement).length > 0;
  if (![...source.statements.values()].some(([, statements]) => statements.some(isDue))) return;
  const pool = file.schema;
  const optionImports = (file.proto.optionDependency ?? []).flatMap((name) => pool.files.get(name) ?? []);
  const lookup = lookupFrom(file, [...file.imports, ...optionImports]);
  const nestedNames = new Set<string>();
  file.nodes.forEach((node) => {
    if (node !== file && node.parent !== file) nestedNames.add(node.name);
  });
  const outer = new Map<string, Node | undefined>();
  let scope = "";
  const findExtension = (name: string, nameAt: number): FieldNode => {
    // The same options recur throughout a file, so lookups are cached, unless a nested name could shadow this one.
    const [first] = name.split(".", 1);
    if (!outer.has(name)) outer.set(name, lookup(name, file.package));
    const node = nestedNames.has(first) ? lookup(name, scope) : outer.get(name);
    if (node?.role === "Field") return node;
    const problem = `unknown option (${name})`;
    if (!source.lenient) source.fail(problem + hintFor(file, name, scope, true), nameAt);
    const unimported = findInAnyFile(file, name, scope, (other) => other.role === "Field" && !!other.extendee);
    if (!unimported) source.fail(problem, nameAt);
    source.tolerate(`${problem}; taken from ${unimported.file.name}`, nameAt);
    addImport(file, unimported.file);
    return unimported as FieldNode;
  };
  const linked: Linked = { pool, findExtension, opened: [] };
  file.nodes.forEach((node) => {
    const ranges = node.role === "Message" ? node.proto.extensionRange : undefined;
    if (!node.proto.options && !ranges) return;
    scope = node === file ? file.package : scopeOf(node.fullName);
    for (const proto of [node.proto, ...(ranges ?? [])]) {
      const [target, statements] = source.statements.get(proto) ?? [];
      for (const statement of statements?.filter(isDue) ?? []) {
        source.attempt(() => apply(source, proto, target as Target, statement, linked));
      }
    }
  });
  for (const [message, { fields }, nameAt] of linked.opened) {
    const missing = fields.find((field) => field.required && !Object.hasOwn(message, keyOf(field)));
    if (missing) source.tolerate(`the option lacks its required field "${missing.name}"`, nameAt);
  }
}
