/** The static types of `whichOneof`. */

import type { Facts } from "./input";
import type { unknownFields } from "./unknown";

type FieldKey<T> = Exclude<keyof T & string, typeof unknownFields>;

/** The keys of each oneof's members, by its name. An untyped or a hand-written message has no facts, so any name will do. */
type Oneofs<T, Known = Facts<T>> = string extends keyof Known
  ? Record<string, FieldKey<T>>
  : "~oneofs" extends keyof Known
    ? NonNullable<Known["~oneofs"]>
    : "~keys" extends keyof Known
      ? Record<never, never>
      : Record<string, FieldKey<T>>;

/** A literal must name a oneof. A plain `string`, such as a descriptor has, is checked only at run time. */
export type OneofName<T, Name> = string extends Name
  ? Name
  : Name extends keyof Oneofs<T>
    ? Name
    : keyof Oneofs<T> & string;

export type MemberKey<T, Name> = string extends Name ? FieldKey<T> : Oneofs<T>[Name & keyof Oneofs<T>] & string;
