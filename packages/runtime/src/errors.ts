/** The three errors that users catch. Their names, properties and codes are public. */

export const BRAND = Symbol.for("wiretable.error");

/** Cuts the user's text on its way into an error, since a key or a name may be megabytes long. */
export function clip(text: string, longest = 200): string {
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}

/** A program may load both the ESM and the CommonJS build, so `instanceof` goes by a brand that the two share. */
export class BrandedError extends Error {
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore-start lint/complexity/noThisInStatic: `this` is the class on the right of `instanceof`
    const { prototype } = this as unknown as { prototype: Record<symbol, string> };
    return Object.hasOwn(prototype, BRAND)
      ? (value as Record<symbol, string> | undefined)?.[BRAND] === prototype[BRAND]
      : super[Symbol.hasInstance](value);
    // biome-ignore-end lint/complexity/noThisInStatic: `this` is the class on the right of `instanceof`
  }
}

/** Thrown for a schema that is not valid, and for a name or a field mask path that is not in a schema. */
export class SchemaError extends BrandedError {
  override name = "SchemaError";

  /** `"invalid-mask"` for a bad path of a field mask, and in `wiretable/grpc` `"ENOENT"` for a missing file. */
  declare readonly code?: "invalid-mask" | "ENOENT";

  /**
   * For the tools, which word an error anew: what is wrong, and the lines that show where. It is not enumerable, so that
   * a log does not repeat the message.
   *
   * @internal
   */
  declare readonly parts: { readonly problem: string; readonly excerpt: string };

  constructor(
    problem: string,
    /** The name of the file at fault, if there is one. */
    readonly file?: string,
    /** The line in that file, from 1. Only a schema that was read from text has it. */
    readonly line?: number,
    /** The column in that line, from 1. */
    readonly column?: number,
    excerpt = "",
  ) {
    super(
      clip(`${file === undefined ? "" : `${file}${line ? `:${line}:${column}` : ""}: `}${problem}${excerpt}`, 4000),
    );
    Object.defineProperty(this, "parts", { value: { problem: clip(problem, 4000), excerpt } });
  }

  /** @internal */
  get [BRAND](): string {
    return "SchemaError";
  }
}

/** Why an input could not be decoded. */
export type DecodeErrorCode =
  | "truncated"
  | "invalid-varint"
  | "invalid-tag"
  | "invalid-utf8"
  | "invalid-syntax"
  | "invalid-value"
  | "unknown-field"
  | "missing-required"
  | "unsafe-integer"
  | "max-depth"
  | "max-bytes"
  | "max-decoded-bytes";

/** Thrown when bytes, JSON or text are not a message of the type, or are past a limit. The type can still be used. */
export class DecodeError extends BrandedError {
  override name = "DecodeError";

  constructor(
    /**
     * The kind of fault, for a program to test.
     *
     * - `"truncated"`, `"invalid-varint"`, `"invalid-tag"`, `"invalid-utf8"`: the input is cut short or damaged.
     * - `"invalid-syntax"`, `"unknown-field"`: JSON or text is malformed, or names no field.
     * - `"invalid-value"`: a field cannot hold its value.
     * - `"missing-required"`: a `required` field is absent.
     * - `"unsafe-integer"`: an integer is too large for `int64: "number"`.
     * - `"max-depth"`, `"max-bytes"`, `"max-decoded-bytes"`: the input is past the option of that name.
     */
    readonly code: DecodeErrorCode,
    /** The field at fault, from the name of the type, such as `shop.Order.lines[0].sku`. */
    readonly path: string,
    problem: string,
    /**
     * The position in the input at which the fault was found, from 0.
     *
     * For `missing-required`, `unsafe-integer` and an invalid `Timestamp`, it is the end of the input, since a later
     * value could have mended the message.
     */
    readonly offset: number,
  ) {
    super(`${path}: ${problem}`);
  }

  /** @internal */
  get [BRAND](): string {
    return "DecodeError";
  }
}

/** Why a value could not be encoded. */
export type EncodeErrorCode =
  | "invalid-value"
  | "oneof-conflict"
  | "unknown-field"
  | "missing-required"
  | "buffer-too-small"
  | "max-depth"
  | "max-bytes";

/** Thrown when a value is not a message of the type, or is past a limit. The type can still be used. */
export class EncodeError extends BrandedError {
  override name = "EncodeError";

  constructor(
    /**
     * The kind of fault, for a program to test.
     *
     * - `"invalid-value"`: a value has the wrong type or is out of range.
     * - `"oneof-conflict"`: two members of a oneof are set.
     * - `"unknown-field"`: a key is no field.
     * - `"missing-required"`: a `required` field is not set.
     * - `"buffer-too-small"`: the message does not fit the target of `encodeInto`.
     * - `"max-depth"`, `"max-bytes"`: the value is past the option of that name. A cycle is `"max-depth"`.
     */
    readonly code: EncodeErrorCode,
    /** The field at fault, from the name of the type, such as `shop.Order.lines[0].sku`. */
    readonly path: string,
    problem: string,
    /** With the code `"buffer-too-small"`, the encoded size of the message in bytes. */
    readonly size?: number,
  ) {
    super(`${path}: ${problem}`);
  }

  /** @internal */
  get [BRAND](): string {
    return "EncodeError";
  }
}
