/** A decode by the js engine, and what must wait until its message is whole. */

import { Decoder } from "../engine/js/decode";
import type { FindItem } from "../engine/js/message-set";
import type { Maker } from "../engine/shared/maker";
import type { Message } from "../message/object";
import type { Table } from "../table/table";

/** One call of `decode`, for a type whose messages are all held as they are. Throws a `Fault` or a `DecodeError`. */
export class ReferenceDecode {
  /** A form has asked for a message inside a `bytes` field, which no other engine can supply. */
  hasContent = false;
  protected readonly findItem?: FindItem;
  /** What is left of `maxDecodedBytes`. */
  protected budget: number;

  constructor(
    protected readonly table: Table,
    protected readonly input: Uint8Array,
    private readonly maker: Maker,
  ) {
    this.budget = table.settings.maxDecodedBytes - input.length;
  }

  run(): Message {
    return this.decode(this.table, this.input, this.table.settings.maxDepth);
  }

  /** `depth` is how many more levels may open below the message. */
  protected decode(table: Table, bytes: Uint8Array, depth: number): Message {
    const decoder = new Decoder(bytes, this.budget, this.maker, this.findItem);
    const message = decoder.decode(table, depth);
    this.budget = decoder.budget;
    if (decoder.needsAudit) this.audit?.(table, message, bytes.length);
    if (decoder.needsConverting) this.convertFields?.(table, message, depth);
    return message;
  }

  protected audit?(table: Table, message: Message, length: number): void;
  protected convertFields?(table: Table, message: Message, depth: number): void;
}
