/** UTF-8 to a string through UTF-16, which with `Buffer` is about twice as fast as a `TextDecoder` for short text. */

import { Buffer } from "node:buffer";

export const LONGEST_BY_HAND = 4096;

/** A byte makes at most one unit. The units are stored little-endian, whatever the host's own order. */
const buffer = /* @__PURE__ */ new ArrayBuffer(LONGEST_BY_HAND * 2 + 2);
const units = /* @__PURE__ */ new DataView(buffer);
const text = /* @__PURE__ */ Buffer.from(buffer) as Buffer & { ucs2Slice(start: number, end: number): string };

/** Undefined if the bytes are not valid UTF-8. It may read three bytes past `end`, but then returns undefined. */
export function decodeByHand(u8: Uint8Array, at: number, end: number): string | undefined {
  let size = 0;
  while (at < end) {
    let point = u8[at++];
    if (point >= 0x80) {
      // A continuation byte is below 0x40 once its top bit is flipped.
      const second = u8[at++] ^ 0x80;
      if (point < 0xe0) {
        if (point < 0xc2 || second >= 0x40) return undefined;
        point = ((point & 0x1f) << 6) | second;
      } else if (point < 0xf0) {
        const third = u8[at++] ^ 0x80;
        point = ((point & 0x0f) << 12) | (second << 6) | third;
        const isSurrogate = (point & 0xf800) === 0xd800;
        if ((second | third) >= 0x40 || point < 0x800 || isSurrogate) return undefined;
      } else {
        const third = u8[at++] ^ 0x80;
        const fourth = u8[at++] ^ 0x80;
        point = ((point & 0x0f) << 18) | (second << 12) | (third << 6) | fourth;
        if ((second | third | fourth) >= 0x40 || point < 0x10000 || point > 0x10ffff) return undefined;
        units.setUint16(size, 0xd800 | ((point - 0x10000) >> 10), true);
        size += 2;
        point = 0xdc00 | (point & 0x3ff);
      }
    }
    units.setUint16(size, point, true);
    size += 2;
  }
  return at === end ? text.ucs2Slice(0, size) : undefined;
}
