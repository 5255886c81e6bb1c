/** What differs between hosts. The import conditions in package.json choose the file of this folder that supplies it. */
declare module "#host" {
  /** Moves text in and out of one buffer, by byte offsets. */
  export interface TextAccess {
    ascii(start: number, end: number): string;
    /** Writes as many whole characters as fit in `room` bytes, as UTF-8, and returns the number of bytes. */
    write(text: string, start: number, room: number): number;
  }

  /** A lone surrogate becomes U+FFFD. */
  export interface Encoder {
    encode(text: string): Uint8Array<ArrayBuffer>;
    /** Writes as many whole characters as fit. */
    encodeInto(text: string, target: Uint8Array): { written: number };
  }

  export interface Decoder {
    decode(bytes: Uint8Array): string;
  }

  export const utf8Encoder: Encoder;
  /** Reads invalid bytes as U+FFFD. */
  export const lenientUtf8: Decoder;
  /** Throws a `TypeError` on invalid bytes. */
  export const strictUtf8: Decoder;

  /** Any use of text may throw this. It says nothing about the input, so a `catch` that words an error lets it pass. */
  export class MissingCodecError extends Error {}

  /** Below this length, at most 128, a loop writes text faster than a call to the host. */
  export const SHORT_TEXT: number;

  /** For an error: the call by which users turn base64 into bytes here. */
  export const FROM_BASE64: string;

  /** As `strictUtf8`, for a range of bytes that have three more after them. */
  export function readUtf8(bytes: Uint8Array, start: number, end: number): string;

  export function accessText(buffer: ArrayBuffer): TextAccess;
  /** As `ascii`, for little-endian UTF-16. Only WebAssembly writes that, so a bundle with none leaves this out. */
  export function accessUtf16(buffer: ArrayBuffer): TextAccess["ascii"];
  /** As `ascii`, for up to 512 bytes of any value. Each becomes one character, which is right only if the byte is ASCII. */
  export function accessWindow(buffer: ArrayBuffer): TextAccess["ascii"];
}

/** It is apart from `#host` so that a bundle with no use for the kernel holds none, and imports no `.wasm` file. */
declare module "#host/kernel" {
  /** Throws where WebAssembly is absent or refused. */
  export function loadKernel(): WebAssembly.Module;
}

/** Whether the host generates code by default. It is apart from `#host` because the engines import that, and this imports them. */
declare module "#host/specializer" {
  export const chooseHostEngine: import("../engine/shared/engine").ChooseEngine | undefined;
  export const warmUp: import("../engine/shared/engine").WarmUp | undefined;
}

/** Written by scripts/build-kernel.js. */
declare module "@wiretable/kernel" {
  export const base64: string;
  export const byteText: string;
}

declare module "@wiretable/fingerprint" {
  export const fingerprint: number;
}

/** The scalar steps of compact code. Written by scripts/build-steps.js. */
declare module "@wiretable/steps" {}

/** Written by scripts/build-accessors.js. */
declare module "@wiretable/accessors" {
  export const stores: ((object: Record<string, unknown>, key: string, value: unknown) => void)[];
  /** Makes the step for its parts. The lists hold those of engine/shared/objects.ts and of engine/shared/walk.ts. */
  export type Copy<Part, Step> = (plan: object, ...parts: Part[]) => Step;
  /** Each returns a constructor of copies of `template`. */
  export const copiers: ((template: object) => new () => Record<string | symbol, unknown>)[];
  export const fillers: Copy<unknown, never>[];
  export const visitors: Copy<unknown, never>[];
}

/** The kernel as a file beside the bundle, which the host's own build turns into a module. */
declare module "*/kernel.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

declare module "*/kernel.wasm?module" {
  const module: WebAssembly.Module;
  export default module;
}
