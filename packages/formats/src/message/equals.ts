/** Two messages are equal if their deterministic bytes would be. This finds that out without writing them. */

import { type Input, type LeanType, shapeOfType, stateOf, unknownFields } from "@wiretable/runtime";
import { canonicalOf, explainEncode, fieldsIn, isCanonicalZero, REJECTED, reject } from "@wiretable/runtime/codec";
import { elementsOf, entriesOf, isMissing, isPlain, type Message } from "@wiretable/runtime/message";
import { childOf, type Field, Op, type Table, tableOf } from "@wiretable/runtime/table";
import { decodeEscaping, encodeEscaped, hasEscapes, isBytes, wellFormed } from "@wiretable/runtime/wire";
import { checkFieldKeys, checkKeys, checkValueKeys, messageIn } from "./stray-keys";

const NO_BYTES = /* @__PURE__ */ new Uint8Array(0);

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  const { length } = a;
  if (length !== b.length) return false;
  for (let index = 0; index < length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** One spelling for all the strings that `field` writes as the same bytes. */
function asWritten({ op }: Field, text: string): string {
  return op === Op.LenientString && hasEscapes(text) ? decodeEscaping(encodeEscaped(text)) : wellFormed(text);
}

function sameScalar(field: Field, a: unknown, b: unknown): boolean {
  const left = canonicalOf(field, a);
  const right = canonicalOf(field, b);
  if (field.op === Op.Bytes) return sameBytes(left as Uint8Array, right as Uint8Array);
  if (field.op === Op.Float) return Object.is(Math.fround(left as number), Math.fround(right as number));
  return typeof left === "string"
    ? asWritten(field, left) === asWritten(field, right as string)
    : Object.is(left, right);
}

/** A single value, an element of a list, or the value of an entry. */
function sameValue(field: Field, a: unknown, b: unknown, depth: number, withUnknown: boolean): boolean {
  if (field.op < Op.Message) return Object.is(a, b) || sameScalar(field, a, b);
  if (!Object.is(a, b))
    return sameMessage(childOf(field), messageIn(field, a), messageIn(field, b), depth - 1, withUnknown);
  checkValueKeys(field, a, depth);
  return true;
}

function sameList(field: Field, a: unknown, b: unknown, depth: number, withUnknown: boolean): boolean {
  const left = elementsOf(a) ?? reject();
  const right = elementsOf(b) ?? reject();
  const { length } = left;
  if (length !== right.length) return false;
  for (let index = 0; index < length; index++)
    if (!sameValue(field, left[index], right[index], depth, withUnknown)) return false;
  return true;
}

function byCanonicalKey(keyField: Field, map: unknown): Map<string, unknown> {
  const entries = entriesOf(map) ?? reject();
  return new Map(entries.map(([key, value]) => [asWritten(keyField, `${canonicalOf(keyField, key)}`), value]));
}

function sameMap(field: Field, a: unknown, b: unknown, depth: number, withUnknown: boolean): boolean {
  const { 0: keyField, 1: valueField } = childOf(field).fields;
  // Objects mostly spell their keys alike, and then none needs converting.
  if (isPlain(a) && isPlain(b)) {
    const keys = Object.keys(a);
    if (keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key))) {
      return keys.every((key) => sameValue(valueField, a[key], b[key], depth - 1, withUnknown));
    }
  }
  const [left, right] = [byCanonicalKey(keyField, a), byCanonicalKey(keyField, b)];
  return (
    left.size === right.size &&
    [...left].every(
      ([key, value]) => right.has(key) && sameValue(valueField, value, right.get(key), depth - 1, withUnknown),
    )
  );
}

/** Whether a value that is given writes nothing. */
function isEmpty(field: Field, value: unknown): boolean {
  if (field.repeated) return !((field.map ? entriesOf(value) : elementsOf(value)) ?? reject()).length;
  return field.implicit && isCanonicalZero(field.op, canonicalOf(field, value));
}

/** `a` and `b` are what two messages have under the key of `field`. */
export function sameField(field: Field, a: unknown, b: unknown, depth: number, withUnknown: boolean): boolean {
  if (Object.is(a, b)) {
    if (field.op >= Op.Message) checkFieldKeys(field, a, depth);
    return true;
  }
  if (isMissing(field, a)) return isMissing(field, b) || isEmpty(field, b);
  if (isMissing(field, b)) return isEmpty(field, a);
  if (!field.repeated) return sameValue(field, a, b, depth, withUnknown);
  return field.map ? sameMap(field, a, b, depth, withUnknown) : sameList(field, a, b, depth, withUnknown);
}

function sameUnknown(a: Message, b: Message): boolean {
  const left = a[unknownFields] ?? NO_BYTES;
  const right = b[unknownFields] ?? NO_BYTES;
  return left === right || (isBytes(left) && isBytes(right) ? sameBytes(left, right) : reject());
}

function sameMessage(table: Table, a: unknown, b: unknown, depth: number, withUnknown: boolean): boolean {
  if (depth < 0) reject();
  const left = fieldsIn(table, a);
  const right = fieldsIn(table, b);
  const { fields } = table;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    if (!sameField(field, left[field.key], right[field.key], depth, withUnknown)) return false;
  }
  return !withUnknown || sameUnknown(left, right);
}

function areEqual(table: Table, a: unknown, b: unknown, depth: number): boolean {
  if (sameMessage(table, a, b, depth, true)) return true;
  checkKeys(table, a, depth);
  checkKeys(table, b, depth);
  return false;
}

const tables = /* @__PURE__ */ new WeakMap<object, Table>();

/** Runs `compare` on two messages of `type`. A wrong value that it meets is the `EncodeError` that `encode` would throw. */
export function comparing<T, Result>(
  type: LeanType<T>,
  a: unknown,
  b: unknown,
  compare: (table: Table, a: unknown, b: unknown, depth: number) => Result,
): Result {
  let table = tables.get(type);
  if (!table) {
    const { descriptor, settings } = shapeOfType(type);
    table = tableOf(descriptor, settings);
    tables.set(type, table);
  }
  try {
    return compare(table, a, b, table.settings.maxDepth);
  } catch (error) {
    if (error === REJECTED) stateOf(type).encoding.encode(a);
    throw explainEncode(shapeOfType(type), b, error);
  }
}

/**
 * Returns whether two values are the same message, extensions and unknown fields included. The order of a map does not
 * count, nor the form of a value: `7n` equals `"7"` in an `int64` field. `NaN` equals `NaN`, and `-0` differs from `0`.
 * A field with presence that is set to zero differs from one that is unset.
 *
 * @throws An `EncodeError` for a key that is no field, or if it meets a wrong value. It does not check every value.
 */
export function equals<T>(type: LeanType<T>, a: Input<T>, b: Input<T>): boolean {
  return comparing(type, a, b, areEqual);
}
