/** A table: a message type with every question of the schema and the options settled. Engines read nothing else. */

import type { Op } from "../abi/op";
import type { EnumIndex } from "../message/coerce";
import type { Admits, InputForm } from "../message/form";
import type { Message } from "../message/object";
import type { Property } from "../message/property";
import type { Settings } from "../message/settings";
import type { Shape } from "../message/shape";

/** Makes the object of a message: an empty one, or a copy of a template. With its own, a type gets its own hidden classes. */
export type Blank = new () => Message;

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
  /** Bit n is set if it declares n. */
  readonly declaredMask: number;
  /** What one occurrence adds to the estimate that `maxDecodedBytes` limits. */
  readonly cost: number;
  /** The word of a record at which the value lies. */
  readonly slot: number;
  /** For a list, the words that an element takes. */
  readonly stride: number;
  /** The template of its table has its absent value. */
  readonly prefilled: boolean;
  /** A record says whether the field is set. Otherwise its slot, which starts as zero, reads as the absent value. */
  readonly tracked: boolean;
  /** The word of a record that says whether the field is set. In a oneof it equals `mark`; otherwise it has that bit. */
  readonly presence: number;
  readonly mark: number;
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
  /** The optional fields by key, once the reference has needed them. */
  byKey: ReadonlyMap<string, Field> | undefined;
  /** The fields that a decoded message always has, and the rest. Its properties come in this order. */
  readonly always: readonly Field[];
  readonly optional: readonly Field[];
  /** The same fields, as a decoder sees them: those that it stores in any case, and those that it stores if they are set. */
  readonly filled: readonly Field[];
  readonly ifSet: readonly Field[];
  readonly required: readonly Field[];
  readonly typed: readonly Field[];
  readonly shape: Shape;
  /** A stray key is an error. */
  readonly checksKeys: boolean;
  /** The keys that `readable` last found in a value, by place. All are known ones. */
  readonly lastKeys: string[];
  /** The shape's, where stray keys are ignored. Otherwise it refuses nothing more than they do. */
  readonly admits: Admits | undefined;
  readonly input: InputForm | undefined;
  /** Some key, such as `constructor`, is also a property of `Object.prototype`. */
  readonly shadows: boolean;
  readonly keepsUnknown: boolean;
  readonly isEntry: boolean;
  /** Fields hold it in a form that `isBare`. */
  readonly mayBeBare: boolean;
  readonly messageSet: boolean;
  /** The estimated size of an empty message. */
  readonly cost: number;
  /** The size of a record in words. */
  readonly recordSize: number;
  /** How many properties a message can have beyond those that are always there. */
  readonly mostAdded: number;
  /** How many the last message had that the reference read. It expects as many in the next. */
  lastAdded: number;
  /** Those that `blankOf` has made, by their room. */
  readonly blanks: Blank[];
  /** For a very wide type, an object with all the properties that are always there. */
  readonly template: Message | undefined;
  /** The plans of `emptyMessage`, the generic builder and the shared walk, once they have made them. */
  emptying: unknown;
  building: unknown;
  visiting: unknown;
  /** The functions of the specialized tiers, once they have made them. */
  builder: unknown;
  flattener: unknown;
  decoder: unknown;
  encoder: unknown;
}
