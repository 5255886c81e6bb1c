/** The unknown fields of one message, during a one-pass decode. */

import { Cost } from "../../abi/cost";
import { MaxSize } from "../../abi/wire";
import { asUnknown } from "../../message/unknown";
import { copyBytes } from "../../wire/bytes";
import { Writer } from "../../wire/writer";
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

export function joinUnknown(pieces: Pieces): Uint8Array {
  // The fields that a newer schema adds mostly come together, at the end.
  if (pieces.length === 3 && !pieces[0]) return asUnknown(copyBytes(input.u8, pieces[1], pieces[2]));
  const writer = new Writer();
  for (let index = 0; index < pieces.length; index += 3) {
    writer.reserve(MaxSize.Varint32);
    if (pieces[index]) writer.varint(pieces[index]);
    writer.raw(input.u8, pieces[index + 1], pieces[index + 2]);
  }
  return asUnknown(copyBytes(writer.bytes, 0, writer.position));
}
