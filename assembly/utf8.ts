/** UTF-8, a vector at a time where it is ASCII. Every function may read and write a vector past its range. */

/** Copies `length` bytes, at least one, for as long as they are ASCII. Gives how many were, or more than `length`. */
export function copyAscii(target: usize, source: usize, length: u32): u32 {
  let offset: u32 = 0;
  let highBits: u32;
  while (true) {
    const block = v128.load(source + offset);
    v128.store(target + offset, block);
    highBits = i8x16.bitmask(block);
    if (offset + 16 >= length) break;
    if (highBits) break;
    offset += 16;
  }
  return offset + ctz(highBits);
}

/** Gives the end of the UTF-16, which takes at most twice the bytes, or 0 if the source is not valid UTF-8. */
export function toUtf16(target: usize, source: usize, end: usize): usize {
  while (source < end) {
    const bytes = load<u32>(source);
    if (!(bytes & 0x80)) {
      const run = min(<u32>ctz(i8x16.bitmask(v128.load(source)) | 0x100), <u32>(end - source));
      v128.store(target, v128.load8x8_u(source));
      source += run;
      target += run << 1;
    } else if ((bytes & 0xc0e0) === 0x80c0) {
      const point = ((bytes & 0x1f) << 6) | ((bytes >> 8) & 0x3f);
      if (point < 0x80) return 0;
      store<u16>(target, point);
      source += 2;
      target += 2;
    } else if ((bytes & 0xc0c0f0) === 0x8080e0) {
      const point = ((bytes & 0x0f) << 12) | ((bytes >> 2) & 0xfc0) | ((bytes >> 16) & 0x3f);
      if (point < 0x800 || point - 0xd800 < 0x800) return 0;
      store<u16>(target, point);
      source += 3;
      target += 2;
    } else {
      const point = ((bytes & 7) << 18) | ((bytes << 4) & 0x3f000) | ((bytes >> 10) & 0xfc0) | ((bytes >> 24) & 0x3f);
      const beyond = point - 0x10000;
      if ((bytes & 0xc0c0c0f8) !== 0x808080f0 || beyond > 0xfffff) return 0;
      store<u32>(target, 0xdc00d800 | (beyond >> 10) | ((beyond & 0x3ff) << 16));
      source += 4;
      target += 4;
    }
  }
  return source === end ? target : 0;
}

/** In valid UTF-8, the start of the last `units` UTF-16 units before `end`; 0 if that is inside a surrogate pair. */
export function startOfUnits(end: usize, units: i32): usize {
  // Each byte but a continuation starts a unit, and the first byte of four starts two.
  while (true) {
    const block = v128.load(end - 16);
    const starts = i8x16.bitmask(i8x16.gt_s(block, i8x16.splat(-65)));
    const pairs = i8x16.bitmask(i8x16.ge_u(block, i8x16.splat(-16)));
    const count = popcnt(starts) + popcnt(pairs);
    if (count >= units) break;
    units -= count;
    end -= 16;
  }
  while (units > 0) {
    const byte = load<u8>(--end);
    units -= i32((byte & 0xc0) !== 0x80) + i32(byte >= 0xf0);
  }
  return units ? 0 : end;
}
