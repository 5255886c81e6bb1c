/** Turns the kernel's pages of text into JavaScript strings, and cuts the fields' strings from them. */

import { Address } from "../../abi/memory";
import { Encoding, PageWord } from "../../abi/record";
import { readShortAscii } from "../../wire/utf8";
import { heap } from "./memory";

/** Below this length, a loop beats even the quickest native call. */
const TINY_PAGE = 12;

const NO_PAGES = [""];

let pages = NO_PAGES;

function readPage(page: number): string {
  const { i32, u8, text } = heap;
  const start = (page + PageWord.Size) << 2;
  const end = i32[page + PageWord.End];
  if (i32[page + PageWord.Encoding] === Encoding.Utf16) return heap.utf16(start, end);
  return end - start < TINY_PAGE ? (readShortAscii(u8, start, end) as string) : text.ascii(start, end);
}

/** After a scan. */
export function openPages(): void {
  const { i32 } = heap;
  let page = i32[Address.FirstPage >> 2] >> 2;
  if (!page) return;
  pages = ["", readPage(page)];
  for (page = i32[page + PageWord.Next] >> 2; page; page = i32[page + PageWord.Next] >> 2) pages.push(readPage(page));
}

/** After the build, so that nothing here keeps the text alive. */
export function closePages(): void {
  pages = NO_PAGES;
}

/** The string for the two words of a slot. */
export function cutString(page: number, range: number): string {
  return range ? pages[page].slice(range & 0xffff, range >>> 16) : pages[page];
}
