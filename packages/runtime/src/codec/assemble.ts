/**
 * The one way from bytes to a message and back. Message types, streams and `wiretable/grpc` all come through
 * here, so a limit or a check that is written here holds for all of them, on every tier.
 */

import type { MessageOutline } from "../descriptor/outline";
import type { Engine, Output } from "../engine/shared/engine";
import { carefully, isPolluted } from "../engine/shared/reading";
import { REJECTED, TOO_LONG } from "../engine/shared/signals";
import type { Message } from "../message/object";
import type { Settings } from "../message/settings";
import { type Shape, shapeOf } from "../message/shape";
import { show, wayToBytes } from "../message/show";
import { tableOf } from "../table/lower";
import type { Table } from "../table/table";
import { classOf, renewEmptyBytes } from "../wire/bytes";
import { Fault } from "../wire/reader";
import { explainDecode, explainEncode } from "./explain";
import { kitOf } from "./kit";

/** The functions need no `this`. The type is lowered, and its tier is chosen, when one of them is first called. */
export interface Codec {
  shape(): Shape;
  engine(): Engine;
  /** Throws a `DecodeError`. */
  decode(input: ArrayBufferView | ArrayBufferLike): Message;
  /** The caller copies the bytes out before anything else is encoded. Throws an `EncodeError`. */
  encode(value: unknown): Output;
}

/** They are handed in, so that the bundle of a generated module has neither the kernel nor the reference's encoder. */
export interface Engines {
  /** An engine that warms up calls `replace` with the one that takes over from it. */
  choose(replace: (engine: Engine) => void): Engine;
  /** Writes a value that the engine has declined or rejected. */
  encodeAlways(value: unknown): Output;
}

export function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (classOf(input).endsWith("ArrayBuffer")) return new Uint8Array(input as ArrayBuffer);
  throw new TypeError(`expected a Uint8Array, an ArrayBuffer or a DataView, got ${show(input)}${wayToBytes(input)}`);
}

export function assembleCodec(
  descriptor: MessageOutline,
  settings: Settings,
  { choose, encodeAlways }: Engines,
): Codec {
  const { maxBytes } = settings;
  const { Reference, maker } = kitOf(settings);
  const countsKeys = settings.unknownKeys === "error";
  const { toMessage, fromMessage } = settings.forms?.outermostFormOf?.(descriptor) ?? {};
  let engine: Engine | undefined;
  let table: Table | undefined;
  /** The next input goes straight to the reference, since the engine would most likely decline it. */
  let skipsEngine = false;

  const shape = (): Shape => shapeOf(descriptor, settings);
  const prepare = (): Engine => (engine ??= choose((warm) => (engine = warm)));

  function decodeByReference(bytes: Uint8Array): Message {
    table ??= tableOf(descriptor, settings);
    const call = new Reference(table, bytes, maker);
    const message = call.run();
    skipsEngine = call.hasContent;
    return message;
  }

  function encodeCarefully(value: unknown): Output {
    try {
      return withinLimit(carefully(() => encodeAlways(toMessage ? toMessage(value) : value)));
    } catch (error) {
      throw explainEncode(shape(), value, error);
    }
  }

  function withinLimit(output: Output): Output {
    if (output.end - output.start > maxBytes) throw TOO_LONG;
    return output;
  }

  return {
    shape,
    engine: prepare,
    decode(input) {
      const bytes = input instanceof Uint8Array ? input : toBytes(input);
      try {
        if (bytes.length > maxBytes) throw new Fault("max-bytes", `longer than maxBytes (${maxBytes})`, maxBytes);
        renewEmptyBytes();
        const ready = engine ?? prepare();
        // The engines convert the messages that fields hold. Only the reference converts the outermost.
        return (fromMessage || skipsEngine ? undefined : ready.decode(bytes)) ?? decodeByReference(bytes);
      } catch (error) {
        throw explainDecode(shape(), error, bytes);
      }
    },
    encode(value) {
      // Without a count of keys, nothing would show that a field was inherited.
      if (!countsKeys && isPolluted()) return encodeCarefully(value);
      try {
        const message = toMessage ? toMessage(value) : value;
        return withinLimit((engine ?? prepare()).encode(message) ?? encodeAlways(message));
      } catch (error) {
        if (error === REJECTED) return encodeCarefully(value);
        throw explainEncode(shape(), value, error);
      }
    },
  };
}
