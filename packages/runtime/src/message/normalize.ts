/**
 * The slow, wordy walk over a value. It serves `create` and `verify`, and finds the path and the sentence after an
 * engine has refused a value.
 */

import { is64Bit } from "../descriptor/kinds";
import { WellKnown } from "../descriptor/special-types";
import { classOf, isBytes } from "../wire/bytes";
import type { MessageForm, ScalarForm } from "./form";
import { elementsOf, entriesOf, type Message } from "./object";
import { type Chosen, choose } from "./oneof";
import { isMissing, type Property } from "./property";
import { childShapeOf, type Shape } from "./shape";
import { MISSING_REQUIRED, REDACTED, show, stepTo, subscript, withArticle } from "./show";
import { strayKeysOf, strayProblem } from "./stray-keys";
import { isDate, isOtherDate, OTHER_DATE, VALID_TIME } from "./timestamp";
import { unknownFields } from "./unknown";

type ProblemCode = "invalid-value" | "oneof-conflict" | "missing-required" | "unknown-field" | "max-depth";

/** Must throw on `"max-depth"`: the value may be cyclic. A problem that is slow to word comes as a function. */
export type Report = (code: ProblemCode, path: string, problem: string | (() => string)) => void;

/** Makes the decoded form of each value, from the inside out. With one, `report` must throw at a wrong value. */
export interface Builder {
  /** For a scalar in its canonical form, or a whole message. */
  present(form: MessageForm & Partial<ScalarForm>, value: unknown, path: string, isSecret: boolean): unknown;
  /** `values` has the fields that are given. A map is still a list of its entries. */
  assemble(shape: Shape, values: [Property, unknown][], unknown: unknown): Message;
}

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

/** Reports each problem of a value. With `build`, it returns the value as a whole message in its decoded form. */
export function normalize(root: Shape, rootValue: unknown, report: Report, build?: Builder): unknown {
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
    const { toMessage, expected, isBare } = form;
    const given = toMessage ? toMessage(value) : value;
    if (expected && given === undefined) return mismatch(path, expected, value);
    const message = visitMessage(shape, given, path, depth, isBare);
    return build?.present(form, message, path, isSecret);
  }

  function visitValue(property: Property, value: unknown, path: string, depth: number): unknown {
    const { descriptor, coerce } = property;
    if (descriptor.message) return visitNested(childShapeOf(property), property, value, path, depth - 1);
    const canonical = coerce(value);
    if (canonical === undefined) return mismatch(path, expectation(property, value), value);
    return build?.present(property, canonical, path, isSecret);
  }

  function visitField(property: Property, value: unknown, path: string, depth: number): unknown {
    if (!property.repeated) return visitValue(property, value, path, depth);
    if (!property.map) {
      const elements = elementsOf(value) ?? mismatch(path, "an array", value) ?? [];
      return Array.from(elements, (element, index) => visitValue(property, element, `${path}[${index}]`, depth));
    }
    const [keyProperty, valueProperty] = childShapeOf(property).properties;
    const given = entriesOf(value) ?? mismatch(path, "an object or a Map", value) ?? [];
    return given.map(([key, element]) => {
      const entryPath = path + (isSecret ? REDACTED : subscript(key));
      checkDepth(entryPath, depth - 1);
      return [
        keyProperty.coerce(key) ?? mismatch(entryPath, `${withArticle(keyProperty.descriptor.kind)} key`, key),
        visitValue(valueProperty, element, entryPath, depth - 1),
      ];
    });
  }

  function visitMessage(shape: Shape, value: unknown, path: string, depth: number, isBare?: boolean): unknown {
    const { properties, fieldsOf, admits } = shape;
    checkDepth(path, depth);
    const fields = fieldsOf(value);
    if (!fields || admits?.(value as Message) === false) {
      const [step, problem] = shape.findUnpicked?.(value) ?? ["", notAMessage(shape, value, showSafely(value))];
      return report("invalid-value", path + step, problem);
    }
    // These come first, since a misspelt key is also why a required field is missing.
    for (const key of strayKeysOf(shape, value as Message)) {
      report("unknown-field", path + stepTo(key), () => strayProblem(shape, key));
    }

    const values: [Property, unknown][] = [];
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
      values.push([property, visitField(property, given, fieldPath, depth)]);
      isSecret = wasSecret;
    }

    const unknown = fields[unknownFields];
    if (unknown !== undefined && unknown !== null && !isBytes(unknown))
      mismatch(path, "unknown fields as a Uint8Array", unknown);
    return build?.assemble(shape, values, unknown);
  }

  return visitNested(root, root.outermostForm, rootValue, root.descriptor.fullName, root.settings.maxDepth);
}
