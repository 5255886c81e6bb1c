/** Gathers the strings of one scan into pages, so that JavaScript makes many strings with one native call. */

import { Address, Status } from "../packages/runtime/src/abi/memory";
import { Encoding, PageBytes, PageWord } from "../packages/runtime/src/abi/record";
import { allocatePadded, fail } from "./arena";
import { copyAscii, toUtf16 } from "./utf8";
import { Word } from "./words";

const HEADER_BYTES: u32 = PageWord.Size * 4;

/** The shared pages being filled. At first they are null, which reads as a page with no room. */
let asciiPage: usize = 0;
let utf16Page: usize = 0;
/** `Next` is the first word of a page, so the head of the list can stand in for a last page. */
let lastPage: usize = 0;
let pageCount: u32 = 0;
let longestShared: u32 = 0;

export function resetPages(share: bool): void {
  asciiPage = 0;
  utf16Page = 0;
  lastPage = Address.FirstPage;
  Word.set(lastPage, PageWord.Next, 0);
  pageCount = 0;
  longestShared = share ? PageBytes.LongestShared : 0;
}

function openPage(encoding: Encoding, room: u32): usize {
  const page = allocatePadded(<u64>room + HEADER_BYTES);
  if (!page) return 0;
  Word.set(lastPage, PageWord.Next, page);
  lastPage = page;
  Word.set(page, PageWord.Next, 0);
  Word.set(page, PageWord.Index, ++pageCount);
  Word.set(page, PageWord.Encoding, encoding);
  Word.set(page, PageWord.End, page + HEADER_BYTES);
  Word.set(page, PageWord.Limit, page + HEADER_BYTES + room);
  return page;
}

class Page {
  @inline static room(page: usize): u32 {
    return Word.get(page, PageWord.Limit) - Word.get(page, PageWord.End);
  }

  /** Takes the next `size` bytes into the page, and fills `slot`. A character has `1 << shift` bytes. */
  @inline static claim(page: usize, slot: usize, size: u32, shift: u32): void {
    const start = Word.get(page, PageWord.End);
    Word.set(page, PageWord.End, start + size);
    Word.set(slot, 0, Word.get(page, PageWord.Index));
    Word.set(slot, 1, ((start - page - HEADER_BYTES) * 0x10001 + (size << 16)) >> shift);
  }
}

/** The steps for the usual string, which is ASCII and fits the page. They call nothing. */
export class Text {
  @inline static room(): u32 {
    return Page.room(asciiPage);
  }

  @inline static copy(source: usize, length: u32): u32 {
    return inline.always(copyAscii(Word.get(asciiPage, PageWord.End), source, length));
  }

  @inline static claim(slot: usize, length: u32): void {
    Page.claim(asciiPage, slot, length, 0);
  }
}

/** Fills the slot of a string that is not empty and not the usual one. */
export function gather(slot: usize, source: usize, length: u32, strict: bool): bool {
  if (length <= longestShared) {
    if (length > Text.room()) {
      asciiPage = openPage(Encoding.Ascii, PageBytes.Shared);
      if (!asciiPage) return false;
      if (copyAscii(asciiPage + HEADER_BYTES, source, length) >= length) {
        Text.claim(slot, length);
        return true;
      }
    }
    if (length << 1 > Page.room(utf16Page)) {
      utf16Page = openPage(Encoding.Utf16, PageBytes.Shared);
      if (!utf16Page) return false;
    }
    const start = Word.get(utf16Page, PageWord.End);
    const end = toUtf16(start, source, source + length);
    if (end) {
      Page.claim(utf16Page, slot, <u32>(end - start), 1);
      return true;
    }
  }
  return gatherAlone(slot, source, length, strict);
}

function gatherAlone(slot: usize, source: usize, length: u32, strict: bool): bool {
  const page = openPage(Encoding.Ascii, length << 1);
  if (!page) return false;
  let end = page + HEADER_BYTES + length;
  if (copyAscii(page + HEADER_BYTES, source, length) < length) {
    Word.set(page, PageWord.Encoding, Encoding.Utf16);
    end = toUtf16(page + HEADER_BYTES, source, source + length);
  }
  // Where invalid UTF-8 is allowed, the js engine mends it.
  if (!end) return fail(strict ? Status.Refused : Status.Declined) !== 0;
  Word.set(page, PageWord.End, end);
  store<u64>(slot, pageCount);
  return true;
}
