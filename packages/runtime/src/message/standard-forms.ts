/** The forms that the options of a message type choose. A new way for a value to look is declared here. */

import { is64Bit } from "../descriptor/kinds";
import type { FieldDescriptor } from "../descriptor/model";
import { WellKnown } from "../descriptor/special-types";
import { fromBase64, toBase64 } from "../wire/base64";
import { copyBytes, emptyBytes, isBytes, viewBytes } from "../wire/bytes";
import { copyToPool } from "../wire/pool";
import { coercerOf, indexEnum, keyCoercerOf } from "./coerce";
import type { Coerce, Forms, PropertyForm, ScalarForm } from "./form";
import { inKeyOrder } from "./key-order";
import { nativeFormOf } from "./native-forms";
import type { Settings } from "./options";
import { notJsonForm } from "./stray-keys";

function toSafeNumber(value: bigint): number | undefined {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : undefined;
}

function presenterOf(field: FieldDescriptor, { int64, enums, bytes }: Settings): ScalarForm["present"] {
  if (field.kind === "bytes" && bytes === "base64") return toBase64;
  if (field.enum && enums === "name") {
    const { names } = indexEnum(field.enum);
    return (number: number) => names.get(number) ?? number;
  }
  if (!is64Bit(field.kind) || int64 === "bigint") return undefined;
  return int64 === "string" ? String : toSafeNumber;
}

function sharingEmpty(cut: typeof copyBytes): typeof copyBytes {
  return (input, start, end) => (start === end ? emptyBytes() : cut(input, start, end));
}

function cutterOf({ bytes, buffers }: Settings): typeof copyBytes {
  // For base64, the view lasts only until it is text.
  return sharingEmpty(bytes !== "copy" ? viewBytes : buffers === "pooled" ? copyToPool : copyBytes);
}

const bytesOrBase64: Coerce = (value) => (isBytes(value) ? value : fromBase64(value));

function arrangerOf({ map, message }: FieldDescriptor, { deterministic }: Settings): PropertyForm["arrange"] {
  if (!deterministic || !map || !message) return undefined;
  const [key] = message.fields;
  const coerceKey = keyCoercerOf(key);
  return (given) => inKeyOrder(given, coerceKey, !key.validatesUtf8);
}

function remedyFor(kind: WellKnown): string {
  if (kind === WellKnown.Any) return "use packAny, or read JSON with fromJson";
  return 'for JSON values, set the option wellKnown: "native" or use structFromJson';
}

export function standardForms(settings: Settings): Forms {
  const cutBytes = cutterOf(settings);
  const forms: Forms = {
    admitsOf: notJsonForm,
    remedyFor,
    heldFormOf: (type) => nativeFormOf(type, settings, forms),
    keyOf({ name, camelName, fullName, extendee, property }) {
      if (extendee) return `[${fullName}]`;
      return property ?? (settings.keepCase ? name : camelName);
    },
    formOf(field) {
      const present = presenterOf(field, settings);
      return {
        always: settings.defaults && !field.hasPresence && !field.extendee,
        absent: field.defaultValue,
        implicit: !field.hasPresence && !field.repeated,
        closed: !!field.enum?.closed,
        invalidUtf8: field.validatesUtf8 ? "error" : "escape",
        typed: settings.typedArrays && !present,
        arrange: arrangerOf(field, settings),
        coerce: field.kind === "bytes" && present ? bytesOrBase64 : coercerOf(field),
        present,
        cutBytes,
      };
    },
  };
  return forms;
}
