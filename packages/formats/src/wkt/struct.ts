/** The options of the enclosing message decide how a `Struct` looks, so both conversions take that message's type. */

import { type AnyMessage, type LeanType, type MessageType, SchemaError, stateOf, variantOf } from "@wiretable/runtime";
import { type MessageForm, memoize, show } from "@wiretable/runtime/message";
import { findNear } from "../any";
import { fromJson } from "../json/from-json";
import type { JsonValue } from "../json/options";
import { toJson } from "../json/to-value";

const structTypeBeside = /* @__PURE__ */ memoize((descriptor, settings) => {
  const struct = findNear(descriptor, "google.protobuf.Struct");
  if (!struct) throw new SchemaError(`the schema of ${descriptor.fullName} has no google.protobuf.Struct`);
  return variantOf(struct, settings, { pick: undefined });
});

/** The type of a `Struct`, and the form in which the fields of `type` hold one. */
function structIn<T>(type: LeanType<T>): [MessageType, MessageForm] {
  const { descriptor, settings, forms } = stateOf(type).encoding.shape();
  const structType = structTypeBeside(descriptor, settings);
  return [structType, forms.heldFormOf(structType.descriptor) ?? {}];
}

/**
 * Converts a JSON object to the value for a `google.protobuf.Struct` field in a message of `type`. An undefined member
 * is left out, as by `JSON.stringify`.
 *
 * @param type The type of the message that has the field. Its options decide how the result looks.
 * @throws A `DecodeError` for what is not JSON, such as a `Date` or `NaN`; a `SchemaError` if the schema has no `Struct`.
 */
export function structFromJson<T, Struct extends object | undefined = AnyMessage>(
  type: LeanType<T>,
  json: object,
): NonNullable<Struct> {
  const [structType, { fromMessage }] = structIn(type);
  const struct = fromJson(structType, json);
  return (fromMessage ? fromMessage(struct) : struct) as NonNullable<Struct>;
}

/**
 * Converts the value of a `google.protobuf.Struct` field to a JSON object. Returns `{}` for a field that is unset.
 *
 * @param type The type of the message that has the field.
 * @throws An `EncodeError` if `struct` holds a wrong value or one that JSON lacks, such as `NaN`; a `TypeError` if
 * `type` has `wellKnown: "native"` and `struct` is no JSON object.
 */
export function structToJson<T>(type: LeanType<T>, struct: object = {}): Record<string, JsonValue> {
  const [structType, { toMessage, expected }] = structIn(type);
  const message = toMessage ? toMessage(struct) : struct;
  if (message === undefined) throw new TypeError(`expected ${expected}, got ${show(struct)}`);
  return toJson(structType, message as AnyMessage) as Record<string, JsonValue>;
}
