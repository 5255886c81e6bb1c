/**
 * What the loops do with a field. The files of this folder are compiled by both TypeScript and AssemblyScript, so they
 * hold only `const enum`s.
 *
 * The order is used: the varints come first, those from `Int32` to `Uint64` are stored as they are read, and the 8-byte
 * values run from `Int64` to `Double`.
 */
export const enum Op {
  /** An `Int32` whose undeclared values go to the unknown fields. */
  ClosedEnum = 1,
  Sint32,
  Bool,
  Int32,
  Uint32,
  Int64,
  Uint64,
  Sint64,
  Fixed64,
  Sfixed64,
  Double,
  Fixed32,
  Sfixed32,
  Float,
  /** Invalid UTF-8 is an error. */
  StrictString,
  /** Invalid UTF-8 reads as U+FFFD. */
  ReplacingString,
  /** Each invalid byte reads as an escape, and is written back: see wire/escaped-utf8.ts. */
  LenientString,
  Bytes,
  Message,
  Map,
  Group,
}
