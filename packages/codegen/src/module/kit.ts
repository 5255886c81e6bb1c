/** Which kit each type of a module names: the smallest that serves its options and its fields. */

import { type MessageOutline, settle } from "@wiretable/runtime";
import { type FieldOutline, WellKnown, wellKnownOf } from "@wiretable/runtime/descriptor";
import { haveSameShape, type Settings } from "@wiretable/runtime/message";

/** JSON and text read the content of an `Any` with the kit of the message around it, and that may be of any type. */
const NOT_LEAST = [WellKnown.Any, WellKnown.Struct, WellKnown.Value, WellKnown.ListValue];

function needsPlainKit(field: FieldOutline): boolean {
  const isLenient = field.kind === "string" && !field.validatesUtf8;
  return field.required || isLenient || field.enum?.fullName === "google.protobuf.NullValue";
}

/** Of the types that `messages` reach, those that need more than the least kit. A type's kit serves all that it holds. */
function needingPlainKit(messages: readonly MessageOutline[]): Set<MessageOutline> {
  const holders = new Map(messages.map((type): [MessageOutline, MessageOutline[]] => [type, []]));
  const needing = new Set<MessageOutline>();
  // Both loops also meet the types that they add.
  for (const type of holders.keys()) {
    const fields = [...type.fields, ...type.extendedBy];
    if (type.messageSet || NOT_LEAST.includes(wellKnownOf(type)) || fields.some(needsPlainKit)) needing.add(type);
    for (const { message } of fields) {
      if (message && !holders.has(message)) holders.set(message, []);
      if (message) holders.get(message)?.push(type);
    }
  }
  for (const type of needing) for (const holder of holders.get(type) ?? []) needing.add(holder);
  return needing;
}

/** Returns the name of the kit for each of `messages`, and for none of them the smallest that `settings` allow. */
export function kitChooser(messages: readonly MessageOutline[], settings: Settings): (type?: MessageOutline) => string {
  if (settings.engine === "wasm") return () => "kernelKit";
  const { keepCase, defaults, unknownFields, unknownKeys, strings, allowPartial } = settings;
  const plain = settle({ keepCase, defaults, unknownFields, unknownKeys, strings, allowPartial });
  if (!haveSameShape(settings, plain)) return () => "standardKit";
  const needing = needingPlainKit(messages);
  return (type) => (type && needing.has(type) ? "plainKit" : "leastKit");
}

/** The constant of a module that holds its settings with this kit. */
export const settingsName = (kit: string): string => `$settings$${kit}`;
