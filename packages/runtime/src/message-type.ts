/** The public face of one message type. */

import { type Codec, codecOf } from "./codec/codec";
import { complete, listProblems, type Problem } from "./codec/explain";
import type { MessageDescriptor } from "./descriptor/model";
import { camelCase } from "./descriptor/names";
import type { EngineInfo } from "./engine/shared/engine";
import { EncodeError } from "./errors";
import type { Input } from "./message/input";
import { memoize } from "./message/memoize";
import { type MessageOptions, type Settings, settle } from "./message/options";
import { withoutPick } from "./message/pick";
import { isMissing } from "./message/property";
import { hasPath, type Shape, shapeOf } from "./message/shape";
import { copyBytes, copyInto, isBytes } from "./wire/bytes";
import { copyWordsToPool } from "./wire/pool";

// biome-ignore lint/suspicious/noExplicitAny: a schema read at run time gives the compiler nothing to check
export type AnyMessage = Record<string | symbol, any>;

export interface MessageType<T = AnyMessage> {
  readonly descriptor: MessageDescriptor;
  /** The tier that this type runs on. */
  readonly engine: EngineInfo;
  decode(bytes: ArrayBufferView | ArrayBufferLike): T;
  /** The result owns a buffer of exactly its size, unless the option `buffers` is `"pooled"`. */
  encode(value: Input<T>): Uint8Array<ArrayBuffer>;
  /** Gives the number of bytes written. If they do not fit, it throws and leaves `target` as it was. */
  encodeInto(value: Input<T>, target: Uint8Array, offset?: number): number;
  byteLength(value: Input<T>): number;
  /** A whole message, with defaults filled in at every depth. */
  create(partial?: Input<T>): T;
  /** Every value that `encode` would refuse, and every key that is no field. */
  verify(value: unknown): Problem[];
}

/** A registered symbol, so that a type from the ESM build works with helpers from the CommonJS build. */
export const SETTINGS = /* @__PURE__ */ Symbol.for("wiretable.settings");

/** Marks the type of a lean module, which has no descriptor. */
export const LEAN = /* @__PURE__ */ Symbol.for("wiretable.lean");

function createType(descriptor: MessageDescriptor, settings: Settings): MessageType {
  // Only decoding is picked: an encode that left fields out would lose them in silence.
  const whole = withoutPick(settings);
  const shape = (): Shape => shapeOf(descriptor, whole);
  for (const path of settings.pick ?? []) {
    if (!hasPath(shape(), path)) throw new TypeError(`option "pick": ${descriptor.fullName} has no "${path}"`);
  }
  const { decode, engine } = codecOf(descriptor, settings);
  const { encode: write } = codecOf(descriptor, whole);
  const copy = settings.buffers === "pooled" ? copyWordsToPool : copyBytes;
  // A type that insists on WebAssembly fails when it is made, and not in the middle of some call.
  if (settings.engine === "wasm") engine();

  const type: MessageType = {
    descriptor,
    get engine() {
      return engine().info;
    },
    decode,
    encode(value) {
      const { bytes, view, start, end } = write(value);
      return copy(bytes, start, end, view) as Uint8Array<ArrayBuffer>;
    },
    encodeInto(value, target, offset = 0) {
      if (!isBytes(target) || offset >>> 0 !== offset) {
        throw new TypeError("encodeInto takes a value, a Uint8Array and an offset from 0");
      }
      const { bytes, start, end } = write(value);
      const size = end - start;
      if (offset + size > target.length) {
        const problem = `needs ${size} bytes at offset ${offset}, but the target has ${target.length} in all`;
        throw new EncodeError("buffer-too-small", descriptor.fullName, problem, size);
      }
      copyInto(target, offset, bytes, start, end);
      return size;
    },
    byteLength(value) {
      const { start, end } = write(value);
      return end - start;
    },
    create: (partial) => complete(shape(), partial ?? {}),
    verify: (value) => listProblems(shape(), value),
  };
  return Object.defineProperty(type, SETTINGS, { value: settings });
}

const typeOf: (descriptor: MessageDescriptor, settings: Settings) => MessageType = /* @__PURE__ */ memoize(createType);

/** The same type for equal options. */
export function messageType<T = AnyMessage>(descriptor: MessageDescriptor, options?: MessageOptions): MessageType<T> {
  return typeOf(descriptor, settle(options)) as unknown as MessageType<T>;
}

export function settingsOf<T>(type: MessageType<T>): Settings {
  const settings = (type as unknown as Record<symbol, Settings> | undefined)?.[SETTINGS];
  if (settings) return settings;
  throw new TypeError(
    LEAN in Object(type)
      ? 'a lean type has only decode and encode; compile its module without the option "lean"'
      : "expected a message type, from schema.message()",
  );
}

/** What the whole messages of a type look like: for the formats that read and write them. */
export function shapeOfType<T>(type: MessageType<T>): Shape {
  const settings = withoutPick(settingsOf(type));
  return shapeOf(type.descriptor, settings);
}

/** The codec behind a type's `decode`, which may pick. */
export function decodingCodecOf<T>(type: MessageType<T>): Codec {
  const settings = settingsOf(type);
  return codecOf(type.descriptor, settings);
}

/** The property of `message` that is the set member of a oneof, or undefined if none is set. */
export function whichOneof<T>(type: MessageType<T>, message: Input<T>, name: string): (keyof T & string) | undefined {
  const { descriptor, properties, fieldsOf } = shapeOfType(type);
  const oneof =
    descriptor.oneofs.find((candidate) => candidate.name === name) ??
    descriptor.oneofs.find((candidate) => camelCase(candidate.name) === name);
  if (!oneof) throw new TypeError(`${descriptor.fullName} has no oneof "${name}"`);
  const fields = fieldsOf(message);
  const members = properties.filter((property) => property.descriptor.oneof === oneof);
  return members.find((member) => !isMissing(member, fields?.[member.key]))?.key as keyof T & string;
}
