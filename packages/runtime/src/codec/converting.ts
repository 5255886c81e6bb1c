/** The reference decode for forms that hold a message as a value of another sort, or a list as a typed array. */

import { Op } from "../abi/op";
import type { DecodeContent } from "../message/form";
import { type Message, put } from "../message/object";
import { toTyped } from "../message/property";
import { subscript, within } from "../message/show";
import { childOf } from "../table/lower";
import type { Field, Table } from "../table/table";
import { Fault } from "../wire/reader";
import { AuditedDecode } from "./audit";

export class ConvertingDecode extends AuditedDecode {
  /** For forms that ask for the message inside a `bytes` field. */
  protected contentAt?(depth: number): DecodeContent;

  /** The decoder cannot convert as it goes, since a later occurrence of a field may add to its message or its list. */
  protected override convertFields({ fields }: Table, message: Message, depth: number): void {
    for (const field of fields) {
      const value = (field.op >= Op.Message || field.typed) && Object.hasOwn(message, field.key) && message[field.key];
      if (!value) continue;
      if (field.typed && Array.isArray(value)) put(message, field.key, toTyped(field, value));
      const held = field.map ? childOf(field).fields[1] : field;
      if (held.op < Op.Message) continue;
      let key: string | number | undefined;
      try {
        if (field.map) {
          const map = value as Message;
          for (key of Object.keys(map)) put(map, key, this.convert(held, map[key], depth - 2));
        } else if (field.repeated) {
          const list = value as unknown[];
          for (key = 0; key < list.length; key++) list[key] = this.convert(held, list[key], depth - 1);
        } else {
          put(message, field.key, this.convert(held, value, depth - 1));
        }
      } catch (error) {
        if (error instanceof Fault)
          error.path = within(field, `.${field.key}`, (key === undefined ? "" : subscript(key)) + error.path);
        throw error;
      }
    }
  }

  private convert(field: Field, message: unknown, depth: number): unknown {
    this.convertFields(childOf(field), message as Message, depth);
    const value = field.fromMessage ? field.fromMessage(message as Message, this.contentAt?.(depth)) : message;
    if (value === undefined) throw new Fault("invalid-value", `expected ${field.expected}`, this.input.length);
    return value;
  }
}
