/** Format 1: one module for a whole schema. */

import type { MethodDescriptor } from "../descriptor/model";
import { type MessageOptions, settle } from "../message/options";
import type { MessageType } from "../message-type";
import { CONTRACT, checkFormat, Format } from "./contract";
import { linkPieces, type Piece } from "./schema";
import { type Linked, OTHER_RELEASE, typeMaker } from "./types";

interface CompiledModule {
  /** Makes one of the module's types. */
  (fullName: string, piece: unknown, code: unknown): MessageType;
  /** Returns the function that describes the methods of a service. */
  methods(fullName: string, piece: unknown): () => readonly MethodDescriptor[];
}

// The first modules have a string for `contract`.
/**
 * Only for the modules that `wiretable compile --out` writes. Returns the function that makes their message types.
 * Throws a `SchemaError` if the module is in a format that this release cannot read.
 */
export function compiledModule(format: number, options: MessageOptions, contract: number | string): CompiledModule {
  checkFormat(format, Format.Schema);
  // A bundler drops the calls for what is not imported, so these are the pieces of what is left.
  const roots: Piece[] = [];
  let linked: Linked | undefined;
  const objection = contract === CONTRACT ? undefined : OTHER_RELEASE;
  const link = (): Linked => (linked ??= { schema: linkPieces(roots), objection });
  const makeType = typeMaker(settle(options), link);

  function addRoot(piece: unknown): void {
    roots.push(piece as Piece);
    // A bundler that splits the module may declare a type after another has been used.
    linked = undefined;
  }

  const module: CompiledModule = (fullName, piece, code) => {
    addRoot(piece);
    return makeType(fullName, code);
  };
  module.methods = (fullName, piece) => {
    addRoot(piece);
    return () => link().schema.service(fullName).methods;
  };
  return module;
}
