/** The forms that the options of a message type choose. A new way for a value to look is declared here. */

import { is64Bit } from "../descriptor/kinds";
import type { FieldDescriptor } from "../descriptor/model";
import { copyBytes, emptyBytes, viewBytes } from "../wire/bytes";
import { copyToPool } from "../wire/pool";
import { coercerOf, indexEnum } from "./coerce";
import type { Forms, ScalarForm } from "./form";
import type { Settings } from "./options";

function toSafeNumber(value: bigint): number | undefined {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : undefined;
}

function presenterOf(field: FieldDescriptor, { int64, enums }: Settings): ScalarForm["present"] {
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
  return sharingEmpty(bytes === "view" ? viewBytes : buffers === "pooled" ? copyToPool : copyBytes);
}

export function standardForms(settings: Settings): Forms {
  const cutBytes = cutterOf(settings);
  return {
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
        strictUtf8: field.validatesUtf8,
        typed: settings.typedArrays && !present,
        coerce: coercerOf(field),
        present,
        cutBytes,
      };
    },
  };
}
