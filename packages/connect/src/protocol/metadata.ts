/** Headers and trailers, and the bytes that they carry as text. */

import { fromBase64, toBase64 } from "@wiretable/runtime/wire";
import type { RpcError } from "../error";
import type { Protocol } from "./protocols";

/** How a response ends. */
export interface End {
  readonly trailers: Headers;
  readonly error?: RpcError;
}

export function appendAll(target: Headers, source: Headers, prefix = ""): void {
  for (const [name, value] of source) target.append(prefix + name, value);
}

/** Headers that were copied from another request or response describe its body, and would garble this one. */
export function dropBodyHeaders(headers: Headers, { encoding }: Protocol): void {
  for (const name of ["content-length", "content-encoding", "transfer-encoding", encoding]) headers.delete(name);
}

/** A trailer in a body may have any text. What `Headers` would refuse, such as a line break, is kept percent-encoded. */
export function appendTrailer(trailers: Headers, name: string, value: string): void {
  trailers.append(name, value.replace(/[^\t -\xff]+/g, encodeURIComponent));
}

/** Both protocols write base64 with no padding, and read it with or without. */
export const writeBytes = (bytes: Uint8Array): string => toBase64(bytes).split("=")[0];

export const readBytes = fromBase64;
