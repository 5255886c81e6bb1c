/**
 * The punctuation of the JSON that is written, compact or indented. Every member and element starts with a comma, and
 * the first of those becomes the opening bracket. A function that returns false has no room.
 */

import { MemberWord, Mode } from "../../packages/runtime/src/abi/transcoder";
import { copyForward, Word } from "../words";
import { Call, Output } from "./call";
import { Char } from "./char";
import { Text } from "./tables";

export class Layout {
  /** The spaces of one level, and of all that are open. */
  static indent: u32 = 0;
  static margin: u32 = 0;
  static labelWord: MemberWord = MemberWord.JsonLabel;

  @inline static reset(indent: u32): void {
    Layout.indent = indent;
    Layout.margin = 0;
    Layout.labelWord = Call.has(Mode.UseProtoFieldName) ? MemberWord.ProtoLabel : MemberWord.JsonLabel;
  }

  /** Starts an object or an array, and returns what `close` takes. */
  @inline static open(): usize {
    Layout.margin += Layout.indent;
    return Output.at;
  }

  /** Starts an element, or an entry of a map. */
  @inline static next(): bool {
    if (Output.lacks(0)) return false;
    Output.byte(Char.Comma);
    return !Layout.indent || breakLine();
  }

  /** Starts a member. */
  @inline static label(field: usize): bool {
    const label = Word.get(field, Layout.labelWord);
    return Layout.indent ? writeIndentedLabel(label) : inline.always(writeText(label));
  }

  @inline static colon(): void {
    store<u16>(Output.at, Char.Colon | (Char.Space << 8));
    Output.at += Layout.indent ? 2 : 1;
  }

  @inline static close(start: usize, opening: Char): bool {
    Layout.margin -= Layout.indent;
    if (Output.at === start) Output.at++;
    else if (Layout.indent && !breakLine()) return false;
    store<u8>(start, opening);
    // In ASCII, each closing bracket is two after its opening one.
    Output.byte(opening + 2);
    return !Output.lacks(0);
  }
}

function breakLine(): bool {
  const margin = Layout.margin;
  if (Output.lacks(margin)) return false;
  Output.byte(Char.LineFeed);
  const at = Output.at;
  for (let offset: u32 = 0; offset < margin; offset += 16) v128.store(at + offset, i8x16.splat(<i8>Char.Space));
  Output.at = at + margin;
  return true;
}

/** Copies a text of the tables. */
export function writeText(text: usize): bool {
  const size = Text.size(text);
  if (Output.lacks(size)) return false;
  const at = Output.at;
  v128.store(at, v128.load(Text.bytes(text)));
  if (size > 16) inline.always(copyForward(at + 16, Text.bytes(text) + 16, size - 16));
  Output.at = at + size;
  return true;
}

function writeIndentedLabel(label: usize): bool {
  const size = Text.size(label) - 1;
  Output.byte(Char.Comma);
  if (!inline.always(breakLine()) || Output.lacks(size)) return false;
  inline.always(copyForward(Output.at, Text.bytes(label) + 1, size));
  Output.at += size;
  Output.byte(Char.Space);
  return true;
}
