/** protobuf-es's messages, declared as a set of the runtime's forms. */

import { is64Bit } from "@wiretable/runtime/descriptor";
import type { Forms } from "@wiretable/runtime/message";
import { emptyBytes } from "@wiretable/runtime/wire";
import { bareFormOf } from "./bare-forms";
import { coercerOf } from "./coerce";
import { frameOf, isClosed, isDecimal } from "./frames";
import type { MemberOutline } from "./outlines";

/** A view of the input, and of its class. */
const cutView = (input: Uint8Array, start: number, end: number): Uint8Array => input.subarray(start, end);

/** An empty value without presence stands for one that is absent, which is a plain array whatever the input is. */
const cutImplicit: typeof cutView = (input, start, end) => (start === end ? emptyBytes() : cutView(input, start, end));

export const FORMS: Forms = {
  keyOf: ({ camelName }) => camelName,
  formOf(field: MemberOutline) {
    const { source, hasPresence, repeated } = field;
    const implicit = !hasPresence && !repeated;
    return {
      always: !hasPresence,
      canonicalDefault: field.defaultValue,
      rank: field.rank,
      implicit,
      closed: isClosed(source),
      invalidUtf8: field.validatesUtf8 ? "error" : "replace",
      coerce: coercerOf(field),
      fromCanonical: is64Bit(field.kind) && isDecimal(source) ? String : undefined,
      cutBytes: implicit ? cutImplicit : cutView,
    };
  },
  heldFormOf: bareFormOf,
  frameOf,
  remedyFor: () => "make it with create(), which sets $typeName, and give a value to each oneof that has a case",
  entriesDropUnknown: true,
};
