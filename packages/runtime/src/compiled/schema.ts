/** The schema data of a compiled module. Its form is frozen, since modules outlive releases: see docs/compiled.md. */

import { MaxSize, WireType } from "../abi/wire";
import { linkProtos, readFiles, type Schema } from "../schema";
import { Writer } from "../wire/writer";

/**
 * A part of a `FileDescriptorProto`: the file's head, or one top-level declaration. `file` and `place` put the pieces
 * in order, `bytes` has a character for each byte, and `needs` are the pieces that it cannot be linked without.
 * It is a function so that pieces can need each other, and cost nothing until they are asked for.
 */
export type Piece = () => [file: number, place: number, bytes: string, ...needs: Piece[]];

/** Of the field `file` of a `FileDescriptorSet`. */
const FILE_TAG = (1 << 3) | WireType.Delimited;

/**
 * Each file is its pieces by place, with a character for each byte, and with holes for those that a bundler has dropped.
 * Encoded messages merge when they are joined, so the pieces in a row are a `FileDescriptorProto`.
 */
export function linkFiles(files: readonly (readonly string[])[]): Schema {
  const set = new Writer();
  for (const pieces of files) {
    const text = pieces.join("");
    set.reserve(1 + MaxSize.Varint32 + text.length);
    set.varint(FILE_TAG);
    set.varint(text.length);
    for (let index = 0; index < text.length; index++) set.bytes[set.position++] = text.charCodeAt(index);
  }
  const protos = readFiles(set.bytes.subarray(0, set.position));
  for (const [file, { messageType = [] }] of [...protos.values()].entries()) {
    // The head of a file has place 0, and its messages follow in their order.
    const places = Object.keys(files[file]);
    for (const [index, message] of messageType.entries()) message.indexInFile = +places[index + 1] - 1;
  }
  // The schema was judged when the module was written, perhaps leniently.
  return linkProtos(protos, true, "");
}

/** Links `roots` and all that they need. */
export function linkPieces(roots: readonly Piece[]): Schema {
  const files: string[][] = [];
  const pieces = new Set(roots);
  for (const piece of pieces) {
    const [file, place, bytes, ...needs] = piece();
    files[file] ??= [];
    files[file][place] = bytes;
    for (const need of needs) pieces.add(need);
  }
  return linkFiles(files.filter(Boolean));
}
