/**
 * The one way from bytes to a message and back. Message types, streams and `wiretable/grpc` all come through here, so a
 * limit or a check that is written here holds for all of them, on every tier.
 */

import type { MessageDescriptor } from "../descriptor/model";
import { encodeInJs } from "../engine/js/encode";
import { type Engine, Miss, type Output } from "../engine/shared/engine";
import { TOO_LONG } from "../engine/shared/signals";
import { memoize } from "../message/memoize";
import type { Message } from "../message/object";
import type { Settings } from "../message/options";
import { type Shape, shapeOf } from "../message/shape";
import { show } from "../message/show";
import { tableOf } from "../table/lower";
import type { Table } from "../table/table";
import { classOf, renewEmptyBytes } from "../wire/bytes";
import { Fault } from "../wire/reader";
import { chooseEngine } from "./choose";
import { explainDecode, explainEncode } from "./explain";
import { ReferenceDecode } from "./reference";

/** The functions need no `this`. The type is lowered, and its tier is chosen, when one of them is first called. */
export interface Codec {
  engine(): Engine;
  /** Throws a `DecodeError`. */
  decode(input: ArrayBufferView | ArrayBufferLike): Message;
  /** The caller copies the bytes out before anything else is encoded. Throws an `EncodeError`. */
  encode(value: unknown): Output;
}

export function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (classOf(input).endsWith("ArrayBuffer")) return new Uint8Array(input as ArrayBuffer);
  throw new TypeError(`expected a Uint8Array, an ArrayBuffer or a DataView, got ${show(input)}`);
}

interface Prepared {
  readonly shape: Shape;
  readonly table: Table;
  readonly engine: Engine;
  /** The next input goes straight to the reference, since the engine would most likely decline it. */
  skipsEngine: boolean;
}

function decodeAfterMiss(prepared: Prepared, bytes: Uint8Array, miss: Miss): Message {
  const { shape, table } = prepared;
  const call = new ReferenceDecode(shape.settings);
  const message = call.run(shape, table, bytes);
  prepared.skipsEngine = call.hasContent;
  if (miss === Miss.Refused) throw new Error("a fault in wiretable: the kernel refused a valid message");
  return message;
}

function createCodec(descriptor: MessageDescriptor, settings: Settings): Codec {
  const { maxBytes } = settings;
  const { toMessage, fromMessage } = settings.forms?.outermostFormOf?.(descriptor) ?? {};
  let prepared: Prepared | undefined;

  function prepare(): Prepared {
    const table = tableOf(descriptor, settings);
    prepared = { shape: shapeOf(descriptor, settings), table, engine: chooseEngine(table), skipsEngine: false };
    return prepared;
  }

  return {
    engine: () => (prepared ?? prepare()).engine,
    decode(input) {
      const bytes = input instanceof Uint8Array ? input : toBytes(input);
      try {
        if (bytes.length > maxBytes) throw new Fault("max-bytes", `longer than maxBytes (${maxBytes})`, maxBytes);
        renewEmptyBytes();
        const ready = prepared ?? prepare();
        // The engines convert the messages that fields hold. Only the reference converts the outermost.
        const result = fromMessage || ready.skipsEngine ? Miss.Declined : ready.engine.decode(bytes);
        return typeof result === "object" ? result : decodeAfterMiss(ready, bytes, result);
      } catch (error) {
        throw explainDecode(shapeOf(descriptor, settings), error);
      }
    },
    encode(value) {
      try {
        const message = toMessage ? toMessage(value) : value;
        const { engine, table } = prepared ?? prepare();
        const output = engine.encode(message) ?? encodeInJs(table, message);
        if (output.end - output.start > maxBytes) throw TOO_LONG;
        return output;
      } catch (error) {
        throw explainEncode(shapeOf(descriptor, settings), value, error);
      }
    },
  };
}

export const codecOf: (descriptor: MessageDescriptor, settings: Settings) => Codec =
  /* @__PURE__ */ memoize(createCodec);
