/** One 64-bit integer as its two halves, low first. The one-pass code converts to and from `bigint` through it. */

const buffer = /* @__PURE__ */ new ArrayBuffer(8);

export const halves = /* @__PURE__ */ new Int32Array(buffer);
export const int64 = /* @__PURE__ */ new BigInt64Array(buffer);
export const uint64 = /* @__PURE__ */ new BigUint64Array(buffer);

/** The values of one-byte varints. A `bigint` cannot be changed, so messages may share it, and none is allocated. */
export const SMALL_BIGINTS = /* @__PURE__ */ Array.from({ length: 128 }, (_, value) => BigInt(value));
