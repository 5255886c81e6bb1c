/** What differs between hosts. The import conditions in package.json choose the file of this folder that supplies it. */
declare module "#host" {
  /** Moves text in and out of one buffer, by byte offsets. */
  export interface TextAccess {
    ascii(start: number, end: number): string;
    utf16(start: number, end: number): string;
    /** Writes UTF-8, and gives the number of bytes. The caller has left room for three a unit. */
    write(text: string, start: number): number;
  }

  /** Generates code for each type. Undefined where that is not done unasked, so that bundles hold no `eval`. */
  export const evaluator: import("../engine/specialize/factory").Evaluator | undefined;
  /** Throws where WebAssembly is absent or refused. */
  export function loadKernel(): WebAssembly.Module;
  export function accessText(buffer: ArrayBuffer): TextAccess;
}

/** Written by scripts/build-kernel.js. */
declare module "@wiretable/kernel" {
  export const base64: string;
}

declare module "@wiretable/fingerprint" {
  export const fingerprint: number;
  /** Of all the sources that the code in a compiled module may depend on. */
  export const codeFingerprint: string;
}

/** Written by scripts/build-sites.js. */
declare module "@wiretable/sites" {
  export const stores: ((object: Record<string, unknown>, key: string, value: unknown) => void)[];
  /** Makes the step for its parts. The lists hold those of engine/shared/objects.ts and of engine/shared/walk.ts. */
  export type Copy<Part, Step> = (...parts: Part[]) => Step;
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
