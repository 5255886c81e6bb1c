/** The reference decode for forms that hold a message as a value of another sort. */

import { Op } from "../abi/op";
import type { DecodeContent } from "../message/form";
import { type Message, put } from "../message/object";
import { subscript, within } from "../message/show";
import { childOf, tableOf } from "../table/lower";
import type { Field, Table } from "../table/table";
import { Fault } from "../wire/reader";
import { AuditedDecode } from "./audit";
import { explainDecode } from "./explain";

/** The messages that a form finds inside `bytes` fields share the depth and the budget of the call. */
export class ConvertingDecode extends AuditedDecode {
  override run(): Message {
    const message = super.run();
    const { outermostForm, settings } = this.table.shape;
    const { fromMessage } = outermostForm;
    return fromMessage ? (fromMessage(message, this.contentAt(settings.maxDepth)) as Message) : message;
  }

  /** The content takes the place of the message that held it, and so its depth. */
  private contentAt(depth: number): DecodeContent {
    return (type, bytes) => {
      this.hasContent = true;
      const table = tableOf(type, this.table.settings);
      try {
        return this.decode(table, bytes, depth);
      } catch (error) {
        throw explainDecode(table.shape, error);
      }
    };
  }

  /** The decoder cannot apply `fromMessage` as it goes, since a later occurrence of a field may add to its message. */
  protected override convertFields({ fields }: Table, message: Message, depth: number): void {
    for (const field of fields) {
      const value = field.op >= Op.Message && Object.hasOwn(message, field.key) && message[field.key];
      if (!value) continue;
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
    const value = field.fromMessage ? field.fromMessage(message as Message, this.contentAt(depth)) : message;
    if (value === undefined) throw new Fault("invalid-value", `expected ${field.expected}`, this.input.length);
    return value;
  }
}
