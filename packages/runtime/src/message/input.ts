/** The static type of what `encode` takes, worked out from the type of a decoded message. */

import type { unknownFields } from "./unknown";

/** An array or a typed array. A string has a length and elements too, but is no list. */
interface List<Element> extends ArrayLike<Element> {
  readonly charAt?: never;
}

/**
 * Generated and defined types keep facts about a message on the type of its unknown fields, where they add no key to the
 * message and follow it through a spread. None of them is there at run time.
 *
 * - `~keys`: the union of the keys of its fields.
 * - `~input`: the fields that take more than their decoded type shows: enums, `Timestamp`s, and those held as a number or
 *   a string.
 * - `~held`: what a field holds for a well-known type, if that is not the message.
 * - `~empty`: it is `google.protobuf.Empty`, for which a service takes nothing.
 * - `~oneofs`: the keys of the members of each oneof, under its name.
 */
export type Facts<T> = NonNullable<T[keyof T & typeof unknownFields]>;

type OtherForms<Known> = [Known] extends [never]
  ? unknown
  : NonNullable<(Known & { readonly "~input"?: unknown })["~input"]>;

/** TypeScript takes a literal that has no `toString` to have the inherited one, and checks that against the field. */
// biome-ignore lint/complexity/noBannedTypes: these are the members that every object inherits
export type Inherited<Key> = Key extends keyof Object ? Object[Key] : never;
type AnyFunction = Inherited<"constructor">;

/**
 * A member of a oneof that another rules out is undefined or inherited, and takes no form at all. No type parameter stands
 * after `extends`: the ESM and the CommonJS copy of such a test are unrelated, and so would their `Schema`s be.
 */
type LooseField<Value, Key, Forms> = [Key & keyof Forms] extends [never]
  ? Loose<Value>
  : [Value] extends [undefined | AnyFunction]
    ? never
    : Loose<Forms[Key & keyof Forms]>;

/** A oneof of n members has n² properties over its variants, so nothing here may cost more for a larger message. */
type LooseMessage<T, Forms> = {
  readonly [Key in keyof T]?: LooseField<T[Key], Key, Forms> | Inherited<Key> | null | undefined;
};

/**
 * TypeScript looks for stray keys only in a literal. So a message of another type is told by its facts: each of its keys
 * must be one of `Keys`, and a field that both have must take the same forms, such as the names of the same enum.
 */
type OnlyFields<Keys, Forms> = Uint8Array & {
  readonly "~keys"?: Keys;
  // Without the index signature, the two would need a field in common.
  readonly "~input"?: Partial<Forms> & { readonly [key: string]: unknown };
};

/** Bytes may have any buffer. Those that have facts are the unknown fields. */
type LooseBytes<T> = [keyof T & "~keys"] extends [never]
  ? Uint8Array
  : OnlyFields<NonNullable<T[keyof T & "~keys"]>, OtherForms<T>>;

type Loose<T> = unknown extends T
  ? T
  : T extends number | string | boolean | undefined | null | Date | AnyFunction
    ? T
    : T extends Uint8Array
      ? LooseBytes<T>
      : T extends bigint
        ? bigint | number | string | { low: number; high: number }
        : T extends readonly (infer Element)[] | (ArrayBufferView & ArrayLike<infer Element>)
          ? List<Loose<Element>>
          : string extends keyof T
            ?
                | { readonly [Key in keyof T]?: Loose<T[Key]> | (string extends Key ? never : null | undefined) }
                | ReadonlyMap<string | number | bigint | boolean, Loose<T[keyof T]>>
            : LooseMessage<T, OtherForms<Facts<T>>>;

// `T` is a `Loose<T>` already. As a member of its own it is matched at once, and a union keeps the name `Input` in errors
// and in emitted declarations. The indexing keeps `T` from being inferred from a value.
/**
 * What `encode` takes for a decoded message of type `T`. Any field may be left out or `null`, and some have further
 * forms, such as a number or a string for a `bigint`, and a `Map` for a map. A message of another type is refused if
 * that type has a field which `T` lacks.
 */
export type Input<T> = [T][T extends unknown ? 0 : never] | Loose<T>;
