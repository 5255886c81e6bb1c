/**
 * What the loops throw to end a call. They word nothing: the codec finds the path and the reason afterwards. They are
 * registered, since a helper from the CommonJS build runs the engines of a type from the ESM build.
 */

/** A value cannot be written. */
export const REJECTED = /* @__PURE__ */ Symbol.for("wiretable.rejected");

/** The output is past `maxBytes`. */
export const TOO_LONG = /* @__PURE__ */ Symbol.for("wiretable.too long");

/** This engine cannot finish the call, and the reference starts it again. It never leaves the engine that threw it. */
export const DECLINED = /* @__PURE__ */ Symbol.for("wiretable.declined");

export function reject(): never {
  throw REJECTED;
}

export function decline(): never {
  throw DECLINED;
}

/** The host ends a loop in this way. Its class differs between hosts, so it is known by its words. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /^Maximum call stack|^too much recursion/.test(error.message);
}
