/** The static type of what `encode` takes, worked out from the type of a decoded message. */

/** An array or a typed array. A string has a length and elements too, but is no list. */
interface List<Element> extends ArrayLike<Element> {
  readonly charAt?: never;
}

/**
 * A decoded type does not show that a field is an enum, a `Timestamp`, or held as a number or a string. Generated
 * types name such fields in `~input` on the type of their unknown fields, which adds no key to the message. That
 * property is found as any symbol, since the ESM and the CommonJS declarations each have their own `unknownFields`.
 */
type OtherForms<T> = [T[keyof T & symbol]] extends [never]
  ? unknown
  : NonNullable<(T[keyof T & symbol] & { readonly "~input"?: unknown })["~input"]>;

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

/** Bytes may have any buffer. Unknown fields keep their `~input`, by which a message of another type is told apart. */
type LooseBytes<T> = [keyof T & "~input"] extends [never] ? Uint8Array : T;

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
            : LooseMessage<T, OtherForms<T>>;

// `T` is a `Loose<T>` already. As a member of its own it is matched at once, and a union keeps the name `Input` in errors
// and in emitted declarations. The indexing keeps `T` from being inferred from a value.
/**
 * What `encode` takes for a decoded message of type `T`. Any field may be left out or `null`, and some have further
 * forms, such as a number or a string for a `bigint`, and a `Map` for a map.
 */
export type Input<T> = [T][T extends unknown ? 0 : never] | Loose<T>;
