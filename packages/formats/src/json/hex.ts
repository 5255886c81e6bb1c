/** The option `hexBytes`. */

import type { Field } from "@wiretable/runtime/table";
import { lenientUtf8 } from "@wiretable/runtime/wire";
import { checkLength } from "../longest-text";

export function isHex({ descriptor: { name, jsonName } }: Field, hexBytes: readonly string[]): boolean {
  return hexBytes.includes(name) || hexBytes.includes(jsonName);
}

/** In lower case. */
export function toHex(bytes: Uint8Array): string {
  checkLength(bytes.length * 2);
  const digitAt = (index: number): number => (bytes[index >> 1] >> (index & 1 ? 0 : 4)) & 15;
  return lenientUtf8.decode(
    new Uint8Array(bytes.length * 2).map((_, index) => digitAt(index).toString(16).charCodeAt(0)),
  );
}

/** Takes either case. Undefined for anything but pairs of digits. */
export function fromHex(text: unknown): Uint8Array | undefined {
  if (typeof text !== "string" || text.length % 2 || /[^\da-f]/i.test(text)) return undefined;
  return new Uint8Array(text.length / 2).map((_, index) => Number.parseInt(text.slice(index * 2, index * 2 + 2), 16));
}
