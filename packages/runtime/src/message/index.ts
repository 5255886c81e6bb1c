/** `@wiretable/runtime/message`: what a value looks like in JavaScript. */

export { indexEnum, SCALARS, toInt64 } from "./coerce";
export type { Admits, Coerce, DecodeContent, Forms, InputForm, MessageForm, NamedField, ScalarForm } from "./form";
export type { Charge, Frame } from "./frame";
export type { Facts, Inherited } from "./input";
export { notJsonForm } from "./json-form";
export { inKeyOrder } from "./key-order";
export { memoize } from "./memoize";
export {
  defineOwn,
  elementsOf,
  entriesOf,
  fieldsOf,
  inheritedKeys,
  intern,
  isPlain,
  type Message,
  put,
  putEntry,
} from "./object";
export { type Chosen, choose } from "./oneof";
export { checkOptionNames } from "./option-rules";
export { decodeDefault, emptyValue, isMissing, isZero, type Property, toTyped } from "./property";
export {
  CANONICAL,
  haveSameShape,
  MAX_INT32,
  type RunningOptions,
  type Settings,
  typingDifference,
  vary,
} from "./settings";
export { type Shape, shapeOf } from "./shape";
export {
  MISSING_REQUIRED,
  quote,
  REDACTED,
  show,
  stepTo,
  subscript,
  unsafeInteger,
  wayToBytes,
  withArticle,
} from "./show";
export { dateOfTime, isDate, isTimestamp, Nanos, type Time, timeOfDate } from "./timestamp";
