/** What wiretable needs of `TextEncoder` and `TextDecoder`, in plain JavaScript, for hosts that lack them. */

import type { Decoder, Encoder } from "#host";

/** Few enough arguments for one call on any host. */
const CHUNK = 4096;

const REPLACEMENT = 0xfffd;

function encodeInto(text: string, target: Uint8Array): { written: number } {
  let written = 0;
  for (let index = 0; index < text.length; index++) {
    let point = text.codePointAt(index) as number;
    if (point > 0xffff) index++;
    else if (point >= 0xd800 && point <= 0xdfff) point = REPLACEMENT;
    let rest = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    if (written + rest >= target.length) break;
    // The first byte of a sequence starts with as many ones as the sequence has bytes.
    target[written++] = rest ? (0xff80 >> rest) | (point >> (rest * 6)) : point;
    while (rest--) target[written++] = 0x80 | ((point >> (rest * 6)) & 0x3f);
  }
  return { written };
}

export const scriptEncoder: Encoder = {
  encodeInto,
  encode(text) {
    const bytes = new Uint8Array(text.length * 3);
    return bytes.slice(0, encodeInto(text, bytes).written);
  },
};

/** As the web's decoder does, it reads the longest start of a valid sequence as one U+FFFD, unless `fatal` is set. */
export function scriptDecoder(encoding: string, fatal: boolean): Decoder {
  const isUtf16 = encoding === "utf-16le";
  return {
    decode(bytes) {
      let text = "";
      const points: number[] = [];
      for (let at = 0; at < bytes.length; ) {
        let point = bytes[at++];
        if (isUtf16) point |= bytes[at++] << 8;
        else if (point >= 0x80) {
          let rest = point < 0xe0 ? 1 : point < 0xf0 ? 2 : 3;
          // The range of the second byte rules out overlong forms, surrogates, and numbers past U+10FFFF.
          let least = point === 0xe0 ? 0xa0 : point === 0xf0 ? 0x90 : 0x80;
          let most = point === 0xed ? 0x9f : point === 0xf4 ? 0x8f : 0xbf;
          if (point >= 0xc2 && point <= 0xf4) {
            for (point &= 0x3f >> rest; rest && bytes[at] >= least && bytes[at] <= most; rest--) {
              point = (point << 6) | (bytes[at++] & 0x3f);
              least = 0x80;
              most = 0xbf;
            }
          }
          if (rest && fatal) throw new TypeError("not valid UTF-8");
          if (rest) point = REPLACEMENT;
        }
        if (points.push(point) === CHUNK) text += String.fromCodePoint(...points.splice(0));
      }
      return text + String.fromCodePoint(...points);
    },
  };
}
