/** The messages of a generated module, and their types. */

import type { Codec } from "../codec/assemble";
import { codecOf } from "../codec/codec";
import { compactCodecOf } from "../codec/compact";
import type { MessageOutline } from "../descriptor/outline";
import { type Members, type Row, unpackRows } from "../descriptor/rows";
import type { GeneratedMessage } from "../engine/shared/generated";
import type { Settings } from "../message/settings";
import type { TypeState } from "../message-type";
import { tableOf } from "../table/lower";
import type { Field } from "../table/table";

/**
 * Where a message is declared, as a Kafka record says it: its index in its file, or the indexes down to it with the
 * entries of maps counted and skipped. The entry of a map has none.
 */
export type Place = number | readonly [counted: readonly number[], skipped: readonly number[]];

/** What few messages have. */
export interface RareMembers
  extends Partial<Pick<GeneratedMessage, "reservedNames" | "wellKnown" | "messageSet" | "builder" | "flattener">> {
  /** For `Any`: the types that it may hold, besides those that the outermost message reaches. */
  readonly contents?: () => readonly MessageOutline[];
}

/** It unpacks its rows only when they are first needed, which a good message never does. */
export class ModuleMessage implements GeneratedMessage {
  reservedNames: readonly string[] = [];
  messageSet = false;
  contents: RareMembers["contents"];
  /** For the type under other limits. `onCompactCode` sets it, so that a module with the kernel has no compact engine. */
  declare compactCodecOf?: typeof compactCodecOf;
  private members: Members | undefined;
  private lowered: readonly Field[] | undefined;

  /** `rows` is a function so that messages can name each other. */
  constructor(
    readonly settings: Settings,
    readonly fullName: string,
    readonly place: Place | undefined,
    private readonly rows: () => readonly Row[],
    readonly cost: number,
    readonly decode: GeneratedMessage["decode"],
    readonly encode: GeneratedMessage["encode"],
    rare?: RareMembers,
  ) {
    Object.assign(this, rare);
  }

  get name(): string {
    return this.fullName.split(".").pop() as string;
  }

  get mapEntry(): boolean {
    return this.place === undefined;
  }

  get fields(): Members["fields"] {
    return this.unpack().fields;
  }

  get oneofs(): Members["oneofs"] {
    return this.unpack().oneofs;
  }

  get extendedBy(): Members["extendedBy"] {
    return this.unpack().extendedBy;
  }

  private unpack(): Members {
    this.members ??= unpackRows(this, this.rows());
    return this.members;
  }

  /** For compact code that needs the form of a field. */
  field(index: number): Field {
    this.lowered ??= tableOf(this, this.settings).fields;
    return this.lowered[index];
  }
}

function stateWith(descriptor: ModuleMessage, codec: Codec): TypeState {
  return { descriptor, settings: descriptor.settings, decoding: codec, encoding: codec };
}

export function onCompactCode(message: ModuleMessage): TypeState {
  message.compactCodecOf = compactCodecOf;
  return stateWith(message, compactCodecOf(message, message.settings));
}

export const onKernel = (message: ModuleMessage): TypeState => stateWith(message, codecOf(message, message.settings));
