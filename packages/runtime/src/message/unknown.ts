/**
 * The key, `"$unknown"`, under which a decoded message keeps the fields that its schema lacks, as one `Uint8Array`, which
 * `encode` writes again. Spreading, `structuredClone` and `postMessage` keep it. `JSON.stringify` of a decoded message
 * leaves it out.
 *
 * A map entry that holds an unknown field goes there whole.
 */
export const unknownFields = "$unknown";

const LEFT_OUT_OF_JSON: PropertyDescriptor = { value: () => undefined, writable: true, configurable: true };

/**
 * Makes a new array fit to be a message's unknown fields. Its `toJSON` is its own and is not enumerable, so the array is
 * still equal to a plain one. With a subclass, a message would differ from its `structuredClone`.
 */
export function asUnknown(bytes: Uint8Array): Uint8Array {
  return Object.defineProperty(bytes, "toJSON", LEFT_OUT_OF_JSON);
}
