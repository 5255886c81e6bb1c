/** A unary Connect request as the query of a GET. */

import { RpcError } from "../error";
import { tooLarge } from "./body";
import { readBytes, writeBytes } from "./metadata";

/** Servers and proxies refuse a URL of 8 KiB or so. A longer message is posted. */
export const LONGEST_IN_QUERY = 4096;

/** Always in this order, so that a cache sees equal requests as one. */
export function writeQuery(codecName: string, message: Uint8Array): string {
  const text = writeBytes(message).replaceAll("+", "-").replaceAll("/", "_");
  return `?connect=v1&base64=1&encoding=${codecName}&message=${text}`;
}

export interface Query {
  readonly codecName: string | null;
  readonly encoding: string | null;
  /** Throws if the query is malformed, or the message too large. */
  message(maxBytes: number): Uint8Array;
}

/** The escapes of a query are bytes. `URLSearchParams` would read them as UTF-8, and so change a binary message. */
function unescapedBytes(text: string): Uint8Array {
  const latin1 = text.replace(/\+|%([\da-f]{2})/gi, (_, hex) => (hex ? String.fromCharCode(parseInt(hex, 16)) : " "));
  return Uint8Array.from(latin1, (character) => character.charCodeAt(0));
}

export function readQuery(url: string): Query {
  const { search, searchParams: query } = new URL(url);
  return {
    codecName: query.get("encoding"),
    encoding: query.get("compression"),
    message(maxBytes) {
      if ((query.get("connect") ?? "v1") !== "v1") throw new RpcError("invalid_argument", "connect must be v1");
      const escaped = /(?:^\?|&)message(?:=|(?=&|$))([^&]*)/.exec(search)?.[1];
      if (escaped === undefined) throw new RpcError("invalid_argument", "the query has no message");
      const bytes = query.get("base64") === "1" ? readBytes(query.get("message")) : unescapedBytes(escaped);
      if (!bytes) throw new RpcError("invalid_argument", "the message is not valid base64");
      if (bytes.length > maxBytes) throw tooLarge(maxBytes);
      return bytes;
    },
  };
}
