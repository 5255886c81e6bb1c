/** From file protos to descriptors. Text and descriptor sets both come through here. */

import { checkFile } from "./check";
import { createNode, declareFile, inherit } from "./declare";
import { defaultFeatures } from "./features";
import { type FieldNode, type FileNode, type Node, type Pool, refuse } from "./nodes";
import { EDITION_NAMES, Edition, type FileProto, importsOf } from "./proto";
import { resolveFile } from "./resolve";

/** Supplies a file by its import path. It must not fail to find an entry. */
export type FindFile = (name: string) => FileProto | undefined;

function openFile(proto: FileProto, schema: Pool): FileNode {
  const { syntax, package: packageName = "" } = proto;
  const file = createNode<FileNode>("File", proto, packageName);
  const edition = syntax === "editions" ? proto.edition : syntax === "proto3" ? Edition.Proto3 : Edition.Proto2;
  file.file = file;
  file.package = packageName;
  file.editionNumber = edition as Edition;
  file.edition = EDITION_NAMES[file.editionNumber];
  file.nodes = [];
  file.schema = schema;
  if (!file.edition || (syntax && syntax !== "editions" && syntax !== file.edition)) refuse(file, "unknown edition");
  inherit(file, defaultFeatures(file.editionNumber));
  return file;
}

/** Links the entries and all that they import. It takes over the protos, and throws a `Refusal`. */
export function link(entries: Iterable<string>, find: FindFile): Pool {
  const pool: Pool = {
    files: new Map(),
    symbols: new Map(),
    findMessage(fullName) {
      const node = pool.symbols.get(fullName);
      return node?.role === "Message" ? node : undefined;
    },
  };
  const { files } = pool;
  const numbering = new Map<Node, Map<number, FieldNode>>();

  function finish(file: FileNode): void {
    const { dependency = [], publicDependency = [] } = file.proto;
    file.imports = dependency.map((name) => files.get(name) as FileNode);
    if (publicDependency.some((index) => !file.imports[index])) {
      refuse(file, "invalid import index");
    }
    declareFile(file);
    resolveFile(file);
    checkFile(file);
    for (const node of file.nodes) {
      if (node.role !== "Field") continue;
      const { extendee, number } = node;
      const numbers = numbering.get(extendee ?? node.parent) ?? new Map<number, FieldNode>();
      const other = numbers.get(number);
      // As in protoc, extensions in two files may claim one number. The first keeps it.
      if (!other) extendee?.extendedBy.push(node);
      else if (other.file === file || !other.extendee) {
        refuse(node, `number ${number} is also used by "${other.name}"`, "number");
      }
      numbering.set(extendee ?? node.parent, numbers.set(number, node));
    }
    files.set(file.name, file);
  }

  // The chain of imports is a list, not the call stack, so that it may be of any length.
  const chain: [FileNode, Iterator<[number, string]>][] = [];
  const opened = new Set<string>();
  const open = (proto: FileProto): void => {
    opened.add(proto.name);
    chain.push([openFile(proto, pool), importsOf(proto).entries()]);
  };
  for (const entry of entries) {
    if (!opened.has(entry)) open(find(entry) as FileProto);
    while (chain.length) {
      const [file, imports] = chain[chain.length - 1];
      const [index, name] = imports.next().value ?? [];
      if (name === undefined) {
        finish(file);
        chain.pop();
      } else if (!opened.has(name)) {
        const proto = find(name);
        if (proto) open(proto);
        else if (file.proto.dependency?.[index] !== undefined) refuse(file, `cannot find the import "${name}"`, index);
      } else if (!files.has(name)) {
        const names = [...chain.map(([{ name }]) => name), name];
        const start = names.indexOf(name);
        const [first] = chain[start];
        const problem = `import cycle: ${names.slice(start).join(" -> ")}`;
        refuse(first, problem, importsOf(first.proto).indexOf(names[start + 1]));
      }
    }
  }
  // `findMessage` keeps the variables of this function alive.
  numbering.clear();
  return pool;
}
