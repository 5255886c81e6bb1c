import { fieldsOf, fromBase64, type Input, type MessageType, shapeOfType, toBase64 } from "@wiretable/runtime";
import { typeNameOf } from "../any";

/** A `google.protobuf.Any`. Its URL is under `type_url` for a type with `keepCase`. */
export interface Any {
  typeUrl?: string;
  type_url?: string;
  value?: Uint8Array | string;
}

/** It has the URL under both names, though only one is enumerable. */
export interface PackedAny<Bytes> {
  typeUrl: string;
  type_url: string;
  value: Bytes;
}

/** Returns an `Any` that holds `message`, with the property names and the form of bytes that the options of `type` ask for. */
export function packAny<T, Bytes = Uint8Array<ArrayBuffer>>(type: MessageType<T>, message: Input<T>): PackedAny<Bytes> {
  const { descriptor, settings } = shapeOfType(type);
  const url = `type.googleapis.com/${descriptor.fullName}`;
  const [key, otherKey] = settings.keepCase ? ["type_url", "typeUrl"] : ["typeUrl", "type_url"];
  const bytes = type.encode(message);
  const any: object = { [key]: url, value: settings.bytes === "base64" ? toBase64(bytes) : bytes };
  // The enclosing message may have the other `keepCase`, and would then ignore `key`.
  return Object.defineProperty(any, otherKey, { value: url }) as PackedAny<Bytes>;
}

/** Returns the message in `any`, or undefined if that is unset or not of `type`. */
export function unpackAny<T>(type: MessageType<T>, any: Any | undefined): T | undefined {
  const { descriptor } = shapeOfType(type);
  if (any === undefined) return undefined;
  const fields = fieldsOf(any, ["typeUrl", "type_url", "value"]) as Any | undefined;
  const url = fields?.typeUrl ?? fields?.type_url ?? "";
  if (!fields || typeof url !== "string") throw new TypeError("expected an Any: an object with a type URL and a value");
  if (typeNameOf(url) !== descriptor.fullName) return undefined;
  return type.decode(fromBase64(fields.value ?? "") ?? (fields.value as Uint8Array));
}
