/**
 * Declares `transcode()`, for a route that has imported `parse` and `binaryToJson`. The result is the same without the
 * transcoder's module, so it also reports whether that was started.
 */
export const TRANSCODE = `const Note = parse('syntax = "proto3"; message Note { string text = 1; }').message("Note");
  let isStarted = false;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, args) {
    const instance = new Instance(...args);
    isStarted ||= "toJson" in instance.exports;
    return instance;
  } });
  const transcode = () => ({ json: binaryToJson(Note, Uint8Array.of(10, 2, 0xc3, 0xa9)), isStarted });`;
