/** The public face of one message type. */

import type { Codec } from "./codec/assemble";
import { complete, listProblems, type Problem } from "./codec/explain";
import { camelCase } from "./descriptor/names";
import type { MessageOutline } from "./descriptor/outline";
import type { EngineInfo } from "./engine/shared/engine";
import { EncodeError } from "./errors";
import type { Input } from "./message/input";
import type { MemberKey, OneofName } from "./message/oneof-keys";
import { isMissing } from "./message/property";
import { KIT, type Settings } from "./message/settings";
import type { Shape } from "./message/shape";
import { copyInto, isBytes } from "./wire/bytes";

// biome-ignore lint/suspicious/noExplicitAny: a schema read at run time gives the compiler nothing to check
export type AnyMessage = Record<string, any>;

/** What every message type has, and all that one has which was generated with `lean`. The helpers take any. */
export interface LeanType<T = AnyMessage> {
  /** The full name, such as `"shop.Order"`. */
  readonly typeName: string;
  /** What the next call will run on: WebAssembly or JavaScript, with generated functions or without. */
  readonly engine: EngineInfo;
  /**
   * Decodes one message from a `Uint8Array`, a `Buffer`, an `ArrayBuffer` or a `DataView`.
   *
   * Properties that are always present come first, by field number. All empty `bytes` fields of one result are the same
   * array.
   *
   * @throws A `DecodeError` if the bytes are no message of this type, or are past a limit.
   */
  decode(bytes: ArrayBufferView | ArrayBufferLike): T;
  /**
   * Encodes a message. A field that is `undefined` or `null` is unset. The result has an `ArrayBuffer` of its own, of
   * exactly its size, unless the option `buffers` is `"pooled"`.
   *
   * @throws An `EncodeError`, with the path, if a value is wrong for its field or the message is past a limit.
   */
  encode(value: Input<T>): Uint8Array<ArrayBuffer>;
}

/**
 * Encodes and decodes the messages of one type, which are plain objects of type `T`. `schema.message()` and `define()`
 * return one. Its methods need no `this`, so `chunks.map(Order.decode)` works.
 */
export interface MessageType<T = AnyMessage, Descriptor extends MessageOutline = MessageOutline> extends LeanType<T> {
  /** What the schema says of this type. A generated type has its outline; the module's `$schema` has the rest. */
  readonly descriptor: Descriptor;
  /**
   * Encodes a message into `target`, from `offset` (default: 0), and returns the number of bytes written.
   *
   * `target` may overlap the `bytes` fields of `value`.
   *
   * @throws An `EncodeError`, as `encode` does. If the bytes do not fit, its code is `"buffer-too-small"`, its `size`
   * is their number, and `target` is unchanged.
   */
  encodeInto(value: Input<T>, target: Uint8Array, offset?: number): number;
  /** Returns the encoded size of a message in bytes. It takes about as long as `encode`, and throws the same errors. */
  byteLength(value: Input<T>): number;
  /**
   * Returns a new message that looks like a decoded one, with the values of `partial` and defaults filled in at every
   * depth. `bytes` values are not copied.
   *
   * Floats are not rounded, and a missing `required` field neither throws nor is filled in.
   *
   * @throws An `EncodeError` if a value is wrong for its field. A missing `required` field is allowed.
   */
  create(partial?: Input<T>): T;
  /**
   * Checks a value without encoding it. Returns a problem for each value that `encode` would refuse and each key that
   * is no field, whatever the option `unknownKeys`, or `[]` if there is none. It does not check `maxBytes`.
   */
  verify(value: unknown): Problem[];
}

/** What the helpers need of a type. */
export interface TypeState {
  readonly descriptor: MessageOutline;
  readonly settings: Settings;
  /** The two differ only where `pick` drops fields. */
  readonly decoding: Codec;
  readonly encoding: Codec;
}

/** A registered symbol, so that a type from the ESM build works with helpers from the CommonJS build. */
export const STATE = /* @__PURE__ */ Symbol.for("wiretable.state");

export function leanType(state: TypeState): LeanType {
  const { descriptor, settings, decoding } = state;
  const { encode: write } = state.encoding;
  const copy = settings[KIT].copierOf(settings);
  const type: LeanType = {
    typeName: descriptor.fullName,
    get engine() {
      return decoding.engine().info;
    },
    decode: decoding.decode,
    encode(value) {
      const { bytes, view, start, end } = write(value);
      return copy(bytes, start, end, view) as Uint8Array<ArrayBuffer>;
    },
  };
  return Object.defineProperty(type, STATE, { value: state });
}

export function wholeType(state: TypeState): MessageType {
  const { descriptor } = state;
  const { encode: write, shape } = state.encoding;
  const rest: Omit<MessageType, keyof LeanType> = {
    descriptor,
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
  return Object.assign(leanType(state), rest);
}

export function stateOf<T>(type: LeanType<T>): TypeState {
  const state = (type as unknown as Record<symbol, TypeState> | undefined)?.[STATE];
  if (state) return state;
  throw new TypeError("expected a message type, from schema.message()");
}

/**
 * What the whole messages of a type look like: for the formats that read and write them. It refuses a type that keeps
 * unpicked fields as bytes, which they would lose or misread. What needs only a type's options takes `stateOf`.
 */
export function shapeOfType<T>(type: LeanType<T>): Shape {
  const shape = stateOf(type).encoding.shape();
  if (shape.settings.pick)
    throw new TypeError(`this needs the whole ${type.typeName}, not a type with unpicked: "keep"`);
  return shape;
}

/**
 * Returns the key of the member of a oneof that `message` sets, or undefined if it sets none.
 *
 * @param name The name of the oneof, as in the `.proto` file or in lowerCamelCase.
 * @throws A `TypeError` if the type has no such oneof, or keeps it unpicked.
 */
export function whichOneof<T, Name extends string = string>(
  type: LeanType<T>,
  message: Input<T>,
  name: OneofName<T, Name>,
): MemberKey<T, Name> | undefined {
  const { descriptor, properties, fieldsOf } = stateOf(type).encoding.shape();
  const oneof =
    descriptor.oneofs.find((candidate) => candidate.name === name) ??
    descriptor.oneofs.find((candidate) => camelCase(candidate.name) === name);
  if (!oneof) throw new TypeError(`${descriptor.fullName} has no oneof "${name}"`);
  const members = properties.filter((property) => property.descriptor.oneof === oneof);
  if (!members.length) throw new TypeError(`the option "pick" leaves out ${oneof.fullName}`);
  const fields = fieldsOf(message);
  return members.find((member) => !isMissing(member, fields?.[member.key]))?.key as MemberKey<T, Name>;
}
