import { DecodeError } from "@wiretable/runtime";
import type { RpcCode } from "../codes";
import { RpcError } from "../error";
import type { Method } from "../method";

export type Side = "request" | "response";

/** How messages are written in a body. */
export interface Codec {
  /** How a content type ends. */
  readonly name: string;
  /** Returns the bytes of a method's request or response. */
  encode(method: Method, side: Side, value: unknown): Uint8Array;
  /** Returns the request or response that the bytes hold. */
  decode(method: Method, side: Side, bytes: Uint8Array): unknown;
}

export const BINARY: Codec = {
  name: "proto",
  encode: (method, side, value) => method[`${side}Serialize`](value as never),
  decode: (method, side, bytes) => method[`${side}Deserialize`](bytes),
};

/** A bad request is the caller's fault, and a bad response is not. */
const MALFORMED: Record<Side, RpcCode> = { request: "invalid_argument", response: "internal" };

export function decodeMessage(codec: Codec, method: Method, side: Side, bytes: Uint8Array): unknown {
  try {
    return codec.decode(method, side, bytes);
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    const code = error.code.startsWith("max-") ? "resource_exhausted" : MALFORMED[side];
    throw new RpcError(code, error.message, { cause: error });
  }
}
