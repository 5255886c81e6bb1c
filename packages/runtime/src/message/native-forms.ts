/** The well-known types as JavaScript's own values: the options `wellKnown: "native"` and `timestamps: "date"`. */

import type { MessageOutline } from "../descriptor/outline";
import { WellKnown, wellKnownOf } from "../descriptor/special-types";
import { classOf } from "../wire/bytes";
import { scratch } from "../wire/reader";
import type { Forms, MessageForm } from "./form";
import { entriesOf, isPlain, type Message } from "./object";
import { decodeDefault } from "./property";
import type { Settings } from "./settings";
import { dateOfTime, timeOfDate, VALID_TIME } from "./timestamp";

/** For any form of a 64-bit integer. Taking the halves of a `bigint` from memory costs a fraction of `Number(value)`. */
function toNumber(value: unknown): number {
  if (typeof value !== "bigint") return Number(value);
  scratch.setBigInt64(0, value, true);
  return scratch.getInt32(4, true) * 2 ** 32 + scratch.getUint32(0, true);
}

const DATE: MessageForm = {
  expected: VALID_TIME,
  // Only a shortcut: under any options, the shape of a `Timestamp` finds its fields in a `Date`.
  toMessage: (value) => (value instanceof Date ? timeOfDate(value) : value),
  fromMessage: ({ seconds = 0, nanos = 0 }) => dateOfTime({ seconds: toNumber(seconds), nanos: nanos as number }),
};

function hasUndefined(object: Message): boolean {
  for (const key in object) if (object[key] === undefined) return true;
  return false;
}

/** As `JSON.stringify` does, it leaves out an undefined member. What has a `toJSON` is refused, and not called. */
function toStruct(value: unknown): unknown {
  if (isPlain(value) && !hasUndefined(value)) return { fields: value };
  if (classOf(value) === "Object" && typeof (value as Message).toJSON === "function") return undefined;
  const entries = entriesOf(value);
  return entries && { fields: new Map(entries.filter(([, member]) => member !== undefined)) };
}

const STRUCT: MessageForm = {
  expected: "a JSON object",
  isBare: true,
  toMessage: toStruct,
  fromMessage: ({ fields = {} }) => fields,
};

const LIST_VALUE: MessageForm = {
  expected: "an array",
  isBare: true,
  toMessage: (values) => (Array.isArray(values) ? { values } : undefined),
  fromMessage: ({ values = [] }) => values,
};

const FIELD_MASK: MessageForm = {
  expected: "an array of paths",
  isBare: true,
  toMessage: (paths) => (Array.isArray(paths) ? { paths } : undefined),
  fromMessage: ({ paths = [] }) => paths,
};

function wrapperForm({ fields: [field] }: MessageOutline, forms: Forms): MessageForm {
  const form = forms.formOf(field);
  return {
    expected: "a value",
    isBare: true,
    toMessage: (value) => (value === undefined || value === null ? undefined : { value }),
    fromMessage: ({ value }) => value ?? decodeDefault(form),
  };
}

type ValueLiteral = (...members: unknown[]) => Message;

/** With every key, all `Value`s have one hidden class. With computed keys, a literal would take ten times as long. */
// biome-ignore format: a list of names reads best in few lines
const VALUE_LITERALS: ValueLiteral[] = [
  (nullValue, numberValue, stringValue, boolValue, structValue, listValue) =>
    ({ nullValue, numberValue, stringValue, boolValue, structValue, listValue }),
  (null_value, number_value, string_value, bool_value, struct_value, list_value) =>
    ({ null_value, number_value, string_value, bool_value, struct_value, list_value }),
];

/** A `Value` with no member set is read as null. */
function valueForm({ fields }: MessageOutline, forms: Forms): MessageForm | undefined {
  const keys = fields.map((field) => forms.keyOf(field));
  const [, numberKey, stringKey, boolKey, structKey, listKey] = keys;
  const literal = VALUE_LITERALS.find((make) => `${Object.keys(make())}` === `${keys}`);
  if (!literal) return undefined;
  const unset = undefined;
  return {
    expected: "a JSON value",
    isBare: true,
    holdsNull: true,
    toMessage(value) {
      if (typeof value === "string") return literal(unset, unset, value);
      if (typeof value === "number") return literal(unset, value);
      if (typeof value === "boolean") return literal(unset, unset, unset, value);
      if (typeof value !== "object") return undefined;
      if (value === null) return literal(0);
      return Array.isArray(value)
        ? literal(unset, unset, unset, unset, unset, value)
        : literal(unset, unset, unset, unset, value);
    },
    fromMessage: (message) =>
      message[stringKey] ?? message[numberKey] ?? message[boolKey] ?? message[structKey] ?? message[listKey] ?? null,
  };
}

/** The form in which a field holds a message of `type`, if that is not as a message. */
export function nativeFormOf(type: MessageOutline, settings: Settings, forms: Forms): MessageForm | undefined {
  const kind = wellKnownOf(type);
  if (kind === WellKnown.Timestamp) return settings.timestamps === "date" ? DATE : undefined;
  if (settings.wellKnown !== "native") return undefined;
  if (kind === WellKnown.Wrapper) return wrapperForm(type, forms);
  if (kind === WellKnown.Value) return valueForm(type, forms);
  if (kind === WellKnown.Struct) return STRUCT;
  if (kind === WellKnown.ListValue) return LIST_VALUE;
  return kind === WellKnown.FieldMask ? FIELD_MASK : undefined;
}
