/**
 * The one way from bytes to a message and back. Message types, lean types, streams and `wiretable/grpc` all come through
 * here, so a limit or a check that is written here holds for all of them, on every tier.
 */

import { type Engine, Miss, type Output } from "../engine/shared/engine";
import { carefully, isPolluted } from "../engine/shared/reading";
import { REJECTED, TOO_LONG } from "../engine/shared/signals";
import type { MessageForm } from "../message/form";
import type { Message } from "../message/object";
import type { Settings } from "../message/options";
import type { Shape } from "../message/shape";
import { show } from "../message/show";
import type { Table } from "../table/table";
import { classOf, renewEmptyBytes } from "../wire/bytes";
import { Fault } from "../wire/reader";
import { explainDecode, explainEncode } from "./explain";
import type { ReferenceDecode } from "./reference";

/** The functions need no `this`. The type is lowered, and its tier is chosen, when one of them is first called. */
export interface Codec {
  engine(): Engine;
  /** Throws a `DecodeError`. */
  decode(input: ArrayBufferView | ArrayBufferLike): Message;
  /** The caller copies the bytes out before anything else is encoded. Throws an `EncodeError`. */
  encode(value: unknown): Output;
}

/** They are handed in, so that a lean type brings neither the kernel nor what reads descriptors. */
export interface CodecParts {
  readonly settings: Settings;
  readonly outermostForm?: MessageForm;
  shape(): Shape;
  table(): Table;
  chooseEngine(table: Table): Engine;
  /** Writes a value that the engine has declined. */
  encodeAlways(table: Table, value: unknown): Output;
  startReference(shape: Shape, input: Uint8Array): ReferenceDecode;
}

export function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (classOf(input).endsWith("ArrayBuffer")) return new Uint8Array(input as ArrayBuffer);
  throw new TypeError(`expected a Uint8Array, an ArrayBuffer or a DataView, got ${show(input)}`);
}

export function assembleCodec(parts: CodecParts): Codec {
  const { settings, shape, table, encodeAlways } = parts;
  const { maxBytes } = settings;
  const countsKeys = settings.unknownKeys === "error";
  const { toMessage, fromMessage } = parts.outermostForm ?? {};
  let engine: Engine | undefined;
  /** The next input goes straight to the reference, since the engine would most likely decline it. */
  let skipsEngine = false;

  const prepare = (): Engine => (engine ??= parts.chooseEngine(table()));

  function decodeAfterMiss(bytes: Uint8Array, miss: Miss): Message {
    const call = parts.startReference(shape(), bytes);
    const message = call.run(table());
    skipsEngine = call.hasContent;
    if (miss === Miss.Refused) throw new Error("a fault in wiretable: the kernel refused a valid message");
    return message;
  }

  function encodeCarefully(value: unknown): Output {
    try {
      return withinLimit(carefully(() => encodeAlways(table(), toMessage ? toMessage(value) : value)));
    } catch (error) {
      throw explainEncode(shape(), value, error);
    }
  }

  function withinLimit(output: Output): Output {
    if (output.end - output.start > maxBytes) throw TOO_LONG;
    return output;
  }

  return {
    engine: prepare,
    decode(input) {
      const bytes = input instanceof Uint8Array ? input : toBytes(input);
      try {
        if (bytes.length > maxBytes) throw new Fault("max-bytes", `longer than maxBytes (${maxBytes})`, maxBytes);
        renewEmptyBytes();
        const ready = engine ?? prepare();
        // The engines convert the messages that fields hold. Only the reference converts the outermost.
        const result = fromMessage || skipsEngine ? Miss.Declined : ready.decode(bytes);
        return typeof result === "object" ? result : decodeAfterMiss(bytes, result);
      } catch (error) {
        throw explainDecode(shape(), error);
      }
    },
    encode(value) {
      // Without a count of keys, nothing would show that a field was inherited.
      if (!countsKeys && isPolluted()) return encodeCarefully(value);
      try {
        const message = toMessage ? toMessage(value) : value;
        return withinLimit((engine ?? prepare()).encode(message) ?? encodeAlways(table(), message));
      } catch (error) {
        if (error === REJECTED) return encodeCarefully(value);
        throw explainEncode(shape(), value, error);
      }
    },
  };
}
