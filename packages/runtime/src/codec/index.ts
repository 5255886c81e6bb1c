/** `@wiretable/runtime/codec`: codecs, and the parts of the engines that the formats share. */

export { createPlan, type Plan, warm } from "../engine/shared/accessors";
export { blankOf } from "../engine/shared/blank";
export type { Engine, Output } from "../engine/shared/engine";
export { fieldsIn } from "../engine/shared/quick-reading";
export { isStackOverflow, REJECTED, reject } from "../engine/shared/signals";
export { canonicalOf, isCanonicalZero } from "../engine/shared/walk";
export { growBy, holdWeakly, instanceOf, KEPT_BYTES } from "../engine/wasm/instances";
export { type Codec, codecOf, toBytes } from "./codec";
export { explainDecode, explainEncode } from "./explain";
