/** What the transcoder is told of a type and of a field. A schema that breaks what it takes for granted is declined. */

import { Form, Trait } from "@wiretable/runtime/abi/transcoder";
import { isCanonicalZero } from "@wiretable/runtime/codec";
import { type ScalarValue, WellKnown } from "@wiretable/runtime/descriptor";
import { childOf, type Field, Op } from "@wiretable/runtime/table";
import { wellFormed } from "@wiretable/runtime/wire";
import type { FieldMapping, MessageMapping } from "../json/mapping";

/** It reads zero bytes in place of a value that is absent, unless it is told that they would be wrong. */
const defaultsToZero = ({ op, canonicalDefault }: Field): boolean =>
  op === Op.Message || (op < Op.Message && isCanonicalZero(op, canonicalDefault as ScalarValue));

function isUsual({ field, hasJsonNull, enum: values }: FieldMapping): boolean {
  if (values && [...values.numbers.keys()].some((name) => wellFormed(name) !== name)) return false;
  if (field.closed && (hasJsonNull || field.implicit)) return false;
  if (field.implicit) return defaultsToZero(field);
  if (!field.map) return true;
  const [key, value] = childOf(field).fields;
  return key.number === 1 && value.number === 2;
}

/** A schema may have its own copy of a well-known type, with other numbers or labels. */
function isAsPublished({ wellKnown, table: { fields } }: MessageMapping): boolean {
  const isLabelled = (field: Field): boolean =>
    wellKnown === WellKnown.Value ? !!field.oneof && field.oneof === fields[0].oneof : field.implicit || field.repeated;
  return fields.every((field, index) => field.number === index + 1 && isLabelled(field));
}

export function formOf(mapping: MessageMapping): Form {
  const { wellKnown, table, fields, byName } = mapping;
  // The entries of a map are read by the code for its field, which does not ask for their form.
  if (table.messageSet || table.isEntry || mapping.isAmbiguous || !fields.every(isUsual)) return Form.Declined;
  if (!wellKnown) return [...byName.keys()].every((name) => wellFormed(name) === name) ? Form.Object : Form.Declined;
  if (wellKnown === WellKnown.Any || !isAsPublished(mapping)) return Form.Declined;
  if (wellKnown === WellKnown.Timestamp) return Form.Timestamp;
  if (wellKnown === WellKnown.Duration) return Form.Duration;
  if (wellKnown === WellKnown.FieldMask) return Form.FieldMask;
  return wellKnown === WellKnown.Value ? Form.Value : Form.Bare;
}

export function traitsOf({ wellKnown, table }: MessageMapping, { field, hasJsonNull }: FieldMapping): number {
  const { hasPresence, extendee } = field.descriptor;
  return (
    (field.repeated ? Trait.Repeated : 0) |
    (field.packed ? Trait.Packed : 0) |
    (field.implicit ? Trait.Implicit : 0) |
    (field.required ? Trait.Required : 0) |
    (hasPresence || extendee ? 0 : Trait.Emitted) |
    (hasJsonNull ? Trait.HasNull : 0) |
    (table.isEntry && !defaultsToZero(field) ? Trait.NonzeroDefault : 0) |
    (wellKnown ? Trait.Bare : 0) |
    (wellKnown === WellKnown.Value ? Trait.InValue : 0)
  );
}
