/**
 * The key under which a decoded message keeps the fields that its schema lacks, as one `Uint8Array`, which `encode`
 * writes again.
 *
 * `structuredClone`, `postMessage` and `JSON.stringify` drop a symbol key, and React's server components refuse it.
 * Send the encoded bytes instead, or set the option `unknownFields: "drop"`.
 *
 * It is `Symbol.for("wiretable.unknownFields")`. A map entry that holds an unknown field goes there whole.
 */
export const unknownFields: unique symbol = /* @__PURE__ */ Symbol.for("wiretable.unknownFields");
