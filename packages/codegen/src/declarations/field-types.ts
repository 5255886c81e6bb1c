/** The TypeScript type of a field's value. */

import type { FieldDescriptor, MessageDescriptor } from "@wiretable/runtime";
import { is64Bit, WellKnown, wellKnownOf } from "@wiretable/runtime/descriptor";
import { shapeOf } from "@wiretable/runtime/message";
import { type Context, globalName, use } from "./context";

type ElementType = (field: FieldDescriptor, context: Context) => string | undefined;

function isHeldAsMessage(type: MessageDescriptor, { settings }: Context): boolean {
  return !wellKnownOf(type) || !shapeOf(type, settings).forms.heldFormOf(type);
}

/** What a field holds for a message of `type`, if that is not the message. */
export function heldType(type: MessageDescriptor, context: Context): string | undefined {
  if (isHeldAsMessage(type, context)) return undefined;
  const kind = wellKnownOf(type);
  if (kind === WellKnown.Timestamp) return globalName("Date", context);
  return kind === WellKnown.Value ? use("$Json", context) : fieldType(type.fields[0], decodedElement, context);
}

/**
 * Decoded bytes have an `ArrayBuffer`, as `Blob` and `fetch` ask, but a field may be given any `Uint8Array`. Only `any` lets
 * both compile. A view has the buffer of the input, which may be a shared one.
 */
function bytesType(context: Context): string {
  const { bytes } = context.settings;
  if (bytes === "base64") return "string";
  return globalName("Uint8Array", context) + (bytes === "view" ? "" : "<any>");
}

export function decodedElement(field: FieldDescriptor, context: Context): string {
  const { kind } = field;
  const type = field.message ?? field.enum;
  if (type) return (field.message && heldType(field.message, context)) ?? (context.names.get(type) as string);
  if (kind === "bytes") return bytesType(context);
  if (is64Bit(kind)) return context.settings.int64;
  if (kind === "string") return "string";
  return kind === "bool" ? "boolean" : "number";
}

/** What `Input` needs to be told of an element, where the decoded type does not show all that `encode` takes. */
export function acceptedElement(
  { kind, message, enum: enumType }: FieldDescriptor,
  context: Context,
): string | undefined {
  const { names, settings } = context;
  if (enumType) return `${use("$Enum", context)}<${names.get(enumType)}, ${names.get(enumType)}$Values>`;
  if (message) {
    const wellKnown = wellKnownOf(message);
    if (wellKnown === WellKnown.Timestamp) return `(${names.get(message)} | ${globalName("Date", context)})`;
    const isBare = wellKnown === WellKnown.Wrapper && !isHeldAsMessage(message, context);
    return isBare ? acceptedElement(message.fields[0], context) : undefined;
  }
  if (kind === "bytes" && settings.bytes === "base64") return `(string | ${globalName("Uint8Array", context)})`;
  return is64Bit(kind) && settings.int64 !== "bigint" ? "bigint" : undefined;
}

export function fieldType(field: FieldDescriptor, elementOf: ElementType, context: Context): string | undefined {
  const element = elementOf(field.map ? (field.message as MessageDescriptor).fields[1] : field, context);
  return element && (field.map ? `{ [key: string]: ${element} }` : field.repeated ? `${element}[]` : element);
}
