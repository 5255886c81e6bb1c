/** Format 1: one module for a whole schema. */

import { type MessageOptions, settle } from "../message/options";
import type { MessageType } from "../message-type";
import { CONTRACT, checkFormat, Format } from "./contract";
import { linkPieces, type Piece } from "./schema";
import { type Linked, OTHER_RELEASE, typeMaker } from "./types";

/**
 * For the modules that `wiretable compile --out` writes. Returns the function that makes each of a module's types. The
 * first modules have a string for `contract`.
 */
export function compiledModule(
  format: number,
  options: MessageOptions,
  contract: number | string,
): (fullName: string, piece: unknown, code: unknown) => MessageType {
  checkFormat(format, Format.Schema);
  // A bundler drops the calls for types that are not imported, so these are the pieces of the types that are left.
  const roots: Piece[] = [];
  let linked: Linked | undefined;
  const objection = contract === CONTRACT ? undefined : OTHER_RELEASE;
  const makeType = typeMaker(settle(options), () => (linked ??= { schema: linkPieces(roots), objection }));

  return (fullName, piece, code) => {
    roots.push(piece as Piece);
    // A bundler that splits the module may declare a type after another has been used.
    linked = undefined;
    return makeType(fullName, code);
  };
}
