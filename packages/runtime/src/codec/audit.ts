/**
 * The checks that only a whole decoded message can pass or fail, since a later value may mend an earlier one: a
 * `required` field that is missing, and an integer that its form cannot hold.
 */

import { Op } from "../abi/op";
import { findItem } from "../engine/js/message-set";
import { DecodeError } from "../errors";
import type { Message } from "../message/object";
import { MISSING_REQUIRED, REDACTED, subscript, unsafeInteger } from "../message/show";
import { childOf } from "../table/lower";
import type { Field, Table } from "../table/table";
import { ReferenceDecode } from "./reference";

function auditValue(field: Field, value: unknown, path: string, offset: number, isSecret: boolean): void {
  if (field.op >= Op.Message) audit(childOf(field), value as Message, path, offset, isSecret);
  // The decoder leaves such an integer in its canonical form.
  else if (field.fromCanonical && typeof value === "bigint")
    throw new DecodeError("unsafe-integer", path, unsafeInteger(isSecret ? REDACTED : value), offset);
}

/** Throws at the first fault, in the order of the fields. `offset` is the end of the input. */
function audit({ fields }: Table, message: Message, path: string, offset: number, inSecret = false): void {
  for (const field of fields) {
    const isSecret = inSecret || field.redacted;
    const fieldPath = `${path}.${field.key}`;
    const value = Object.hasOwn(message, field.key) ? message[field.key] : undefined;
    if (value === undefined || value === null) {
      if (field.required) throw new DecodeError("missing-required", fieldPath, MISSING_REQUIRED, offset);
    } else if (field.map) {
      const valueField = childOf(field).fields[1];
      for (const [key, element] of Object.entries(value))
        auditValue(valueField, element, fieldPath + (isSecret ? REDACTED : subscript(key)), offset, isSecret);
    } else if (!field.repeated) {
      auditValue(field, value, fieldPath, offset, isSecret);
    } else if (field.op >= Op.Message || field.fromCanonical) {
      for (const [index, element] of (value as unknown[]).entries())
        auditValue(field, element, fieldPath + subscript(index), offset, isSecret);
    }
  }
}

/** The reference decode for any schema, and for options that may not hold every integer. */
export class AuditedDecode extends ReferenceDecode {
  protected override readonly findItem = findItem;

  protected override audit(table: Table, message: Message, length: number): void {
    audit(table, message, table.shape.descriptor.fullName, length);
  }
}
