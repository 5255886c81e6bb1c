/** The options of the enclosing message decide how a `Struct` looks, so both conversions take that message's type. */

import { type AnyMessage, type MessageType, memoize, messageType, SchemaError, shapeOfType } from "@wiretable/runtime";
import { fromJson } from "../json/from-json";
import type { JsonValue } from "../json/options";
import { toJson } from "../json/to-value";

const structTypeBeside = /* @__PURE__ */ memoize((descriptor, settings) => {
  const struct = descriptor.file.schema.findMessage("google.protobuf.Struct");
  if (!struct) throw new SchemaError(`the schema of ${descriptor.fullName} has no google.protobuf.Struct`);
  return messageType(struct, settings);
});

/** Returns the `Struct` for a JSON object, to put in a message of `type`. An undefined member is left out. */
export function structFromJson<T, Struct extends object = AnyMessage>(type: MessageType<T>, json: object): Struct {
  const { descriptor, settings } = shapeOfType(type);
  const struct = fromJson(structTypeBeside(descriptor, settings), json);
  return (settings.wellKnown === "native" ? (struct.fields ?? {}) : struct) as Struct;
}

/** Returns the JSON object for a `Struct` that comes from a message of `type`. An unset one is empty. */
export function structToJson<T>(type: MessageType<T>, struct: object = {}): Record<string, JsonValue> {
  const { descriptor, settings } = shapeOfType(type);
  const message = settings.wellKnown === "native" ? fieldsOfNative(struct) : struct;
  return toJson(structTypeBeside(descriptor, settings), message) as Record<string, JsonValue>;
}

function fieldsOfNative(json: object): object {
  return { fields: new Map(Object.entries(json).filter(([, member]) => member !== undefined)) };
}
