/** The three errors that users catch. Their names, properties and codes are public. */

const BRAND = Symbol.for("wiretable.error");

/** Cuts the user's text on its way into an error, since a key or a name may be megabytes long. */
export function clip(text: string, longest = 200): string {
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}

/** A program may load both the ESM and the CommonJS build, so `instanceof` goes by a brand that the two share. */
class BrandedError extends Error {
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the class on the right of `instanceof`
    const { prototype } = this as unknown as { prototype: Record<symbol, string> };
    return Object.hasOwn(prototype, BRAND)
      ? (value as Record<symbol, string> | undefined)?.[BRAND] === prototype[BRAND]
      : Object.prototype.isPrototypeOf.call(prototype, value as object);
  }
}

/** A schema that cannot be used, or a name that is not in it. */
export class SchemaError extends BrandedError {
  override name = "SchemaError";

  /** `line` and `column` count from 1, and are known only for a schema read from text. */
  constructor(
    message: string,
    readonly file?: string,
    readonly line?: number,
    readonly column?: number,
  ) {
    super(clip(file === undefined ? message : `${file}${line ? `:${line}:${column}` : ""}: ${message}`, 4000));
  }

  /** @internal */
  get [BRAND](): string {
    return "SchemaError";
  }
}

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

/** Input that is not a message of the type, or is past a limit. */
export class DecodeError extends BrandedError {
  override name = "DecodeError";

  /** `path` starts with the name of the type; `offset` is the place in the input where the fault showed. */
  constructor(
    readonly code: DecodeErrorCode,
    readonly path: string,
    problem: string,
    readonly offset: number,
  ) {
    super(`${path}: ${problem}`);
  }

  /** @internal */
  get [BRAND](): string {
    return "DecodeError";
  }
}

export type EncodeErrorCode =
  | "invalid-value"
  | "oneof-conflict"
  | "unknown-field"
  | "missing-required"
  | "buffer-too-small"
  | "max-depth"
  | "max-bytes";

/** A value that is not a message of the type, or is past a limit. */
export class EncodeError extends BrandedError {
  override name = "EncodeError";

  /** `path` starts with the name of the type. `size` comes with `"buffer-too-small"`: the bytes that are needed. */
  constructor(
    readonly code: EncodeErrorCode,
    readonly path: string,
    problem: string,
    readonly size?: number,
  ) {
    super(`${path}: ${problem}`);
  }

  /** @internal */
  get [BRAND](): string {
    return "EncodeError";
  }
}
