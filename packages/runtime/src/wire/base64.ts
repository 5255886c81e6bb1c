import { viewBytes } from "./bytes";

/** Few enough arguments for one call on any host. */
const CHUNK = 8192;

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    const chunk = bytes.length > CHUNK ? viewBytes(bytes, start, Math.min(start + CHUNK, bytes.length)) : bytes;
    binary += String.fromCharCode.apply(null, chunk as unknown as number[]);
  }
  return btoa(binary);
}

/** Takes the standard and the URL-safe alphabet, with or without padding. Undefined for anything else. */
export function fromBase64(text: unknown): Uint8Array | undefined {
  if (typeof text !== "string") return undefined;
  let binary: string;
  try {
    // In V8, `replaceAll` would take tens of bytes for each match.
    binary = atob(/[-_]/.test(text) ? text.split("-").join("+").split("_").join("/") : text);
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
