import type { Time } from "@wiretable/runtime/message";
import type { Constant } from "./constant";

/**
 * Takes JSON piece by piece, and makes text or plain values of it. The writer has applied every rule of the mapping.
 * An array or an object is written as its members, and then ended with the `position` at which they began.
 */
export interface JsonSink {
  readonly position: number;
  /** A value, or the key of a member. */
  constant(constant: Constant): void;
  /** The key of a map's entry. */
  key(text: string): void;
  /** Comes before each element of an array. */
  element(): void;
  endArray(start: number): void;
  endObject(start: number): void;
  endMap(start: number): void;
  /** A lone surrogate becomes U+FFFD. */
  string(text: string): void;
  /** A whole number below 10^9. */
  small(value: number): void;
  /** A safe integer. */
  integer(value: number): void;
  /** A finite number. */
  double(value: number): void;
  /** Each of the rest becomes a string. */
  long(value: bigint, signed: boolean): void;
  base64(value: Uint8Array): void;
  timestamp(time: Time): void;
  duration(time: Time): void;
  /** Throws if what has been written is too long for a string. */
  checkLength(): void;
}
