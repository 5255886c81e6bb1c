import type { DecodeError } from "@wiretable/runtime/errors";

/** What an error says, without its path and its place: for a message that is a part of some larger input. */
export function problemOf({ message, path }: DecodeError): string {
  return message.slice(`${path}: `.length).replace(/ \((byte \d+|line \d+, column \d+)\)$/, "");
}
