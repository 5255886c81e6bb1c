/**
 * The schema data of a compiled module, cut into the pieces that the runtime's compiled/ reads. A piece names all that it
 * needs, so that a bundler keeps just enough for the types that are imported.
 */

import { encodeFile, type FileNode, importsOf, type Node } from "@wiretable/runtime";

export interface Piece {
  /** The file, for its head, or a top-level declaration. */
  readonly node: Node;
  readonly bytes: Uint8Array;
  /** The nodes of other pieces. */
  readonly needs: Set<Node>;
}

/** How a format cuts a file. */
export interface Cut {
  /** What is left out of the head, besides the declarations. */
  readonly omitted: readonly string[];
  neededBy(node: Node): (Node | undefined)[];
}

/** The property of a `FileDescriptorProto` that lists each sort of declaration. */
const LISTS: Partial<Record<Node["role"], string>> = {
  Message: "messageType",
  Enum: "enumType",
  Field: "extension",
  Service: "service",
};

export function pieceNodeOf(node: Node): Node {
  return node.role === "File" || node.parent === node.file ? node : pieceNodeOf(node.parent);
}

const customOptionsIn = (options: object): string[] =>
  Object.keys(options).flatMap((key) => (key.startsWith("[") ? key.slice(1, -1) : []));

function typesNeededBy(node: Node): (Node | undefined)[] {
  if (node.role === "Field") return [node.message, node.enum, node.extendee];
  if (node.role === "Method") return [node.input, node.output];
  return node.role === "Message" ? node.extendedBy : [];
}

/** In a module of a whole schema, what is left of it in a bundle behaves as the whole does. */
export const SCHEMA_CUT: Cut = {
  omitted: [],
  neededBy(node) {
    const { files, findMessage } = node.file.schema;
    // Custom options are extensions of the options message, so needing that message brings them in.
    const hasCustomOptions = customOptionsIn({ ...node.options, ...node.options.features }).length > 0;
    const options = hasCustomOptions ? findMessage(`google.protobuf.${node.role}Options`) : undefined;
    const imports = node.role === "File" ? importsOf(node.proto).map((name) => files.get(name)) : [];
    // An `Any` may hold any message of its schema.
    const isAny = node.role === "Message" && node.fullName === "google.protobuf.Any";
    const contents = isAny ? [...files.values()].flatMap((file) => file.messages) : [];
    return [node.file, options, ...imports, ...typesNeededBy(node), ...contents];
  },
};

/** In the module of one file, the head is no piece, and the runtime gives it a name and imports. */
export const FILE_CUT: Cut = {
  omitted: ["name", "dependency", "publicDependency", "weakDependency", "optionDependency"],
  neededBy(node) {
    const { file } = node;
    const options = [node, ...(node.parent === file ? [file] : [])].flatMap((it) => customOptionsIn(it.options));
    return [...typesNeededBy(node), ...options.map((name) => file.schema.symbols.get(name))];
  },
};

/** The part of its file's proto that a node starts, if it starts a piece. */
function partOf(node: Node, { omitted }: Cut): object | undefined {
  if (node.role === "File") {
    const left = [...Object.values(LISTS), ...omitted];
    return { ...node.proto, ...Object.fromEntries(left.map((key) => [key, undefined])) };
  }
  const list = LISTS[node.role];
  return list && node.parent === node.file ? { [list]: [node.proto] } : undefined;
}

/**
 * Returns the head and then the declarations. `file` must come from `fromDescriptorSet`, whose protos can be encoded as
 * they are. It changes those protos.
 */
export function cutIntoPieces(file: FileNode, cut: Cut): Piece[] {
  for (const node of file.nodes) {
    // Linking derives the default JSON name again, so the module need not hold it.
    if (node.role === "Field" && node.jsonName === node.camelName) node.proto.jsonName = undefined;
  }
  const pieces = new Map<Node, Piece>();
  for (const node of file.nodes) {
    const part = partOf(node, cut);
    if (part) pieces.set(node, { node, bytes: encodeFile(part), needs: new Set() });
    const piece = pieces.get(pieceNodeOf(node));
    if (!piece) continue;
    for (const needed of cut.neededBy(node)) if (needed) piece.needs.add(pieceNodeOf(needed));
    piece.needs.delete(piece.node);
  }
  return [...pieces.values()];
}
