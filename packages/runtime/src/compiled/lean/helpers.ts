/** All that a lean module calls. Each is an export of its own, so that a bundle has only those that its types use. */

export { checkKeyCount, readable, reading } from "../../engine/shared/reading";
export { decline, reject } from "../../engine/shared/signals";
export { halves, int64, SMALL_BIGINTS, uint64 } from "../../engine/specialize/one-pass/halves";
export {
  countVarints,
  input,
  readBytes,
  readLength,
  readVarint,
  readVarint64,
  skipField,
} from "../../engine/specialize/one-pass/input";
export { readKey } from "../../engine/specialize/one-pass/keys";
export {
  output,
  overflow,
  writeBytes,
  writeLenientString,
  writeString,
  writeUnknown,
  writeVarint,
  writeVarint64,
} from "../../engine/specialize/one-pass/output";
export { readOwnString, readString } from "../../engine/specialize/one-pass/strings";
export { joinUnknown, keepUnknown } from "../../engine/specialize/one-pass/unknown";
export { elementsOf, entriesOf, isPlain, put, putEntry } from "../../message/object";
export { emptyValue, isZero, newTyped, toTyped } from "../../message/property";
export { unknownFields } from "../../message/unknown";
export { compiledService } from "../../service/method";
export { blankOf } from "../../table/blank";
export { childOf } from "../../table/lower";
export { extras } from "./extras";
export { leanEnum } from "./table";
export { decoderOf, encoderOf, leanType } from "./type";
