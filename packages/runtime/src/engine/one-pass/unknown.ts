/** The unknown fields of one message, during a one-pass decode. */

import { Cost } from "../../abi/cost";
import { asUnknown } from "../../message/unknown";
import { copyInto } from "../../wire/bytes";
import { decline } from "../shared/signals";
import { input } from "./input";

/** Three numbers for each piece: a tag to write first or 0, and its start and end in the input. */
export type Pieces = number[];

/** The list takes many times the bytes that it stands for, so a longer one is left to the reference, which copies as it goes. */
const MOST_NUMBERS = 3 * 1024;

export function keepUnknown(pieces: Pieces | undefined, tag: number, start: number, end: number): Pieces {
  if (!pieces) {
    input.budget -= Cost.UnknownFields;
    return [tag, start, end];
  }
  if (!tag && pieces[pieces.length - 1] === start) pieces[pieces.length - 1] = end;
  else if (pieces.push(tag, start, end) > MOST_NUMBERS) decline();
  return pieces;
}

/** The size is added up first, since a buffer costs more to make than to fill. */
export function joinUnknown(pieces: Pieces): Uint8Array {
  let size = 0;
  for (let index = 0; index < pieces.length; index += 3) {
    for (let tag = pieces[index]; tag; tag >>>= 7) size++;
    size += pieces[index + 2] - pieces[index + 1];
  }
  const bytes = new Uint8Array(size);
  for (let index = 0, at = 0; index < pieces.length; index += 3) {
    for (let tag = pieces[index]; tag; tag >>>= 7) bytes[at++] = tag >>> 7 ? tag | 0x80 : tag;
    copyInto(bytes, at, input.u8, pieces[index + 1], pieces[index + 2]);
    at += pieces[index + 2] - pieces[index + 1];
  }
  return asUnknown(bytes);
}
