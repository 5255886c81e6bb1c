/** Puts a type's own entry points before an engine. Small messages take them to the one-pass code, and the rest go on. */

import type { Message } from "../../message/object";
import type { Table } from "../../table/table";
import type { Engine, Output } from "../shared/engine";
import { makeOnePass } from "./inline";

/** The longest message, in bytes, that an entry point takes. */
export interface Thresholds {
  readonly decode: number;
  readonly encode: number;
}

/** The kernel reads text that is not ASCII twice as fast. One message with much of it sends the next ones on. */
const enum NonAscii {
  MostBytes = 48,
  /** Then the entry point looks again. */
  Messages = 256,
}

/** Which messages the entry points take, and where the others go. */
export class Route {
  longestDecoded: number;
  readonly longestEncoded: number;
  /** The size of an output is known only afterwards, so the last is the guess at the next. */
  lastSize = 0;
  private nonAsciiMessages = 0;

  /** `retry` takes a value that the entry point has declined. Each try reads the caller's getters, so it makes few. */
  constructor(
    readonly general: Engine,
    private readonly thresholds: Thresholds,
    private readonly retry: Engine["encode"],
  ) {
    this.longestDecoded = thresholds.decode;
    this.longestEncoded = thresholds.encode;
  }

  metNonAscii(bytes: number): void {
    if (bytes <= NonAscii.MostBytes) return;
    this.nonAsciiMessages = NonAscii.Messages;
    this.longestDecoded = -1;
  }

  decode(bytes: Uint8Array): Message | undefined {
    if (this.nonAsciiMessages && !--this.nonAsciiMessages) this.longestDecoded = this.thresholds.decode;
    return this.general.decode(bytes);
  }

  encode(value: unknown): Output | undefined {
    const output = this.general.encode(value);
    if (output) this.lastSize = output.end - output.start;
    return output;
  }

  encodeAgain(value: unknown): Output | undefined {
    this.lastSize = this.longestEncoded + 1;
    return this.retry(value);
  }
}

type Entry<Call> = (route: Route) => Call;

/** Each entry point is made by its first call, so a type that is only decoded has no encoder. */
export function withEntries(table: Table, route: Route, batches: Pick<Engine, "decodeMany" | "encodeMany">): Engine {
  const { general } = route;
  const engine: Engine = {
    info: general.info,
    decode(bytes) {
      if (bytes.length > route.longestDecoded) return route.decode(bytes);
      engine.decode = makeOnePass<Entry<Engine["decode"]>>(table, "decodeEntry")?.(route) ?? general.decode;
      return engine.decode(bytes);
    },
    encode(value) {
      engine.encode = makeOnePass<Entry<Engine["encode"]>>(table, "encodeEntry")?.(route) ?? general.encode;
      return engine.encode(value);
    },
    decodeMany: batches.decodeMany,
    encodeMany: batches.encodeMany,
  };
  return engine;
}
