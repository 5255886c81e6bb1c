/** What a lean module says of a type: a table that was lowered when the module was written. It belongs to the contract. */

import type { EnumDescriptor, FieldKind } from "../../descriptor/model";
import type { WellKnown } from "../../descriptor/special-types";
import type { Decoder, Encoder } from "../../engine/specialize/one-pass/calls";
import type { Field, Table } from "../../table/table";

/** The members of a field that are copied as they are. One that is false or undefined is left out. */
export const FIELD_FACTS = [
  "key",
  "number",
  "op",
  "tag",
  "cost",
  "always",
  "implicit",
  "repeated",
  "map",
  "required",
  "typed",
  "redacted",
  "holdsNull",
] as const;

export interface FieldFacts extends Pick<Field, (typeof FIELD_FACTS)[number]> {
  readonly kind: FieldKind;
  /** Where it is not `tag`. */
  readonly packedTag?: number;
  /** Where a message can hold it. */
  readonly absent?: Field["absent"];
  /** The name of its oneof. */
  readonly oneof?: string;
  readonly enum?: EnumDescriptor;
  /** The lean type of a message, or of a map's entry. */
  readonly message?: unknown;
}

export interface Definition {
  readonly fullName: string;
  readonly cost: number;
  readonly fields: readonly FieldFacts[];
  readonly isEntry?: boolean;
  readonly keepsUnknown?: boolean;
  readonly messageSet?: boolean;
  readonly wellKnown?: WellKnown;
  makeDecoder?(table: Table): Decoder;
  makeEncoder(table: Table): Encoder;
}

/**
 * It and its shape have only those members that the one-pass code, the reference decoder and `normalize` read.
 * test/compiled/lean.test.js compares their results with those of a whole type.
 */
export interface LeanTable extends Table, Pick<Definition, "makeDecoder" | "makeEncoder"> {}
