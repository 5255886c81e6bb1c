/** A table: a message type with every question of the schema and the options settled. Engines read nothing else. */

import type { Op } from "../abi/op";
import type { EnumIndex } from "../message/coerce";
import type { Admits, InputForm } from "../message/form";
import type { Message } from "../message/object";
import type { Property } from "../message/property";
import type { Settings } from "../message/settings";
import type { Shape } from "../message/shape";

export interface Field extends Property {
  /** Its place in `fields`. */
  readonly index: number;
  readonly number: number;
  readonly op: Op;
  /** `op`, for a single value that is decoded in its canonical form; otherwise 0. One test finds the usual field. */
  readonly plainOp: Op | 0;
  /** The tag of one value, as a signed 32-bit integer. */
  readonly tag: number;
  /** The tag of a packed run. For a field that cannot be packed, `tag` again. */
  readonly packedTag: number;
  /** Is written packed. */
  readonly packed: boolean;
  /** Is written as an item of a MessageSet. */
  readonly isItem: boolean;
  /** The values of a closed enum. */
  readonly declared: EnumIndex["names"] | undefined;
  /** What one occurrence adds to the estimate that `maxDecodedBytes` limits. */
  readonly cost: number;
  /** The table of a message field, once `childOf` has been asked for it. */
  child: Table | undefined;
  /** Its own copy of the statement `message[key] = value`, once `setField` has given it one. */
  store: ((message: Message, key: string, value: unknown) => void) | undefined;
}

export interface Table {
  readonly settings: Settings;
  /** By number. */
  readonly fields: readonly Field[];
  /** Indexed by number, with holes. */
  readonly byNumber: readonly (Field | undefined)[];
  /** The fields that a decoded message always has, and the rest. Its properties come in this order. */
  readonly always: readonly Field[];
  readonly optional: readonly Field[];
  readonly required: readonly Field[];
  readonly shape: Shape;
  /** A stray key is an error. */
  readonly checksKeys: boolean;
  /** The shape's, where stray keys are ignored. Otherwise it refuses nothing more than they do. */
  readonly admits: Admits | undefined;
  readonly input: InputForm | undefined;
  /** Some key, such as `constructor`, is also a property of `Object.prototype`. */
  readonly shadows: boolean;
  readonly keepsUnknown: boolean;
  readonly isEntry: boolean;
  readonly messageSet: boolean;
  /** The estimated size of an empty message. */
  readonly cost: number;
  /** How many properties a message can have beyond those that are always there. */
  readonly mostAdded: number;
  /** What each engine keeps for this table. Only beside.ts reads it, and gives each its type. */
  readonly beside: unknown[];
}
