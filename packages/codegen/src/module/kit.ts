/** Which kit each type of a module names: the smallest that serves its options and its fields. */

import { type MessageOutline, settle } from "@wiretable/runtime";
import { type FieldOutline, WellKnown, wellKnownOf } from "@wiretable/runtime/descriptor";
import { haveSameShape, type Settings } from "@wiretable/runtime/message";

const JSON_VALUES = [WellKnown.Struct, WellKnown.Value, WellKnown.ListValue];

const fieldsOf = (type: MessageOutline): FieldOutline[] => [...type.fields, ...type.extendedBy];

function needsValueKit(type: MessageOutline): boolean {
  const holdsNull = fieldsOf(type).some((field) => field.enum?.fullName === "google.protobuf.NullValue");
  return holdsNull || JSON_VALUES.includes(wellKnownOf(type));
}

/** JSON and text read the content of an `Any` with the kit of the message around it, and that may be of any type. */
function needsPlainKit(type: MessageOutline): boolean {
  const isProto2 = ({ required, kind, validatesUtf8 }: FieldOutline): boolean =>
    required || (kind === "string" && !validatesUtf8);
  return type.messageSet || wellKnownOf(type) === WellKnown.Any || fieldsOf(type).some(isProto2);
}

/** Of the types that `messages` reach, those that have a need or hold a type that has. A kit serves all that its type holds. */
function typesThat(
  needs: (type: MessageOutline) => boolean,
  messages: readonly MessageOutline[],
): Set<MessageOutline | undefined> {
  const holders = new Map(messages.map((type): [MessageOutline, MessageOutline[]] => [type, []]));
  const needing = new Set<MessageOutline>();
  // Both loops also meet the types that they add.
  for (const type of holders.keys()) {
    if (needs(type)) needing.add(type);
    for (const { message } of fieldsOf(type)) {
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
  const plain = settle({ keepCase, defaults: !!defaults, unknownFields, unknownKeys, strings, allowPartial });
  if (!haveSameShape(settings, plain)) return () => "standardKit";
  const [ofPlainKit, ofValueKit] = [needsPlainKit, needsValueKit].map((needs) => typesThat(needs, messages));
  return (type) => (ofPlainKit.has(type) ? "plainKit" : ofValueKit.has(type) ? "valueKit" : "leastKit");
}

/** The constant of a module that holds its settings with this kit. */
export const settingsName = (kit: string): string => `$settings$${kit}`;
