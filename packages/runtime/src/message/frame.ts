/**
 * Frames: for forms whose messages are more than a property for each field, as protobuf-es's are. A framed message names
 * its type, may inherit its defaults, holds each oneof as a box, `{ case, value }`, and has its own form of unknown fields.
 *
 * Fields keep their forms inside a frame. The fast engines make and read framed messages directly. The reference works
 * on flat ones, with a property for each field: codec/framed.ts frames what it decodes, and unframes what it encodes.
 */

import type { FieldOutline } from "../descriptor/outline";
import type { Message } from "./object";

/** The value of a oneof's property. With no member set, it is `{ case: undefined }`. */
export interface Box {
  readonly case: string | undefined;
  readonly value?: unknown;
}

/** Adds to the estimate that `maxDecodedBytes` limits. Throws once that is spent. */
export type Charge = (cost: number) => void;

export interface Frame {
  /** The first property of every message, and its value. */
  readonly labelKey: string;
  readonly label: string;
  /** `encode` refuses an object that lacks the label. */
  readonly requiresLabel: boolean;
  /** That of a decoded message. What it holds stands for a field that is not set, so only an own property is written. */
  readonly prototype: Message;
  /** For each oneof, in order: its property, which is always there, and its rank among the fields that are. */
  readonly boxes: readonly { readonly key: string; readonly rank: number }[];
  /** The `case` of a box that holds this member. */
  caseOf(member: FieldOutline): string;
  /** What the label and the empty boxes add to the estimated size of a message. */
  readonly cost: number;
  /** From unknown fields, which are valid, to their decoded form. It must copy what it keeps of `bytes`. */
  fromUnknown(bytes: Uint8Array, start: number, end: number, input: Uint8Array, charge: Charge): unknown;
  /** The way back. Throws an `EncodeError` at a wrong value. */
  toUnknown(value: unknown): Uint8Array;
}
