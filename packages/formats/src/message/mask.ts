/** Field masks. mask-path.ts has the spelling of their paths. */

import { type Input, type LeanType, shapeOfType, variantOf } from "@wiretable/runtime";
import { fieldsIn, reject } from "@wiretable/runtime/codec";
import { wellKnownOf } from "@wiretable/runtime/descriptor";
import { CANONICAL, isMissing, type Message, putEntry, show } from "@wiretable/runtime/message";
import { childOf, type Field, type Table, tableOf } from "@wiretable/runtime/table";
import { copierOf } from "./copy";
import { comparing, sameField } from "./equals";
import { hasParts, nameInPath, resolvePath, type Step } from "./mask-path";
import { checkFieldKeys } from "./stray-keys";

/** Whether its fields count one by one. A well-known type is one value, in whichever form it is held. */
const isOpened = (field: Field): boolean => hasParts(field) && !wellKnownOf(field.descriptor.message);

function differences(table: Table, a: unknown, b: unknown, depth: number): string[] {
  if (depth < 0) reject();
  const [left, right] = [fieldsIn(table, a), fieldsIn(table, b)];
  return table.fields.flatMap((field) => {
    const [from, to] = [left[field.key], right[field.key]];
    const step = nameInPath(field);
    if (isOpened(field) && !isMissing(field, from) && !isMissing(field, to)) {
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

function own(holder: Message | undefined, key: string): Message | undefined {
  return holder && Object.hasOwn(holder, key) ? (holder[key] as Message) : undefined;
}

function set(target: Message, { key, rivals = [] }: Step, value: unknown): void {
  for (const rival of rivals) delete target[rival];
  putEntry(target, key, value);
}

/** Both messages have only the fields that are set. A message or a map on the path is made only if `source` has it. */
function copyPath(target: Message, source: Message | undefined, [step, ...rest]: Step[]): void {
  const given = own(source, step.key);
  const value = rest.length ? (own(target, step.key) ?? (given && {})) : given;
  if (value === undefined) {
    delete target[step.key];
    return;
  }
  set(target, step, value);
  if (rest.length) copyPath(value, given, rest);
}

/** The mask that AIP-134 implies when there is none: each field that `source` sets, at any depth. */
function copySetFields({ fields }: Table, target: Message, source: Message): void {
  for (const field of fields) {
    const { key, oneof } = field;
    const given = own(source, key);
    if (given === undefined) continue;
    const kept = isOpened(field) && own(target, key);
    if (kept) copySetFields(childOf(field), kept, given);
    else set(target, { key, rivals: oneof?.keys }, given);
  }
}

/**
 * Returns a new message: `target`, with the field at each path replaced by that of `source`, or cleared if `source`
 * does not set it. A list is replaced whole, and so is a map unless the path names a key.
 *
 * @param paths Field mask paths in `.proto` names, such as `"home.post_code"` or `"labels.env"`. A key with dots goes in
 * backticks. `"*"` replaces all. `undefined` stands for the fields that `source` sets, at any depth.
 * @throws A `SchemaError` with the code `"invalid-mask"` for a bad path; an `EncodeError` if either message holds a wrong
 * value; a `DecodeError` if the result lacks a `required` field.
 */
export function applyMask<T>(
  type: LeanType<T>,
  target: Input<T>,
  source: Input<T>,
  paths: readonly string[] | undefined,
): T {
  if (paths !== undefined && !(Array.isArray(paths) && paths.every((path) => typeof path === "string"))) {
    throw new TypeError(`expected an array of paths, got ${show(paths)}`);
  }
  // The source of an update has only some fields, so only the result must have the required ones.
  const { descriptor, settings } = shapeOfType(type);
  const partial = variantOf(descriptor, settings, { allowPartial: true });
  const exact = variantOf(descriptor, settings, { ...CANONICAL, allowPartial: true, unknownFields: "keep" });
  const table = tableOf(descriptor, shapeOfType(exact).settings);
  const resolved = paths?.filter((path) => path !== "*").map((path) => resolvePath(table, path));
  const [result, update] = [target, source].map((message) => exact.decode(partial.encode(message as Message)));
  if (resolved) for (const steps of resolved) copyPath(result, update, steps);
  else copySetFields(table, result, update);
  return copierOf(type).decode(exact.encode(paths?.includes("*") ? update : result)) as T;
}
