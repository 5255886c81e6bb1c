/** Field masks: paths of `.proto` names joined by dots, in which an extension is `[full.name]`. */

import { type Input, type LeanType, SchemaError, shapeOfType, variantOf } from "@wiretable/runtime";
import { readable, reject } from "@wiretable/runtime/codec";
import { suggest, wellKnownOf } from "@wiretable/runtime/descriptor";
import { CANONICAL, isMissing, type Message, put, show } from "@wiretable/runtime/message";
import { childOf, type Field, type Table, tableOf } from "@wiretable/runtime/table";
import { copierOf } from "./copy";
import { comparing, sameField } from "./equals";
import { checkFieldKeys } from "./stray-keys";

const stepOf = ({ descriptor, key }: Field): string => (descriptor.extendee ? key : descriptor.name);

/** A path may go on into a single message, but not into a list or a map. */
const hasParts = ({ descriptor, repeated }: Field): boolean => !!descriptor.message && !repeated;

function differences(table: Table, a: unknown, b: unknown, depth: number): string[] {
  if (depth < 0) reject();
  const [left, right] = [readable(table, a), readable(table, b)];
  return table.fields.flatMap((field) => {
    const [from, to] = [left[field.key], right[field.key]];
    const step = stepOf(field);
    // A well-known type is one value, in whichever form it is held.
    if (hasParts(field) && !wellKnownOf(field.descriptor.message) && !isMissing(field, from) && !isMissing(field, to)) {
      return differences(childOf(field), from, to, depth - 1).map((path) => `${step}.${path}`);
    }
    if (sameField(field, from, to, depth, false)) return [];
    checkFieldKeys(field, from, depth);
    checkFieldKeys(field, to, depth);
    return step;
  });
}

/**
 * Returns the field mask paths at which two messages differ, in `.proto` names, such as `["home.post_code"]`. A list, a
 * map and a well-known type are each one path, and an extension is `[full.name]`. Unknown fields add no path, at any
 * depth.
 *
 * @throws An `EncodeError` for a key that is no field, or if it meets a wrong value. It does not check every value.
 */
export function diff<T>(type: LeanType<T>, a: Input<T>, b: Input<T>): string[] {
  return comparing(type, a, b, differences);
}

/** The dots that are not inside brackets. */
const SEPARATOR = /\.(?![\w.]{0,1000}\])/;

/** The fields that a path goes through. */
function resolve(root: Table, owner: string, path: string): Field[] {
  const fields: Field[] = [];
  for (const step of path.split(SEPARATOR, root.settings.maxDepth + 2)) {
    const last = fields.at(-1);
    const refuse = (problem: string): never => {
      throw new SchemaError(`field mask path ${show(path)}: ${problem}`);
    };
    if (last && !hasParts(last)) refuse(`"${stepOf(last)}" is not a single message, so the path must end there`);
    if (fields.length > root.settings.maxDepth) refuse("it is longer than maxDepth");
    const candidates = (last ? childOf(last) : root).fields;
    const name = last?.descriptor.message?.fullName ?? owner;
    fields.push(
      candidates.find((field) => stepOf(field) === step) ??
        refuse(`${name} has no field ${show(step)}${suggest(step, candidates.map(stepOf))}`),
    );
  }
  return fields;
}

function own(message: Message | undefined, { key }: Field): Message | undefined {
  return message && Object.hasOwn(message, key) ? (message[key] as Message) : undefined;
}

/** Both messages have only the fields that are set. A message on the path is made only if `source` has it. */
function copyPath(target: Message, source: Message | undefined, [field, ...rest]: Field[]): void {
  const given = own(source, field);
  const value = rest.length ? (own(target, field) ?? (given && {})) : given;
  if (value === undefined) {
    delete target[field.key];
    return;
  }
  for (const key of field.oneof?.keys ?? []) delete target[key];
  put(target, field.key, value);
  if (rest.length) copyPath(value, given, rest);
}

/**
 * Returns a new message: `target`, with the field at each path replaced by that of `source`, or cleared if `source`
 * does not set it. A list or a map is replaced whole.
 *
 * @param paths Field mask paths in `.proto` names, such as `"home.post_code"`.
 * @throws A `SchemaError` if a path names no field; an `EncodeError` if either message holds a wrong value; a
 * `DecodeError` if the result lacks a `required` field.
 */
export function applyMask<T>(type: LeanType<T>, target: Input<T>, source: Input<T>, paths: readonly string[]): T {
  if (!Array.isArray(paths) || !paths.every((path) => typeof path === "string")) {
    throw new TypeError(`expected an array of paths, got ${show(paths)}`);
  }
  // The source of an update has only some fields, so only the result must have the required ones.
  const { descriptor, settings } = shapeOfType(type);
  const partial = variantOf(descriptor, settings, { allowPartial: true });
  const exact = variantOf(descriptor, settings, { ...CANONICAL, allowPartial: true, unknownFields: "keep" });
  const table = tableOf(descriptor, shapeOfType(exact).settings);
  const resolved = paths.map((path) => resolve(table, descriptor.fullName, path));
  const [result, update] = [target, source].map((message) => exact.decode(partial.encode(message as Message)));
  for (const fields of resolved) copyPath(result, update, fields);
  return copierOf(type).decode(exact.encode(result)) as T;
}
