/** The forms that the options of a message type choose. A new way for a value to look is declared here. */

import { is64Bit } from "../descriptor/kinds";
import type { FieldOutline } from "../descriptor/outline";
import { fromBase64, toBase64 } from "../wire/base64";
import { isBytes } from "../wire/bytes";
import { copyToPool, pooledArray } from "../wire/pool";
import { indexEnum, keyCoercerOf } from "./coerce";
import type { Coerce, FieldForm, Forms, PropertyForm, ScalarForm } from "./form";
import { inKeyOrder } from "./key-order";
import { nativeFormOf } from "./native-forms";
import { plainForms, sharingEmpty } from "./plain-forms";
import { typedArrayFor } from "./property";
import type { Settings } from "./settings";

function toSafeNumber(value: bigint): number | undefined {
  const number = Number(value);
  return Number.isSafeInteger(number) ? number : undefined;
}

function presenterOf(field: FieldOutline, { int64, enums, bytes }: Settings): ScalarForm["fromCanonical"] {
  if (field.kind === "bytes" && bytes === "base64") return toBase64;
  if (field.enum && enums === "name") {
    const { names } = indexEnum(field.enum);
    return (number: number) => names.get(number) ?? number;
  }
  if (!is64Bit(field.kind) || int64 === "bigint") return undefined;
  return int64 === "string" ? String : toSafeNumber;
}

const bytesOrBase64: Coerce = (value) => (isBytes(value) ? value : fromBase64(value));

function arrangerOf({ map, message }: FieldOutline, { deterministic }: Settings): PropertyForm["arrange"] {
  if (!deterministic || !map || !message) return undefined;
  const [key] = message.fields;
  const coerceKey = keyCoercerOf(key);
  return (given) => inKeyOrder(given, coerceKey, !key.validatesUtf8);
}

export function standardForms(settings: Settings): Forms {
  const plain = plainForms(settings);
  const cutPooled = settings.bytes === "copy" && settings.buffers === "pooled" && sharingEmpty(copyToPool);
  const forms: Forms = {
    ...plain,
    heldFormOf: (type) => nativeFormOf(type, settings, forms),
    formOf(field) {
      const form = plain.formOf(field);
      const fromCanonical = presenterOf(field, settings);
      return Object.assign(form, {
        always:
          form.always || (settings.defaults === "declared" && !!field.hasDefault && !field.oneof && !field.extendee),
        typed: settings.typedArrays && field.repeated && !fromCanonical ? typedArrayFor(field.kind) : undefined,
        newArray: settings.buffers === "pooled" ? pooledArray : undefined,
        arrange: arrangerOf(field, settings),
        coerce: field.kind === "bytes" && fromCanonical ? bytesOrBase64 : form.coerce,
        fromCanonical,
        cutBytes: cutPooled || form.cutBytes,
      } satisfies Partial<FieldForm>);
    },
  };
  return forms;
}
