/**
 * The schema data of a compiled module: each `Piece` that the runtime's compiled/schema.ts reads. A piece names all
 * that it needs, so that a bundler keeps just enough for the types that are imported to behave as in the whole module.
 */

import { DESCRIPTOR_OPTIONS, type FileNode, importsOf, messageType, type Node, standardType } from "@wiretable/runtime";

export interface Piece {
  /** The index of its file in the schema, and its own in that file. */
  readonly file: number;
  readonly place: number;
  readonly bytes: Uint8Array;
  readonly needs: Set<Piece>;
}

/** The property of a `FileDescriptorProto` that lists each sort of declaration. No type leads to a service. */
const LISTS: Partial<Record<Node["role"], string>> = { Message: "messageType", Enum: "enumType", Field: "extension" };

function hasCustomOptions({ options }: Node): boolean {
  return Object.keys({ ...options, ...options.features }).some((key) => key.startsWith("["));
}

function neededBy(node: Node): (Node | undefined)[] {
  const { files, findMessage } = node.file.schema;
  // Custom options are extensions of the options message, so needing that message brings them in.
  const common = [node.file, hasCustomOptions(node) ? findMessage(`google.protobuf.${node.role}Options`) : undefined];
  if (node.role === "File") return [...common, ...importsOf(node.proto).map((name) => files.get(name))];
  if (node.role === "Field") return [...common, node.message, node.enum, node.extendee];
  if (node.role !== "Message") return common;
  // An `Any` may hold any message of its schema.
  const contents = node.fullName === "google.protobuf.Any" ? [...files.values()].flatMap((file) => file.messages) : [];
  return [...common, ...node.extendedBy, ...contents];
}

/** The part of its file's proto that a node starts, if it starts a piece. */
function partOf(node: Node): object | undefined {
  if (node.role === "File") return { ...node.proto, messageType: [], enumType: [], extension: [], service: [] };
  const list = LISTS[node.role];
  return list && node.parent === node.file ? { [list]: [node.proto] } : undefined;
}

/**
 * Returns the piece that holds each node, in the order of the schema. `files` must come from `fromDescriptorSet`, whose
 * protos can be encoded as they are. It changes those protos.
 */
export function cutIntoPieces(files: readonly FileNode[]): Map<Node, Piece> {
  const { encode } = messageType(standardType("FileDescriptorProto"), DESCRIPTOR_OPTIONS);
  const pieces = new Map<Node, Piece>();
  files.forEach(({ nodes }, file) => {
    for (const node of nodes) {
      // Linking derives the default JSON name again, so the module need not hold it.
      if (node.role === "Field" && node.jsonName === node.camelName) node.proto.jsonName = undefined;
    }
    let place = 0;
    for (const node of nodes) {
      const part = partOf(node);
      if (part) pieces.set(node, { file, place: place++, bytes: encode(part), needs: new Set() });
      else if (node.parent !== node.file && pieces.has(node.parent)) pieces.set(node, pieces.get(node.parent) as Piece);
    }
  });
  for (const [node, piece] of pieces) {
    for (const needed of neededBy(node)) if (needed) piece.needs.add(pieces.get(needed) as Piece);
    piece.needs.delete(piece);
  }
  return pieces;
}

const SHORT_ESCAPES: Record<string, string> = { "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r" };

/** These stay readable, which gzips far better than base64. All else is escaped, so no tool can take it for code. */
const PLAIN = /[\w. ]/;

const FIRST_NON_ASCII = 0x80;

const hexOf = (byte: number): string => byte.toString(16).padStart(2, "0");

function spellByte(byte: number): string {
  const character = String.fromCharCode(byte);
  return PLAIN.test(character) ? character : (SHORT_ESCAPES[character] ?? `\\x${hexOf(byte)}`);
}

function spellForUnescape(byte: number): string {
  return byte >= FIRST_NON_ASCII || String.fromCharCode(byte) === "%" ? `%${hexOf(byte)}` : spellByte(byte);
}

/**
 * An expression for a string with one character for each byte. Minifiers turn an escape such as `\xe9` into the raw
 * character, which a script that is not served as UTF-8 would corrupt. So such bytes are left to `unescape`.
 */
function bytesSource(bytes: Uint8Array): string {
  const isAscii = bytes.every((byte) => byte < FIRST_NON_ASCII);
  const literal = `"${Array.from(bytes, isAscii ? spellByte : spellForUnescape).join("")}"`;
  return isAscii ? literal : `unescape(${literal})`;
}

/** Returns an expression, in which `nameOf` names other pieces. */
export function pieceSource({ file, place, bytes, needs }: Piece, nameOf: (piece: Piece) => string): string {
  return `()=>[${[file, place, bytesSource(bytes), ...[...needs].map(nameOf)]}]`;
}
