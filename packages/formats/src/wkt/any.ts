import { fieldsOf, type Input, type MessageType, shapeOfType } from "@wiretable/runtime";
import { typeNameOf } from "../any";

/** A `google.protobuf.Any`. Its URL is under `type_url` for a type with `keepCase`. */
export interface Any {
  typeUrl?: string;
  type_url?: string;
  value?: Uint8Array;
}

/** Returns an `Any` that holds `message`, with the property names that the options of `type` ask for. */
export function packAny<T>(type: MessageType<T>, message: Input<T>): Any {
  const { descriptor, settings } = shapeOfType(type);
  const url = `type.googleapis.com/${descriptor.fullName}`;
  const [key, otherKey] = settings.keepCase ? ["type_url", "typeUrl"] : ["typeUrl", "type_url"];
  // The enclosing message may have the other `keepCase`, and would then ignore `key`.
  return Object.defineProperty({ [key]: url, value: type.encode(message) }, otherKey, { value: url });
}

/** Returns the message in `any`, or undefined if that is not of `type`. */
export function unpackAny<T>(type: MessageType<T>, any: Any): T | undefined {
  const { descriptor } = shapeOfType(type);
  const fields = fieldsOf(any, ["typeUrl", "type_url", "value"]) as Any | undefined;
  const url = fields?.typeUrl ?? fields?.type_url ?? "";
  if (!fields || typeof url !== "string") throw new TypeError("expected an Any: an object with a type URL and a value");
  return typeNameOf(url) === descriptor.fullName ? type.decode(fields.value ?? new Uint8Array(0)) : undefined;
}
