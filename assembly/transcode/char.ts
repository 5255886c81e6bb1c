export const enum Char {
  Tab = 0x09,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Quote = 0x22,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Point = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Colon = 0x3a,
  Equals = 0x3d,
  UpperA = 0x41,
  UpperT = 0x54,
  UpperZ = 0x5a,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  Underscore = 0x5f,
  A = 0x61,
  B = 0x62,
  E = 0x65,
  F = 0x66,
  N = 0x6e,
  R = 0x72,
  S = 0x73,
  T = 0x74,
  U = 0x75,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
}

/** The bit by which a small letter differs from its capital. */
export const LOWER_CASE: u32 = 0x20;

/** Words of JSON, as little-endian integers. `FALS` lacks its last letter, and `NAN` starts with its quote. */
export const NULL: u32 = 0x6c6c756e;
export const TRUE: u32 = 0x65757274;
export const FALS: u32 = 0x736c6166;
export const NAN: u32 = 0x4e614e22;
export const INFINITY: u64 = 0x7974696e69666e49;

export class Chars {
  @inline static at(position: usize): u32 {
    return load<u8>(position);
  }

  /** 10 or more if the character is no digit. */
  @inline static digitAt(position: usize): u32 {
    return <u32>load<u8>(position) - Char.Zero;
  }

  @inline static isLower(char: u32): bool {
    return char - Char.A < 26;
  }

  /** A bit for each byte that cannot stand in a JSON string as it is. */
  @inline static special(block: v128): u32 {
    const isMark = v128.or(
      i8x16.eq(block, i8x16.splat(<i8>Char.Quote)),
      i8x16.eq(block, i8x16.splat(<i8>Char.Backslash)),
    );
    return i8x16.bitmask(v128.or(isMark, i8x16.eq(i8x16.min_u(block, i8x16.splat(0x1f)), block)));
  }

  /** The vector at `position`, with zeros in place of all but its first `count` bytes, which is at most 16. */
  @inline static first(position: usize, count: usize): v128 {
    const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return v128.and(v128.load(position), i8x16.lt_s(lanes, i8x16.splat(<i8>count)));
  }
}
