/** The parts of errors that several walks share: a wrong value, a step of a path, a sentence. */

import { FROM_BASE64 } from "#host";
import { clip } from "../errors";
import { classOf } from "../wire/bytes";
import type { Message } from "./object";

export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(clip(value, 40));
  if (typeof value === "bigint") return `${clip(`${value}`)}n`;
  if (classOf(value) === "Date" && Number.isNaN(Number(value))) return "an invalid Date";
  if ((value as Message | undefined)?.type === "Buffer") return "a Buffer that went through JSON";
  return Object(value) === value ? withArticle(classOf(value)) : clip(String(value));
}

/** The call that makes bytes of a string, or of a `Blob` or a `Response`. Nothing for any other value. */
export function wayToBytes(value: unknown): string {
  if (typeof value === "string") return `; for base64, use ${FROM_BASE64}`;
  return (value as Message | undefined)?.arrayBuffer ? "; await its arrayBuffer()" : "";
}

/** A key, a name or a URL. More of it is shown than of a value, since it tells where the fault is. */
export function quote(name: string): string {
  return JSON.stringify(clip(name));
}

export function withArticle(noun: string): string {
  return `${/^[aeio]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** The step of a path that names an element of a list or a map. */
export function subscript(key: unknown): string {
  return `[${typeof key === "string" ? quote(key) : typeof key === "bigint" ? clip(`${key}`) : show(key)}]`;
}

/** The step of a path for a key that the user gave, which may be no field. */
export function stepTo(key: string): string {
  return `.${clip(key)}`;
}

/** Stands in an error for the value of a field with `debug_redact`, and for a map key inside one. */
export const REDACTED = "[REDACTED]";

/** Puts the step into `field` before a path. Inside a redacted field, the path may have had the keys of maps. */
export function within({ redacted }: { readonly redacted: boolean }, step: string, path: string): string {
  return step + (redacted ? path.replace(/\["(\\.|[^"\\])*"]/g, REDACTED) : path);
}

export const MISSING_REQUIRED = "required field is not set";

export function unsafeInteger(value: unknown): string {
  return `${value} is too large for int64: "number"`;
}
