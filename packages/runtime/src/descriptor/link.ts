/** From file protos to descriptors. Text and descriptor sets both come through here. */

import { checkNode } from "./check";
import { createNode, declareFile, inherit } from "./declare";
import { defaultFeatures } from "./features";
import { type FieldNode, type FileNode, type Leniency, type Node, type Pool, refuse, tolerate } from "./nodes";
import { EDITION_NAMES, Edition, type FileProto, importsOf } from "./proto";
import { resolveFile } from "./resolve";
import { showPublicImports } from "./visible";

/** Supplies a file by its import path. It may return undefined for an import, but never for an entry. */
export type FindFile = (name: string) => FileProto | undefined;

function editionOf({ syntax, edition }: FileProto): Edition | undefined {
  if (!syntax || syntax === "proto2") return Edition.Proto2;
  if (syntax === "proto3") return Edition.Proto3;
  return syntax === "editions" ? edition : undefined;
}

function openFile(proto: FileProto, schema: Pool): FileNode {
  const { package: packageName = "" } = proto;
  const file = createNode<FileNode>("File", proto, packageName);
  file.file = file;
  file.package = packageName;
  file.editionNumber = editionOf(proto) as Edition;
  file.edition = EDITION_NAMES[file.editionNumber];
  file.nodes = [];
  file.schema = schema;
  if (!file.edition) refuse(file, "unknown edition");
  inherit(file, defaultFeatures(file.editionNumber));
  return file;
}

/** The fields and extensions of each message, by number. */
type Numbering = Map<Node, Map<number, FieldNode>>;

/** Refuses a number that is taken, and adds an extension to the message that it extends. */
function claimNumber(field: FieldNode, numbering: Numbering): void {
  const { extendee, number } = field;
  const owner = extendee ?? field.parent;
  let numbers = numbering.get(owner);
  if (!numbers) {
    numbers = new Map();
    numbering.set(owner, numbers);
  }
  const other = numbers.get(number);
  // As in protoc, extensions in two files may claim one number. The first keeps it.
  if (other && (other.file === field.file || !other.extendee)) {
    refuse(field, `number ${number} is also used by "${other.name}"`, "number");
  }
  // A map has no place for an extension of its entry, so one that a descriptor set declares stays an unknown field.
  if (!other && extendee && !extendee.mapEntry) extendee.extendedBy.push(field);
  numbers.set(number, field);
}

/** The file's imports must be in its pool already, and in the lenient mode all files must be declared. */
function linkFile(file: FileNode, numbering: Numbering): void {
  const { files, leniency } = file.schema;
  const { dependency = [], publicDependency = [] } = file.proto;
  file.imports = dependency.map((name) => files.get(name) as FileNode);
  if (publicDependency.some((index) => !file.imports[index])) refuse(file, "invalid import index");
  showPublicImports(file);
  if (!leniency) declareFile(file);
  resolveFile(file);
  file.nodes.forEach(checkNode);
  file.nodes.forEach((node) => {
    if (node.role === "Field") claimNumber(node, numbering);
  });
}

function createPool(leniency: Leniency | undefined): Pool {
  const symbols = new Map<string, Node>();
  return {
    files: new Map(),
    symbols,
    leniency,
    findMessage(fullName) {
      const node = symbols.get(fullName);
      return node?.role === "Message" ? node : undefined;
    },
  };
}

/** A file that waits for its imports to be linked. */
interface Waiting {
  readonly file: FileNode;
  readonly imports: readonly string[];
  /** How many of the imports have been visited. */
  visited: number;
}

/** The last file of `chain` imports `name`, which is in the chain too. */
function reportCycle(chain: readonly Waiting[], name: string): void {
  const cycle = chain.slice(chain.findIndex(({ file }) => file.name === name));
  const names = [...cycle.map(({ file }) => file.name), name];
  const [first] = cycle;
  tolerate(first.file, `import cycle: ${names.join(" -> ")}`, first.imports.indexOf(names[1]));
}

export function reportMissingImport(file: FileNode, index: number): void {
  tolerate(file, `cannot find the import "${importsOf(file.proto)[index]}"`, index, file.proto, "missing-import");
}

/**
 * Links the entries and all that they import. It changes and keeps the protos, and throws a `Refusal`. With `leniency`,
 * files may need each other, and an empty file stands in for one that is missing.
 */
export function link(entries: Iterable<string>, find: FindFile, leniency?: Leniency): Pool {
  const pool = createPool(leniency);
  const numbering: Numbering = new Map();
  // The chain of imports is a list, not the call stack, so that it may be of any length.
  const chain: Waiting[] = [];
  const opened = new Set<string>();

  function open(proto: FileProto): void {
    opened.add(proto.name);
    chain.push({ file: openFile(proto, pool), imports: importsOf(proto), visited: 0 });
  }

  function visitImport({ file, imports }: Waiting, index: number): void {
    const name = imports[index];
    if (pool.files.has(name)) return;
    if (opened.has(name)) {
      reportCycle(chain, name);
      return;
    }
    const proto = find(name);
    const isOnlyForOptions = index >= (file.proto.dependency?.length ?? 0);
    if (proto) open(proto);
    else if (!isOnlyForOptions) {
      reportMissingImport(file, index);
      open({ name });
    }
  }

  for (const entry of entries) {
    if (!opened.has(entry)) open(find(entry) as FileProto);
    while (chain.length) {
      const last = chain[chain.length - 1];
      if (last.visited < last.imports.length) visitImport(last, last.visited++);
      else {
        if (leniency) declareFile(last.file);
        else linkFile(last.file, numbering);
        pool.files.set(last.file.name, last.file);
        chain.pop();
      }
    }
  }
  if (leniency) for (const file of pool.files.values()) linkFile(file, numbering);
  return pool;
}
