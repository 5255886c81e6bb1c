/** `@wiretable/runtime/wire`: bytes, varints and text, with no schema. */

export { MaxSize, WireType } from "../abi/wire";
export { fromBase64, toBase64 } from "./base64";
export { classOf, copyBytes, copyInto, emptyBytes, isBytes, renewEmptyBytes, viewBytes } from "./bytes";
export { REPLACEMENT, wellFormed } from "./characters";
export { decodeEscaping, encodeEscaped, hasEscapes } from "./escaped-utf8";
export { likelyCause, TELLING_BYTES } from "./likely-cause";
export { copyToPool, copyWordsToPool } from "./pool";
export { Fault, Reader, scratch } from "./reader";
export { TextWriter } from "./text-writer";
export { lenientUtf8, strictUtf8, utf8Encoder } from "./utf8";
export { Writer } from "./writer";
