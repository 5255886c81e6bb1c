/**
 * The slow, wordy walk over a value. It serves `create` and `verify`, and finds the path and the sentence after an
 * engine has refused a value.
 */

import type { MessageDescriptor, OneofDescriptor } from "../descriptor/model";
import { isBytes } from "../wire/bytes";
import { elementsOf, entriesOf, fieldsOf, type Message, put, putEntry } from "./object";
import { emptyValue, isZero, type Property, type Shape, shapeOf, toTyped } from "./shape";
import { show, subscript, withArticle } from "./show";
import { unknownFields } from "./unknown";

export type ProblemCode =
  | "invalid-value"
  | "oneof-conflict"
  | "missing-required"
  | "unknown-field"
  | "unsafe-integer"
  | "max-depth";

/** Must throw on `"max-depth"`: the value may be cyclic. */
export type Report = (code: ProblemCode, path: string, problem: string) => void;

/** Gives `value` as a whole message in its decoded form, and reports each problem on the way. */
export function normalize(root: Shape, rootValue: unknown, report: Report): Message {
  const { settings } = root;

  function mismatch(path: string, expected: string, value: unknown): undefined {
    report("invalid-value", path, `expected ${expected}, got ${show(value)}`);
  }

  function checkDepth(path: string, depth: number): void {
    if (depth < 0) report("max-depth", path, "nested deeper than maxDepth, or cyclic");
  }

  function visitValue(property: Property, value: unknown, path: string, depth: number): unknown {
    const { field, coerce, present } = property;
    if (field.message) return visitMessage(shapeOf(field.message, property.settings), value, path, depth - 1);
    const canonical = coerce(value);
    if (canonical === undefined) {
      const mayBeRounded = field.kind.endsWith("64") && Number.isInteger(value) && !Number.isSafeInteger(value);
      const noun = field.kind === "bytes" ? "Uint8Array" : mayBeRounded ? "bigint or a safe integer" : field.kind;
      return mismatch(path, field.enum ? `a value of ${field.enum.fullName}` : withArticle(noun), value);
    }
    const result = present ? present(canonical) : canonical;
    if (present && typeof result === "bigint") {
      report("unsafe-integer", path, `${result} is too large for int64: "number"`);
    }
    return result;
  }

  function visitField(property: Property, value: unknown, path: string, depth: number): unknown {
    const { field } = property;
    if (!field.repeated) return visitValue(property, value, path, depth);
    if (!field.map) {
      const elements = elementsOf(value) ?? mismatch(path, "an array", value) ?? [];
      const list = Array.from(elements, (element, index) => visitValue(property, element, `${path}[${index}]`, depth));
      return property.typed && !list.includes(undefined) ? toTyped(property, list) : list;
    }
    const [keyProperty, valueProperty] = shapeOf(field.message as MessageDescriptor, property.settings).properties;
    const map: Message = {};
    for (const [key, element] of entriesOf(value) ?? mismatch(path, "an object or a Map", value) ?? []) {
      const entryPath = path + subscript(key);
      checkDepth(entryPath, depth - 1);
      const name = keyProperty.coerce(key) ?? mismatch(entryPath, `${withArticle(keyProperty.field.kind)} key`, key);
      putEntry(map, name ?? "", visitValue(valueProperty, element, entryPath, depth - 1));
    }
    return map;
  }

  function visitMessage({ properties, keys }: Shape, value: unknown, path: string, depth: number): Message {
    checkDepth(path, depth);
    const message: Message = {};
    const fields = fieldsOf(value, keys) ?? mismatch(path, "a message object", value);
    if (!fields) return message;

    for (const property of properties) if (property.always) put(message, property.key, emptyValue(property));
    const chosen = new Map<OneofDescriptor, string>();
    for (const property of properties) {
      const { field, key } = property;
      const fieldPath = `${path}.${key}`;
      const given = fields[key];
      if (given === undefined || given === null) {
        if (field.required && !settings.allowPartial)
          report("missing-required", fieldPath, "required field is not set");
        continue;
      }
      if (field.oneof) {
        const rival = chosen.get(field.oneof);
        if (rival) report("oneof-conflict", fieldPath, `oneof "${field.oneof.name}" already holds "${rival}"`);
        else chosen.set(field.oneof, key);
      }
      const result = visitField(property, given, fieldPath, depth);
      const isEmpty = (): boolean =>
        field.repeated ? !Object.keys(result as object).length : property.implicit && isZero(property, result);
      if (property.always || (result !== undefined && !isEmpty())) put(message, key, result);
    }

    for (const key of Object.keys(value as Message)) {
      if (!Object.hasOwn(message, key) && !keys.includes(key))
        report("unknown-field", `${path}.${key}`, "no such field");
    }
    const unknown = fields[unknownFields];
    if (isBytes(unknown)) message[unknownFields] = unknown;
    else if (unknown !== undefined && unknown !== null) mismatch(path, "unknown fields as a Uint8Array", unknown);
    return message;
  }

  return visitMessage(root, rootValue, root.descriptor.fullName, settings.maxDepth);
}
