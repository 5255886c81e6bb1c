/** A decode by the js engine, with the two steps that must wait until its message is whole. */

import { Op } from "../abi/op";
import type { MessageDescriptor } from "../descriptor/model";
import { Decoder } from "../engine/js/decode";
import type { DecodeContent } from "../message/form";
import { type Message, put } from "../message/object";
import type { Settings } from "../message/options";
import type { Shape } from "../message/shape";
import { subscript } from "../message/show";
import { childOf } from "../table/lower";
import type { Field, Table } from "../table/table";
import { Fault } from "../wire/reader";
import { audit } from "./audit";
import { explainDecode } from "./explain";

/** For the forms that find a message inside a `bytes` field. */
export type LowerContent = (type: MessageDescriptor) => [Shape, Table];

/** One call of `decode`. The messages that a form finds inside `bytes` fields share its depth and its budget. */
export class ReferenceDecode {
  /** A form has asked for such a message, which no other engine can supply. */
  hasContent = false;
  /** What is left of `maxDecodedBytes`. */
  private budget = 0;
  /** Of the input. */
  private length = 0;

  constructor(
    private readonly settings: Settings,
    private readonly lowerContent: LowerContent | undefined,
  ) {}

  /** Throws a `Fault` or a `DecodeError` on bad input. */
  run(shape: Shape, table: Table, bytes: Uint8Array): Message {
    const { maxDecodedBytes, maxDepth } = this.settings;
    this.length = bytes.length;
    this.budget = maxDecodedBytes - bytes.length;
    const message = this.decode(shape, table, bytes, maxDepth);
    const { fromMessage } = shape.outermostForm;
    return fromMessage ? (fromMessage(message, this.contentAt(maxDepth)) as Message) : message;
  }

  /** `depth` is how many more levels may open below the message. */
  private decode({ descriptor }: Shape, table: Table, bytes: Uint8Array, depth: number): Message {
    const decoder = new Decoder(bytes, this.budget);
    const message = decoder.decode(table, depth);
    this.budget = decoder.budget;
    if (decoder.needsAudit) audit(table, message, descriptor.fullName, bytes.length);
    if (decoder.needsConverting) this.convertFields(table, message, depth);
    return message;
  }

  /** The content takes the place of the message that held it, and so its depth. */
  private contentAt(depth: number): DecodeContent {
    return (type, bytes) => {
      this.hasContent = true;
      const [shape, table] = (this.lowerContent as LowerContent)(type);
      try {
        return this.decode(shape, table, bytes, depth);
      } catch (error) {
        throw explainDecode(shape, error);
      }
    };
  }

  /** The decoder cannot apply `fromMessage` as it goes, since a later occurrence of a field may add to its message. */
  private convertFields({ fields }: Table, message: Message, depth: number): void {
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
        if (error instanceof Fault) error.path = `.${field.key}${key === undefined ? "" : subscript(key)}${error.path}`;
        throw error;
      }
    }
  }

  private convert(field: Field, message: unknown, depth: number): unknown {
    this.convertFields(childOf(field), message as Message, depth);
    const value = field.fromMessage ? field.fromMessage(message as Message, this.contentAt(depth)) : message;
    if (value === undefined) throw new Fault("invalid-value", `expected ${field.expected}`, this.length);
    return value;
  }
}
