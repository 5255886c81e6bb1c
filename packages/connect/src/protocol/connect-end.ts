/** Connect's JSON for an error, and for the last frame of a stream. */

import { classOf, lenientUtf8, utf8Encoder } from "@wiretable/runtime/wire";
import { isCode, type RpcCode } from "../codes";
import { type ErrorDetail, RpcError } from "../error";
import { appendTrailer, type End, readBytes, writeBytes } from "./metadata";

const toBytes = (json: unknown): Uint8Array => utf8Encoder.encode(JSON.stringify(json));

function errorToJson({ code, message, details }: RpcError): object {
  const list = details.map(({ typeName, bytes }) => ({ type: typeName, value: writeBytes(bytes) }));
  return { code, message: message || undefined, details: list.length ? list : undefined };
}

/** The JSON may be a proxy's own, so each part counts only if it has the right form. */
function errorFromJson({ code, message, details }: Record<string, unknown>, fallback: RpcCode): RpcError {
  const found = (Array.isArray(details) ? details : []).flatMap((detail): ErrorDetail[] => {
    const bytes = readBytes(detail?.value);
    return bytes && typeof detail.type === "string" ? [{ typeName: detail.type, bytes }] : [];
  });
  return new RpcError(isCode(code) ? code : fallback, typeof message === "string" ? message : "", { details: found });
}

export const writeConnectError = (error: RpcError): Uint8Array => toBytes(errorToJson(error));

/** Throws if the bytes are not JSON. */
export const readConnectError = (bytes: Uint8Array, fallback: RpcCode): RpcError =>
  errorFromJson(JSON.parse(lenientUtf8.decode(bytes)), fallback);

export function writeConnectEnd({ trailers, error }: End): Uint8Array {
  let metadata: Record<string, string[]> | undefined;
  trailers.forEach((value, name) => {
    // With no prototype, any name is an ordinary key.
    metadata ??= Object.create(null) as Record<string, string[]>;
    metadata[name] ??= [];
    metadata[name].push(value);
  });
  return toBytes({ error: error && errorToJson(error), metadata });
}

/** Throws if the frame is malformed. */
export function readConnectEnd(bytes: Uint8Array): End {
  const json = JSON.parse(lenientUtf8.decode(bytes));
  if (classOf(json) !== "Object") throw new TypeError("expected a JSON object");
  const trailers = new Headers();
  for (const [name, values] of Object.entries<string[]>(json.metadata ?? {})) {
    for (const value of values) appendTrailer(trailers, name, value);
  }
  return { trailers, error: json.error == null ? undefined : errorFromJson(json.error, "unknown") };
}
