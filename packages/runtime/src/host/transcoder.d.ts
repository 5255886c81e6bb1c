/** The second module, behind `wiretable/transcode`. It is apart from `#host` so that other bundles leave it out. */
declare module "#host/transcoder" {
  /** Throws where WebAssembly is absent or refused. */
  export function loadTranscoder(): WebAssembly.Module;
}

/** Written by scripts/build-kernel.js. */
declare module "@wiretable/transcoder" {
  export const byteText: string;
}

declare module "*/transcoder.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

declare module "*/transcoder.wasm?module" {
  const module: WebAssembly.Module;
  export default module;
}
