/**
 * The slow, wordy walk over a value. It serves `create` and `verify`, and finds the path and the sentence after an
 * engine has refused a value.
 */

import { is64Bit } from "../descriptor/kinds";
import { WellKnown } from "../descriptor/special-types";
import { classOf, isBytes, renewEmptyBytes } from "../wire/bytes";
import type { MessageForm } from "./form";
import { elementsOf, entriesOf, type Message, put, putEntry } from "./object";
import { type Chosen, choose } from "./oneof";
import { emptyValue, isMissing, isZero, type Property, toTyped } from "./property";
import { childShapeOf, type Shape } from "./shape";
import { MISSING_REQUIRED, REDACTED, show, stepTo, subscript, unsafeInteger, withArticle } from "./show";
import { strayKeysOf, strayProblem } from "./stray-keys";
import { isDate, isOtherDate, OTHER_DATE, VALID_TIME } from "./timestamp";
import { unknownFields } from "./unknown";

export type ProblemCode =
  | "invalid-value"
  | "oneof-conflict"
  | "missing-required"
  | "unknown-field"
  /** It can be encoded, but has no decoded form. */
  | "unfit"
  | "max-depth";

/** Must throw on `"max-depth"`: the value may be cyclic. A problem that is slow to word comes as a function. */
export type Report = (code: ProblemCode, path: string, problem: string | (() => string)) => void;

/** What a scalar field takes, for an error about `value`. */
function expectation({ descriptor: { kind, enum: enumType }, fromCanonical }: Property, value: unknown): string {
  if (enumType) return `a value of ${enumType.fullName}`;
  if (kind === "bytes") return fromCanonical ? "base64 text or a Uint8Array" : "a Uint8Array";
  const mayBeRounded = is64Bit(kind) && Number.isInteger(value) && !Number.isSafeInteger(value);
  return mayBeRounded ? "a bigint or a safe integer" : withArticle(kind);
}

/** Why `value`, which is shown as `shown`, is no message of the shape. */
function notAMessage({ descriptor, wellKnown, admits, forms }: Shape, value: unknown, shown: string): string {
  if (wellKnown === WellKnown.Timestamp && isDate(value)) return `expected ${VALID_TIME}, got ${shown}`;
  if (admits) return `expected the fields of a ${descriptor.fullName}, got ${shown}; ${forms.remedyFor?.(wellKnown)}`;
  return `expected a message object, got ${shown}${isOtherDate(value) ? OTHER_DATE : ""}`;
}

/** Returns `value` as a whole message in its decoded form, and reports each problem on the way. */
export function normalize(root: Shape, rootValue: unknown, report: Report): Message {
  /** The walk is inside a field that is `redacted`. */
  let isSecret = false;
  const showSafely = (value: unknown): string => (isSecret ? withArticle(classOf(value)) : show(value));

  function mismatch(path: string, expected: string, value: unknown): undefined {
    report("invalid-value", path, `expected ${expected}, got ${showSafely(value)}`);
  }

  function checkDepth(path: string, depth: number): void {
    if (depth < 0) report("max-depth", path, "nested deeper than maxDepth, or cyclic");
  }

  function visitNested(shape: Shape, form: MessageForm, value: unknown, path: string, depth: number): unknown {
    const { toMessage, fromMessage, expected, isBare } = form;
    const given = toMessage ? toMessage(value) : value;
    if (expected && given === undefined) return mismatch(path, expected, value);
    const message = visitMessage(shape, given, path, depth, isBare);
    const result = fromMessage ? fromMessage(message) : message;
    if (result === undefined) report("unfit", path, `expected ${expected}`);
    return result;
  }

  function visitValue(property: Property, value: unknown, path: string, depth: number): unknown {
    const { descriptor, coerce, fromCanonical } = property;
    if (descriptor.message) return visitNested(childShapeOf(property), property, value, path, depth - 1);
    const canonical = coerce(value);
    if (canonical === undefined) return mismatch(path, expectation(property, value), value);
    const result = fromCanonical ? fromCanonical(canonical as never) : canonical;
    if (result === undefined) report("unfit", path, unsafeInteger(isSecret ? REDACTED : canonical));
    return result;
  }

  function visitField(property: Property, value: unknown, path: string, depth: number): unknown {
    if (!property.repeated) return visitValue(property, value, path, depth);
    if (!property.map) {
      const elements = elementsOf(value) ?? mismatch(path, "an array", value) ?? [];
      const list = Array.from(elements, (element, index) => visitValue(property, element, `${path}[${index}]`, depth));
      return property.typed && !list.includes(undefined) ? toTyped(property, list) : list;
    }
    const [keyProperty, valueProperty] = childShapeOf(property).properties;
    const map: Message = {};
    for (const [key, element] of entriesOf(value) ?? mismatch(path, "an object or a Map", value) ?? []) {
      const entryPath = path + (isSecret ? REDACTED : subscript(key));
      checkDepth(entryPath, depth - 1);
      const name =
        keyProperty.coerce(key) ?? mismatch(entryPath, `${withArticle(keyProperty.descriptor.kind)} key`, key);
      putEntry(map, name ?? "", visitValue(valueProperty, element, entryPath, depth - 1));
    }
    return map;
  }

  function visitMessage(shape: Shape, value: unknown, path: string, depth: number, isBare?: boolean): Message {
    const { properties, fieldsOf, admits } = shape;
    checkDepth(path, depth);
    const message: Message = {};
    const fields = fieldsOf(value);
    if (!fields || admits?.(value as Message) === false) {
      report("invalid-value", path, notAMessage(shape, value, showSafely(value)));
      return message;
    }
    // These come first, since a misspelt key is also why a required field is missing.
    for (const key of strayKeysOf(shape, value as Message)) {
      report("unknown-field", path + stepTo(key), () => strayProblem(shape, key));
    }

    for (const property of properties) if (property.always) put(message, property.key, emptyValue(property));
    let chosen: Chosen;
    for (const property of properties) {
      const { key } = property;
      const fieldPath = isBare ? path : `${path}.${key}`;
      const given = fields[key];
      if (isMissing(property, given)) {
        if (property.required) report("missing-required", fieldPath, MISSING_REQUIRED);
        continue;
      }
      if (property.oneof) chosen = choose(chosen, property, (problem) => report("oneof-conflict", fieldPath, problem));
      const wasSecret = isSecret;
      isSecret ||= property.redacted;
      const result = visitField(property, given, fieldPath, depth);
      isSecret = wasSecret;
      const isEmpty = (): boolean =>
        property.repeated ? !Object.keys(result as object).length : property.implicit && isZero(property, result);
      if (property.always || (result !== undefined && !isEmpty())) put(message, key, result);
    }

    const unknown = fields[unknownFields];
    if (isBytes(unknown)) message[unknownFields] = unknown;
    else if (unknown !== undefined && unknown !== null) mismatch(path, "unknown fields as a Uint8Array", unknown);
    return message;
  }

  renewEmptyBytes();
  return visitNested(root, root.outermostForm, rootValue, root.descriptor.fullName, root.settings.maxDepth) as Message;
}
