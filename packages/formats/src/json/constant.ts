import { intern } from "@wiretable/runtime/message";

/** A piece that is written often: a value, or a key between its comma and its colon. */
export interface Constant {
  readonly value: string | boolean | null;
  readonly text: string;
  readonly length: number;
  /**
   * If the text is ASCII, its bytes as doubles, so that eight are copied at a time. Copying a double can change only the
   * bits of a NaN, and eight ASCII bytes never form one.
   */
  readonly words: readonly number[] | undefined;
}

export function constant(value: Constant["value"], text = JSON.stringify(value)): Constant {
  const { length } = text;
  // Some constants are made on import, when the host may have no text encoder yet.
  const padded = new Uint8Array(length + 7);
  let bits = 0;
  for (let index = 0; index < length; index++) {
    padded[index] = text.charCodeAt(index);
    bits |= text.charCodeAt(index);
  }
  const wordAt = (_: unknown, index: number): number => new DataView(padded.buffer).getFloat64(index * 8, true);
  const words = bits < 0x80 ? Array.from({ length: padded.length >> 3 }, wordAt) : undefined;
  return { value, text, length, words };
}

export function constantKey(key: string): Constant {
  return constant(intern(key), `,${JSON.stringify(key)}:`);
}

export const TRUE = /* @__PURE__ */ constant(true);
export const FALSE = /* @__PURE__ */ constant(false);
export const NULL = /* @__PURE__ */ constant(null);
