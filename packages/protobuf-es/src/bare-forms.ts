/** The types that a field holds as something other than a message: a wrapper as its value, and a `Struct` as JSON. */

import { isPlain, type Message, type MessageForm } from "@wiretable/runtime/message";
import { Held, type TypeOutline } from "./outlines";

const WRAPPER: MessageForm = {
  expected: "a value",
  isBare: true,
  toMessage: (value) => ({ value }),
  fromMessage: ({ value }) => value,
};

/** Any object stands for its own enumerable properties. */
const STRUCT: MessageForm = {
  expected: "a JSON object",
  isBare: true,
  toMessage(value) {
    if (isPlain(value)) return { fields: value };
    return typeof value === "object" && value && !Array.isArray(value) ? { fields: { ...value } } : undefined;
  },
  fromMessage: ({ fields }) => fields,
};

const LIST_VALUE: MessageForm = {
  expected: "an array",
  isBare: true,
  toMessage: (values) => ({ values }),
  fromMessage: ({ values }) => values,
};

/** What JSON lacks, such as `undefined`, is a `Value` with no member set. That is read as null. */
const VALUE: MessageForm = {
  expected: "a JSON value",
  isBare: true,
  holdsNull: true,
  toMessage(value): Message {
    const type = typeof value;
    const isList = Array.isArray(value);
    // With every key, all have one hidden class.
    return {
      nullValue: value === null ? 0 : undefined,
      numberValue: type === "number" ? value : undefined,
      stringValue: type === "string" ? value : undefined,
      boolValue: type === "boolean" ? value : undefined,
      structValue: type === "object" && value && !isList ? value : undefined,
      listValue: isList ? value : undefined,
    };
  },
  fromMessage: ({ numberValue, stringValue, boolValue, structValue, listValue }) =>
    stringValue ?? numberValue ?? boolValue ?? structValue ?? listValue ?? null,
};

const JSON_FORMS: Record<string, MessageForm> = { Struct: STRUCT, ListValue: LIST_VALUE, Value: VALUE };

export function bareFormOf({ held, name }: TypeOutline): MessageForm | undefined {
  if (held === Held.AsJson) return JSON_FORMS[name];
  return held === Held.Unwrapped ? WRAPPER : undefined;
}
