/** The numbers of the wire format: varints, eight bytes at a time. Reads may pass the end of the input by less than its padding. */

import { MaxSize } from "../packages/runtime/src/abi/wire";

/** A size that puts a position past every end, yet cannot wrap an address below 2 GiB. */
const MALFORMED_SIZE: u32 = 0x7fffffff;

export class Varint {
  @inline static size(position: usize): u32 {
    const stops = ~load<u64>(position) & 0x8080808080808080;
    if (stops) return (<u32>ctz(stops) >> 3) + 1;
    if (load<i8>(position, 8) >= 0) return 9;
    return load<i8>(position, 9) >= 0 ? <u32>MaxSize.Varint : MALFORMED_SIZE;
  }

  /**
   * Packs the 7-bit groups in pairs, then fours, then eights. Bit 63 is set if the ninth byte says that a tenth follows
   * and that one is odd.
   */
  @inline static value(position: usize, size: u32): u64 {
    let bits = load<u64>(position);
    let top: u64 = 0;
    if (size <= 8) bits &= <u64>-1 >> (64 - ((<u64>size) << 3));
    else top = ((<u64>load<u8>(position, 8)) << 56) & (((<u64>load<u8>(position, 9)) << 63) | (<u64>-1 >> 1));
    bits = ((bits & 0x7f007f007f007f00) >> 1) | (bits & 0x007f007f007f007f);
    bits = ((bits & 0x3fff00003fff0000) >> 2) | (bits & 0x00003fff00003fff);
    return ((bits & 0x0fffffff00000000) >> 4) | (bits & 0x000000000fffffff) | top;
  }

  /** Writes a varint that ends at `end`, and gives its start. It may overwrite the 8 bytes before that. */
  @inline static writeBefore(end: usize, value: u64): usize {
    if (value >= 0x80) return writeLongBefore(end, value);
    store<u8>(end - 1, <u8>value);
    return end - 1;
  }
}

/** The two wire types of fixed size are 1, of 8 bytes, and 5, of 4. */
export class Fixed {
  @inline static is(tag: u32): bool {
    return (tag & 3) === 1;
  }

  @inline static size(tag: u32): u32 {
    return 9 - (tag & 7);
  }
}

/** `Varint.writeBefore` for a value of at least two bytes. */
export function writeLongBefore(end: usize, value: u64): usize {
  // 37 / 256 is near enough to 1 / 7 for up to 64 bits.
  const size = ((63 - <u32>clz(value)) * 37 + 256) >> 8;
  let bits = ((value & 0x00fffffff0000000) << 4) | (value & 0x000000000fffffff);
  bits = ((bits & 0x0fffc0000fffc000) << 2) | (bits & 0x00003fff00003fff);
  bits = ((bits & 0x3f803f803f803f80) << 1) | (bits & 0x007f007f007f007f);
  if (size <= 8) {
    store<u64>(end - 8, (bits << (64 - ((<u64>size) << 3))) | 0x0080808080808080);
  } else {
    // The ninth byte is the top eight bits as they stand: bit 63 is also the flag that a tenth, 1, follows.
    store<u8>(end - 1, 1);
    store<u8>(end - size, <u8>(value >> 56), 8);
    store<u64>(end - size, bits | 0x8080808080808080);
  }
  return end - size;
}
