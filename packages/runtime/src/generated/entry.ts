/** All that a generated module calls. Each is an export of its own, so that a bundle has only those that its types use. */

export * from "@wiretable/steps";
export { leastKit, plainKit, standardKit, valueKit } from "../codec/kit";
export { add, decodeEntry, decodeGroup, decodeMessage, nextField, skip } from "../engine/compact/decode";
export {
  alone,
  arranged,
  close,
  converted,
  eachConverted,
  encodeGroup,
  encodeItem,
  encodeList,
  encodeMap,
  encodeMessage,
  encodeUnknown,
  numbered,
  open,
} from "../engine/compact/encode";
export { decline, reject } from "../engine/shared/signals";
export { put } from "../message/object";
export { cutCopy } from "../message/plain-forms";
export { toTyped } from "../message/property";
export { leanType, wholeType } from "../message-type";
export { serviceOf } from "../service/method";
export { emptyBytes } from "../wire/bytes";
export { moduleEnum } from "./enum";
export { ModuleMessage, onCompactCode, onKernel } from "./message";
export { kernelKit, moduleSettings } from "./module";
export { moduleSchema } from "./schema";
