import { fromJsonString, type JsonOptions, toJsonString } from "@wiretable/formats/json";
import { DecodeError, type LeanType } from "@wiretable/runtime";
import { messageOfPayload, payloadOfMessage } from "@wiretable/runtime/service";
import { strictUtf8, utf8Encoder } from "@wiretable/runtime/wire";
import type { Codec } from "./codec";

function textOf(type: LeanType, bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch (error) {
    if ((error as Error).name !== "TypeError") throw error;
    throw new DecodeError("invalid-utf8", type.typeName, "the JSON is not valid UTF-8", 0);
  }
}

/**
 * Makes a client speak JSON: `createClient(Orders, { baseUrl, codec: jsonCodec() })`. `ignoreUnknownFields` is on unless
 * it is turned off, so that the other end may have a newer schema, as it may in binary.
 */
export function jsonCodec(options?: JsonOptions): Codec {
  const settings = { ...options, ignoreUnknownFields: options?.ignoreUnknownFields ?? true };
  return {
    name: "json",
    encode(method, side, value) {
      const type = method[`${side}Type`] as LeanType;
      return utf8Encoder.encode(toJsonString(type, messageOfPayload(type, side, value), settings));
    },
    decode(method, side, bytes) {
      const type = method[`${side}Type`] as LeanType;
      return payloadOfMessage(type, side, fromJsonString(type, textOf(type, bytes), settings));
    },
  };
}
