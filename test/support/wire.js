/** Wire bytes written by hand, so that what a test expects does not come from the encoder under test. */

export const WIRE = { varint: 0, fixed64: 1, length: 2, startGroup: 3, endGroup: 4, fixed32: 5 };

/** Joins byte arrays, plain arrays and strings (as UTF-8) into a plain `Uint8Array`. */
export const concat = (...parts) => new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part))));

/** Spaces in `text` are ignored. */
export const fromHex = (text) => concat(Buffer.from(text.replaceAll(" ", ""), "hex"));

export const toHex = (bytes) => Buffer.from(bytes).toString("hex");

/** A negative value takes ten bytes. With `length`, the varint is padded to that many. */
export function varint(value, length = 0) {
  const bytes = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 0x7fn || bytes.length < length - 1; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 0x80);
  return Uint8Array.of(...bytes, Number(rest));
}

export const zigzag = (value) => (BigInt(value) << 1n) ^ (BigInt(value) >> 63n);

export const tag = (number, wireType) => varint(number * 8 + wireType);

export const varintField = (number, value) => concat(tag(number, WIRE.varint), varint(value));

export const fixed32Field = (number, value) => concat(tag(number, WIRE.fixed32), Uint32Array.of(value).buffer);

export const fixed64Field = (number, value) => concat(tag(number, WIRE.fixed64), BigUint64Array.of(value).buffer);

/** `parts` after their length, as a message is in a stream. */
export function frame(...parts) {
  const body = concat(...parts);
  return concat(varint(body.length), body);
}

/** A string, bytes, message, map entry or packed run, made of `parts`. */
export const lengthField = (number, ...parts) => concat(tag(number, WIRE.length), frame(...parts));

export const groupField = (number, ...parts) =>
  concat(tag(number, WIRE.startGroup), ...parts, tag(number, WIRE.endGroup));

/** `innermost` inside `levels` applications of `wrap`; for bytes and for values alike. */
export function nest(levels, wrap, innermost) {
  let result = innermost;
  for (let level = 0; level < levels; level++) result = wrap(result);
  return result;
}

export const repeatBytes = (bytes, count) => new Uint8Array(Buffer.alloc(bytes.length * count, bytes).buffer);
