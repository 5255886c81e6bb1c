import { type Input, type LeanType, stateOf } from "@wiretable/runtime";
import { fromBase64, toBase64 } from "@wiretable/runtime/wire";
import { typeNameOf } from "../any";
import { fieldsOrThrow } from "./fields";

/** A `google.protobuf.Any`: an encoded message, and a URL that names its type. */
export interface Any {
  /** The URL, which ends in the full name of the type. */
  typeUrl?: string | undefined;
  /** The URL, under the option `keepCase`. */
  type_url?: string | undefined;
  /** The encoded message; base64 text under the option `bytes: "base64"`. */
  value?: Uint8Array | string | undefined;
}

/** The `google.protobuf.Any` that `packAny` returns. It has the URL under both names, of which one is enumerable. */
export interface PackedAny<Bytes> {
  /** `type.googleapis.com/` and the full name of the type. */
  typeUrl: string;
  /** The same URL, for a message with the option `keepCase`. */
  type_url: string;
  /** The encoded message; base64 text under the option `bytes: "base64"`. */
  value: Bytes;
}

/**
 * Encodes `message`, and returns the value for a `google.protobuf.Any` field that holds it. The options `keepCase` and
 * `bytes` of `type` decide how that looks.
 *
 * @throws An `EncodeError`, as `type.encode` does.
 */
export function packAny<T, Bytes = Uint8Array<ArrayBuffer>>(type: LeanType<T>, message: Input<T>): PackedAny<Bytes> {
  const { descriptor, settings } = stateOf(type);
  const url = `type.googleapis.com/${descriptor.fullName}`;
  const [key, otherKey] = settings.keepCase ? ["type_url", "typeUrl"] : ["typeUrl", "type_url"];
  const bytes = type.encode(message);
  const any: object = { [key]: url, value: settings.bytes === "base64" ? toBase64(bytes) : bytes };
  // The enclosing message may have the other `keepCase`, and would then ignore `key`.
  return Object.defineProperty(any, otherKey, { value: url }) as PackedAny<Bytes>;
}

/**
 * Decodes the message in a `google.protobuf.Any`. Returns undefined if `any` is undefined or holds another type.
 *
 * @throws A `DecodeError`, as `type.decode` does; a `TypeError` if `any` is no `Any`.
 */
export function unpackAny<T>(type: LeanType<T>, any: Any | undefined): T | undefined {
  const { descriptor } = stateOf(type);
  if (any === undefined) return undefined;
  const expected = "expected an Any: an object with a type URL and a value";
  const fields = fieldsOrThrow(any, ["typeUrl", "type_url", "value"], expected) as Any;
  const url = fields.typeUrl ?? fields.type_url ?? "";
  if (typeof url !== "string") throw new TypeError(expected);
  if (typeNameOf(url) !== descriptor.fullName) return undefined;
  return type.decode(fromBase64(fields.value ?? "") ?? (fields.value as Uint8Array));
}
