/** A message of a generated module, as the engines see it. */

import type { MessageOutline } from "../../descriptor/outline";
import type { Message } from "../../message/object";
import { haveSameShape, type Settings } from "../../message/settings";
import type { Table } from "../../table/table";

/** Makes one of a type's functions. Its body is what `factorySource` returns, and `helpers` are all that it may call. */
export type Factory = (table: Table, helpers: object) => unknown;

/** A module has compact code, or with `engine: "wasm"` the factories for the kernel. */
export interface GeneratedMessage extends MessageOutline {
  /** Those of its module. Its code is right for any of the same shape. */
  readonly settings: Settings;
  /** What the message itself adds to the estimate that `maxDecodedBytes` limits. */
  readonly cost: number;
  /** Reads the fields of a message. A type that only the reference can read has none. */
  readonly decode: (() => Message) | undefined;
  /** Writes the fields of a message. That of a map's entry takes the key and the value. */
  readonly encode: ((message: unknown, value?: unknown) => void) | undefined;
  readonly builder?: Factory;
  readonly flattener?: Factory;
}

/** Returns `descriptor` if it has code for these settings. */
export function generatedFor(descriptor: MessageOutline, settings: Settings): GeneratedMessage | undefined {
  const generated = descriptor as GeneratedMessage;
  return generated.settings && haveSameShape(generated.settings, settings) ? generated : undefined;
}
