/** The public face of one message type. */

import type { MessageDescriptor } from "./descriptor/model";
import { camelCase } from "./descriptor/names";
import { type Output, TOO_LONG } from "./engine/js/encode";
import { type Engine, type EngineInfo, jsEngine } from "./engine/js/engine";
import { wasmEngine } from "./engine/wasm/engine";
import { EncodeError } from "./errors";
import { auditDecoded, complete, explainDecode, explainEncode, listProblems, type Problem } from "./explain";
import type { Input } from "./message/input";
import { fieldsOf } from "./message/object";
import { type MessageOptions, type Settings, settle } from "./message/options";
import { withoutPick } from "./message/pick";
import { audit, hasPath, memoize, type Shape, shapeOf } from "./message/shape";
import { show } from "./message/show";
import { tableOf } from "./table/lower";
import { classOf, copyBytes, copyInto, isBytes } from "./wire/bytes";
import { Fault } from "./wire/reader";

// biome-ignore lint/suspicious/noExplicitAny: a schema read at run time gives the compiler nothing to check
export type AnyMessage = Record<string | symbol, any>;

export interface MessageType<T = AnyMessage> {
  readonly descriptor: MessageDescriptor;
  /** The tier that this type runs on. */
  readonly engine: EngineInfo;
  decode(bytes: ArrayBufferView | ArrayBufferLike): T;
  /** The result owns a buffer of exactly its size. */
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

export function toBytes(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (classOf(input).endsWith("ArrayBuffer")) return new Uint8Array(input as ArrayBuffer);
  throw new TypeError(`expected a Uint8Array, an ArrayBuffer or a DataView, got ${show(input)}`);
}

/** The best engine that the settings and the host allow. */
export function engineFor(descriptor: MessageDescriptor, settings: Settings): Engine {
  const table = tableOf(descriptor, settings);
  const choice = settings.engine === "js" ? 'the option engine is "js"' : wasmEngine(table);
  return typeof choice === "string" ? jsEngine(table, choice) : choice;
}

function createType(descriptor: MessageDescriptor, settings: Settings): MessageType {
  const { maxBytes } = settings;
  const shape = (): Shape => shapeOf(descriptor, settings);
  let engine: Engine | undefined;

  function chooseEngine(): Engine {
    const choice = engineFor(descriptor, settings);
    const { reason } = choice.info;
    if (reason && settings.engine === "wasm") throw new Error(`engine "wasm": ${reason}`);
    engine = choice;
    return engine;
  }

  function write(value: unknown): Output {
    try {
      const output = (engine ?? chooseEngine()).encode(value);
      if (output.end - output.start > maxBytes) throw TOO_LONG;
      return output;
    } catch (error) {
      throw explainEncode(shape(), value, error);
    }
  }

  const type: MessageType = {
    descriptor,
    get engine() {
      return (engine ?? chooseEngine()).info;
    },
    decode(input) {
      const bytes = input instanceof Uint8Array ? input : toBytes(input);
      try {
        if (bytes.length > maxBytes) throw new Fault("max-bytes", `longer than maxBytes (${maxBytes})`, maxBytes);
        audit.needed = false;
        const message = (engine ?? chooseEngine()).decode(bytes);
        if (audit.needed) auditDecoded(shape(), message, bytes.length);
        return message;
      } catch (error) {
        throw explainDecode(shape(), error);
      }
    },
    encode(value) {
      const { bytes, start, end } = write(value);
      return copyBytes(bytes, start, end) as Uint8Array<ArrayBuffer>;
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
  const whole = withoutPick(settings);
  for (const path of settings.pick ?? []) {
    if (!hasPath(descriptor, whole, path))
      throw new TypeError(`option "pick": ${descriptor.fullName} has no "${path}"`);
  }
  if (settings.engine === "wasm") chooseEngine();
  // Only decoding is picked: an encode that left fields out would lose them in silence.
  const result = settings.pick ? { ...typeOf(descriptor, whole), decode: type.decode, engine: type.engine } : type;
  return Object.defineProperty(result, SETTINGS, { value: whole });
}

const typeOf: (descriptor: MessageDescriptor, settings: Settings) => MessageType = /* @__PURE__ */ memoize(createType);

/** The same type for equal options. */
export function messageType<T = AnyMessage>(descriptor: MessageDescriptor, options?: MessageOptions): MessageType<T> {
  return typeOf(descriptor, settle(options)) as unknown as MessageType<T>;
}

/** What the messages of a type look like: for the formats that read and write them. */
export function shapeOfType<T>(type: MessageType<T>): Shape {
  const settings = (type as unknown as Record<symbol, Settings> | undefined)?.[SETTINGS];
  if (!settings) throw new TypeError("expected a message type, from schema.message()");
  return shapeOf(type.descriptor, settings);
}

/** The property of `message` that is the set member of a oneof, or undefined if none is set. */
export function whichOneof<T>(type: MessageType<T>, message: Input<T>, name: string): (keyof T & string) | undefined {
  const { descriptor, properties, keys } = shapeOfType(type);
  const oneof =
    descriptor.oneofs.find((candidate) => candidate.name === name) ??
    descriptor.oneofs.find((candidate) => camelCase(candidate.name) === name);
  if (!oneof) throw new TypeError(`${descriptor.fullName} has no oneof "${name}"`);
  const fields = fieldsOf(message, keys);
  const isSet = (key: string): boolean => (fields?.[key] ?? null) !== null;
  return properties.find(({ field, key }) => field.oneof === oneof && isSet(key))?.key as keyof T & string;
}
