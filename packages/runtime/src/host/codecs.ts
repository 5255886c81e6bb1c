/**
 * The web's text codecs, which every host uses. Jest's jsdom and React Native lack them until the program supplies them,
 * so each is made on its first use and never on import.
 */

import type { Decoder, Encoder } from "#host";

export class MissingCodecError extends Error {
  constructor(options?: ErrorOptions) {
    super(
      "wiretable needs a standard TextEncoder and TextDecoder. At start-up, run Object.assign(globalThis, " +
        "{ TextEncoder, TextDecoder }) with those of node:util in Jest, or of @exodus/bytes/encoding-lite.js in React Native",
      options,
    );
  }
}

/** A polyfill that lacks one of the standard members also changes text in silence, so it counts as missing. */
function create<Codec>(construct: () => Codec, isStandard: (codec: Codec) => unknown): Codec {
  let codec: Codec;
  try {
    codec = construct();
  } catch (cause) {
    throw new MissingCodecError({ cause });
  }
  if (!isStandard(codec)) throw new MissingCodecError();
  return codec;
}

let encoder: TextEncoder | undefined;

function createEncoder(): TextEncoder {
  encoder = create(
    () => new TextEncoder(),
    (codec) => codec.encoding && codec.encodeInto,
  );
  return encoder;
}

export const encodeInto: Encoder["encodeInto"] = (text, target) =>
  (encoder ?? createEncoder()).encodeInto(text, target);

export const utf8Encoder: Encoder = {
  encode(text) {
    // In Jest the encoder is of another realm, and its arrays would not equal the program's.
    const { buffer, byteOffset, length } = (encoder ?? createEncoder()).encode(text);
    return new Uint8Array(buffer, byteOffset, length);
  },
  encodeInto,
};

/** A leading U+FEFF is part of a string, so the decoders keep it. */
export function createDecoder(encoding: string, fatal: boolean): Decoder {
  let decoder: TextDecoder | undefined;
  return {
    decode(bytes) {
      try {
        if (decoder) return decoder.decode(bytes);
      } catch {
        // In Safari 16 to 18.4, a decoder throws for good once it has read 2 GiB. Only a new one's error is about `bytes`.
      }
      decoder = create(
        () => new TextDecoder(encoding, { fatal, ignoreBOM: true }),
        (codec) => codec.ignoreBOM && codec.fatal === fatal,
      );
      return decoder.decode(bytes);
    },
  };
}

export const lenientUtf8 = /* @__PURE__ */ createDecoder("utf-8", false);
export const strictUtf8 = /* @__PURE__ */ createDecoder("utf-8", true);
