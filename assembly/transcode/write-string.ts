import { Output } from "./call";
import { Char, Chars } from "./char";

/** The letters of the escapes for the characters from 8 to 13. The fourth, a vertical tab, has none. */
const SHORT_ESCAPES: u64 = 0x7266006e7462;

/** As `JSON.stringify` writes it. Returns the end. */
function writeEscape(at: usize, char: u32): usize {
  let letter = char;
  if (char < <u32>Char.Space) letter = char - 8 < 6 ? <u32>(SHORT_ESCAPES >> ((char - 8) << 3)) & 0xff : 0;
  store<u8>(at, Char.Backslash);
  store<u8>(at, letter ? letter : Char.U, 1);
  if (letter) return at + 2;
  const last = char & 15;
  store<u16>(at, Char.Zero * 0x101, 2);
  store<u8>(at, Char.Zero + (char >> 4), 4);
  store<u8>(at, last < 10 ? Char.Zero + last : Char.A + last - 10, 5);
  return at + 6;
}

/** Writes bytes as a JSON string, and does not ask whether they are UTF-8. False if there is no room. */
export function writeString(source: usize, size: usize): bool {
  if (Output.lacks(size)) return false;
  let at = Output.at;
  store<u8>(at++, Char.Quote);
  while (true) {
    const block = v128.load(source);
    v128.store(at, block);
    const plain = <usize>ctz(Chars.special(block) | 0x10000);
    if (plain >= size) break;
    source += plain;
    at += plain;
    size -= plain;
    if (plain === 16) continue;
    at = inline.always(writeEscape(at, Chars.at(source++)));
    Output.at = at;
    if (Output.lacks(--size)) return false;
  }
  store<u8>(at + size, Char.Quote);
  Output.at = at + size + 1;
  return true;
}
