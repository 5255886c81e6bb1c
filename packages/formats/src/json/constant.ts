import { intern, utf8Encoder } from "@wiretable/runtime";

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
  const padded = utf8Encoder.encode(text + " ".repeat(7));
  const wordAt = (_: unknown, index: number): number => new DataView(padded.buffer).getFloat64(index * 8, true);
  const words = padded.length === length + 7 ? Array.from({ length: padded.length >> 3 }, wordAt) : undefined;
  return { value, text, length, words };
}

export function constantKey(key: string): Constant {
  return constant(intern(key), `,${JSON.stringify(key)}:`);
}

export const TRUE = /* @__PURE__ */ constant(true);
export const FALSE = /* @__PURE__ */ constant(false);
export const NULL = /* @__PURE__ */ constant(null);
