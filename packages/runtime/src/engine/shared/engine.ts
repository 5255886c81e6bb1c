/**
 * What an engine is to the codec. The js engine's table-driven loops are the reference, and can do anything. Every other
 * engine is a faster way to the same result, which may leave any call to them.
 */

import type { Message } from "../../message/object";
import type { Table } from "../../table/table";

/** What the next call of a message type will run on. It changes when a type warms up; the results do not. */
export interface EngineInfo {
  /** `"wasm"` if it uses WebAssembly, though perhaps only for larger messages; `"js"` if it never does. */
  readonly name: "wasm" | "js";
  /** Whether it uses functions that are generated for each type, which are faster. */
  readonly specialized: boolean;
  /** Why it does not use WebAssembly, if `name` is `"js"`. */
  readonly reason?: string;
}

/** An encoded message, in memory that the next call will use again. */
export interface Output {
  readonly bytes: Uint8Array;
  /** Of the same memory, with a word to spare after `end`. */
  readonly view: DataView;
  readonly start: number;
  readonly end: number;
}

/** One tier's loops, for one table. */
export interface Engine {
  readonly info: EngineInfo;
  /** Returns undefined to leave the input to the reference, which says what is wrong with it, if anything is. */
  decode(bytes: Uint8Array): Message | undefined;
  /** Returns undefined to leave the value to the reference. May throw `REJECTED` or `TOO_LONG`. */
  encode(value: unknown): Output | undefined;
  /**
   * For an engine that can share its fixed costs among messages. `bounds` has the start and the end of each. It adds them
   * to `messages`, with undefined for any that it declines, and returns whether it declined none.
   */
  decodeMany?(bytes: Uint8Array, bounds: Int32Array, messages: unknown[]): boolean;
  /** Likewise. It writes each message after its length, and declines if any is wrong or past a limit. */
  encodeMany?(values: readonly unknown[]): Output | undefined;
}

/**
 * Returns an engine that runs code made for the table, or undefined if it can have none. `withoutKernel` is the reason
 * why the kernel is not to be used, if there is one.
 */
export type Specializer = (table: Table, withoutKernel: string | undefined) => Engine | undefined;

/** An engine that warms up calls `replace` with the one that takes over from it. */
export type ChooseEngine = (table: Table, replace: (engine: Engine) => void) => Engine;

/** The part of a kit whose messages the usual generic engine cannot make or read. */
export interface GenericPart {
  readonly genericEngine?: (table: Table) => Engine;
}

/** Returns an engine that runs the compact code of a generated type, and replaces it once the type is used often. */
export type WarmUp = (compact: Engine, lower: () => Table, replace: (engine: Engine) => void) => Engine;
