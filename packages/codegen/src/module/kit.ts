/** Which kit a module names: the smallest that serves its options and its types. */

import { type MessageOutline, settle } from "@wiretable/runtime";
import { type FieldOutline, type FileNode, WellKnown, wellKnownOf } from "@wiretable/runtime/descriptor";
import { haveSameShape, type Settings } from "@wiretable/runtime/message";

/** JSON and text read the content of an `Any` with the kit of the message around it, and that may be of any type. */
const NOT_LEAST = [WellKnown.Any, WellKnown.Struct, WellKnown.Value, WellKnown.ListValue];

function needsPlainKit(field: FieldOutline): boolean {
  const isLenient = field.kind === "string" && !field.validatesUtf8;
  return field.required || isLenient || field.enum?.fullName === "google.protobuf.NullValue";
}

/** A type's kit also serves the types that it holds, whichever module they are from. */
function fitsLeastKit(files: readonly FileNode[]): boolean {
  const types = new Set<MessageOutline>(files.flatMap(({ nodes }) => nodes.filter((node) => node.role === "Message")));
  // The loop also meets the types that it adds.
  for (const type of types) {
    const fields = [...type.fields, ...type.extendedBy];
    if (type.messageSet || NOT_LEAST.includes(wellKnownOf(type)) || fields.some(needsPlainKit)) return false;
    for (const { message } of fields) if (message) types.add(message);
  }
  return true;
}

export function kitFor(files: readonly FileNode[], settings: Settings): string {
  if (settings.engine === "wasm") return "kernelKit";
  const { keepCase, defaults, unknownFields, unknownKeys, strings, allowPartial } = settings;
  const plain = settle({ keepCase, defaults, unknownFields, unknownKeys, strings, allowPartial });
  if (!haveSameShape(settings, plain)) return "standardKit";
  return fitsLeastKit(files) ? "leastKit" : "plainKit";
}
