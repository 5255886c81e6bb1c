/**
 * Format 2: a module for each `.proto` file. Its form is frozen: see docs/compiled.md.
 *
 * A module links its own pieces together with those that they need from other modules, so no module changes another's
 * descriptors. Its fields then take their types from the modules that declare them, so that each type has one
 * descriptor and one table.
 */

import type { MethodDescriptor } from "../descriptor/model";
import type { EnumNode, FileNode, MessageNode } from "../descriptor/nodes";
import { haveSameShape, type MessageOptions, type Settings, settle } from "../message/options";
import type { MessageType } from "../message-type";
import { encodeFile, type Schema } from "../schema";
import { CONTRACT, checkFormat, Format } from "./contract";
import { linkFiles } from "./schema";
import { type Linked, OTHER_RELEASE, typeMaker } from "./types";

/** Bytes have a character for each byte. Those of the head lack the file's name and its imports. */
type ReadHead = () => [name: string, bytes: string];
type ReadPiece = () => [bytes: string, ...needs: unknown[]];

interface File {
  readonly settings: Settings;
  readonly contract: number;
  readonly head: ReadHead;
  /** A bundler drops the calls for the pieces that nothing needs, so these are the ones that are left. */
  readonly pieces: Piece[];
  linked: Linked | undefined;
}

/** One top-level declaration. */
interface Piece {
  readonly file: File;
  readonly place: number;
  readonly read: ReadPiece;
}

/** What one module needs of a file. */
interface Part {
  readonly name: string;
  readonly texts: string[];
  readonly imports: Set<string>;
}

function gather(own: File): Map<File, Part> {
  const parts = new Map<File, Part>();
  const names = new Set<string>();

  function partOf(file: File): Part {
    if (!parts.has(file)) {
      let [name, head] = file.head();
      // A bundler compiles each file alone, so files of two folders may have one name.
      if (names.has(name)) name = `${parts.size}/${name}`;
      names.add(name);
      parts.set(file, { name, texts: [head], imports: new Set() });
    }
    return parts.get(file) as Part;
  }

  const pieces = new Set(own.pieces);
  for (const { file, place, read } of pieces) {
    const [text, ...needs] = read();
    const part = partOf(file);
    part.texts[place] = text;
    for (const need of needs as Piece[]) {
      pieces.add(need);
      if (need.file !== file) part.imports.add(partOf(need.file).name);
    }
  }
  return parts;
}

/** The head gains the name and the imports. */
function piecesOf({ name, texts, imports }: Part): string[] {
  const names = encodeFile({ name, dependency: [...imports] });
  const start = Array.from(names, (byte) => String.fromCharCode(byte)).join("");
  return texts.map((text, place) => (place ? text : start + text));
}

/** Replaces the copies that the fields and methods of `own` hold by the types of the modules that it imports. */
function shareTypes(own: File, parts: Map<File, Part>, schema: Schema): void {
  const owners = new Map([...parts].map(([file, { name }]) => [name, file]));
  const { nodes } = schema.files.find(({ name }) => owners.get(name) === own) as FileNode;
  function shared<Type extends MessageNode | EnumNode>(copy: Type): Type {
    const owner = owners.get(copy.file.name) as File;
    if (owner === own) return copy;
    const { findMessage, findEnum } = link(owner).schema;
    return (copy.role === "Message" ? findMessage : findEnum)(copy.fullName) as Type;
  }
  for (const node of nodes) {
    if (node.role === "Field") {
      node.message &&= shared(node.message);
      node.enum &&= shared(node.enum);
    } else if (node.role === "Method") {
      node.input = shared(node.input);
      node.output = shared(node.output);
    }
  }
}

function objectionTo(own: File, files: File[]): string | undefined {
  if (files.some(({ contract }) => contract !== CONTRACT)) return OTHER_RELEASE;
  const isAlike = files.every(({ settings }) => haveSameShape(settings, own.settings));
  return isAlike ? undefined : "a module that it imports has other options";
}

function link(file: File): Linked {
  if (!file.linked) {
    const parts = gather(file);
    const schema = linkFiles([...parts.values()].map(piecesOf));
    // This comes first, since the files of a lenient schema may need each other.
    file.linked = { schema, objection: objectionTo(file, [...parts.keys()]) };
    shareTypes(file, parts, schema);
  }
  return file.linked;
}

interface CompiledFile {
  /** `place` counts from 1. Returns what other pieces list among their needs. */
  piece(place: number, read: ReadPiece): unknown;
  /** `piece` declares the type. It is passed so that a bundler keeps it. */
  type(fullName: string, piece: unknown, code: unknown): MessageType;
  /** Returns the function that describes the methods of a service. */
  methods(fullName: string, piece: unknown): () => readonly MethodDescriptor[];
}

/**
 * Only for generated modules. Returns the object from which the module of one `.proto` file makes its types and services.
 * Throws a `SchemaError` if the module is in a format that this release cannot read.
 */
export function compiledFile(format: number, options: MessageOptions, contract: number, head: ReadHead): CompiledFile {
  checkFormat(format, Format.File);
  const file: File = { settings: settle(options), contract, head, pieces: [], linked: undefined };
  const makeType = typeMaker(file.settings, () => link(file));
  return {
    piece(place, read) {
      const piece = { file, place, read };
      file.pieces.push(piece);
      // A bundler that splits the module may declare a piece after a type has been used.
      file.linked = undefined;
      return piece;
    },
    type: (fullName, _piece, code) => makeType(fullName, code),
    methods: (fullName) => () => link(file).schema.service(fullName).methods,
  };
}
