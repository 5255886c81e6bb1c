/**
 * The forms that convert nothing: all that the default options, `keepCase`, `defaults` and `bytes: "view"` need. They
 * stand apart from standard-forms.ts so that the bundle of a module with such options has no more.
 */

import { WellKnown } from "../descriptor/special-types";
import { copyBytes, emptyBytes, viewBytes } from "../wire/bytes";
import { coercerOf } from "./coerce";
import type { Forms } from "./form";
import { notJsonForm } from "./json-form";
import type { Settings } from "./settings";

/* @__NO_SIDE_EFFECTS__ */
export function sharingEmpty(cut: typeof copyBytes): typeof copyBytes {
  return (input, start, end) => (start === end ? emptyBytes() : cut(input, start, end));
}

/** The value of a `bytes` field under the default options. */
export const cutCopy = sharingEmpty(copyBytes);

function remedyFor(kind: WellKnown): string {
  if (kind === WellKnown.Any) return "use packAny, or read JSON with fromJson";
  return 'for JSON values, set the option wellKnown: "native" or use structFromJson';
}

/** For a schema that has no `Any`, `Struct`, `Value` or `ListValue`. */
export function leastForms(settings: Settings): Forms {
  // For base64, the view lasts only until it is text.
  const cutBytes = settings.bytes === "copy" ? cutCopy : sharingEmpty(viewBytes);
  return {
    heldFormOf: () => undefined,
    keyOf({ name, camelName, fullName, extendee, property }) {
      if (extendee) return `[${fullName}]`;
      return property ?? (settings.keepCase ? name : camelName);
    },
    formOf: (field) => ({
      always: settings.defaults && !field.hasPresence && !field.extendee,
      canonicalDefault: field.defaultValue,
      implicit: !field.hasPresence && !field.repeated,
      closed: !!field.enum?.closed,
      invalidUtf8: field.validatesUtf8 ? "error" : "escape",
      coerce: coercerOf(field),
      cutBytes,
    }),
  };
}

export function plainForms(settings: Settings): Forms {
  return { ...leastForms(settings), admitsOf: notJsonForm, remedyFor };
}
