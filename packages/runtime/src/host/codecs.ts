/** The text codecs of every host: the web's where they are complete, and otherwise our own. */

import type { Decoder, Encoder } from "#host";
import { scriptDecoder, scriptEncoder } from "./script-codecs";

/**
 * Jest's jsdom and audio worklets have no codecs. React Native's polyfills know only UTF-8, refuse or ignore the options,
 * and get lone surrogates wrong. So codecs that lack any part are not used at all.
 */
function hasWebCodecs(): boolean {
  try {
    const decoder = new TextDecoder("utf-16le", { fatal: true, ignoreBOM: true });
    const keepsBom = decoder.decode(Uint8Array.of(0xff, 0xfe)).charCodeAt(0) === 0xfeff;
    return keepsBom && decoder.fatal && "encodeInto" in new TextEncoder();
  } catch {
    return false;
  }
}

const isWeb = /* @__PURE__ */ hasWebCodecs();

/** A leading U+FEFF is part of a string, so the decoders keep it. */
export function createDecoder(encoding: "utf-8" | "utf-16le", fatal: boolean): Decoder {
  if (!isWeb) return scriptDecoder(encoding, fatal);
  const create = (): Decoder => new TextDecoder(encoding, { fatal, ignoreBOM: true });
  let decoder = create();
  return {
    decode(bytes) {
      try {
        return decoder.decode(bytes);
      } catch {
        // In Safari 16 to 18.4, a decoder throws for good once it has read 2 GiB. Only a new one's error is about `bytes`.
        decoder = create();
        return decoder.decode(bytes);
      }
    },
  };
}

export const utf8Encoder: Encoder = isWeb ? /* @__PURE__ */ new TextEncoder() : scriptEncoder;
export const lenientUtf8 = /* @__PURE__ */ createDecoder("utf-8", false);
export const strictUtf8 = /* @__PURE__ */ createDecoder("utf-8", true);
