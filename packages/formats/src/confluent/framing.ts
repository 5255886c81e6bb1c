/**
 * A Kafka record in Confluent's framing: a zero byte, the schema's id in four big-endian bytes, the count of the indexes
 * and each index as zigzag varints, and then the message. The indexes `[0]` are written as a count of zero.
 */

import {
  DecodeError,
  type DecodeErrorCode,
  type Input,
  type LeanType,
  type MessageOutline,
  stateOf,
} from "@wiretable/runtime";
import { toBytes } from "@wiretable/runtime/codec";
import { checkOptionNames, MAX_INT32, show } from "@wiretable/runtime/message";
import { Fault, likelyCause, MaxSize, Reader, viewBytes, Writer } from "@wiretable/runtime/wire";
import { type ConfluentOptions, indexesOf, NO_INDEXES_HINT, type Reading } from "./indexes";

/** The parts of a Kafka record in the framing of Confluent's Schema Registry, as `readConfluent` returns them. */
export interface ConfluentRecord {
  /** The id under which the registry holds the schema of the record. */
  readonly schemaId: number;
  /**
   * Which message of the schema's file the record holds: its place in the file, then in each enclosing message. Pass it
   * to `confluentType`.
   */
  readonly indexes: number[];
  /** The encoded message. It is a view of the input, not a copy. */
  readonly payload: Uint8Array;
}

/** The options of `readConfluent`. */
export interface ReadConfluentOptions {
  /**
   * `"absent"` is for records from a producer that writes no indexes, such as `@kafkajs/confluent-schema-registry`. Their
   * `indexes` are then `[0]`, the first message of the file. Default: `"present"`.
   */
  indexes?: "present" | "absent";
}

const MAGIC = 0;
const ID_AT = 1;
const INDEXES_AT = 5;

/** Far more than messages can nest. It keeps a bad count from making a list as long as the record. */
const MAX_INDEXES = 1000;

const OPTION_NAMES = { mapEntries: true };

const encodedIndexes = /* @__PURE__ */ new WeakMap<MessageOutline, Map<Reading | undefined, Uint8Array>>();

function encodeIndexes(indexes: number[]): Uint8Array {
  const numbers = indexes.length === 1 && indexes[0] === 0 ? [0] : [indexes.length, ...indexes];
  const writer = new Writer();
  writer.reserve(numbers.length * MaxSize.Varint32);
  for (const number of numbers) writer.varint(number * 2);
  return writer.bytes.slice(0, writer.position);
}

function headerIndexes(type: MessageOutline, mapEntries: Reading | undefined): Uint8Array {
  const known = encodedIndexes.get(type)?.get(mapEntries);
  if (known) return known;
  const bytes = encodeIndexes(indexesOf(type, mapEntries));
  encodedIndexes.set(type, new Map(encodedIndexes.get(type)).set(mapEntries, bytes));
  return bytes;
}

/**
 * Encodes `value` and returns it as a Kafka record in the framing of Confluent's Schema Registry. `schemaId` is the
 * registry's id for the file that declares `type`. The record names the type by its place in that file, so `type` must
 * come from the same file.
 *
 * @throws `EncodeError` if `value` does not fit the type, and `TypeError` unless `schemaId` is an integer from 0 to
 * 2147483647. `SchemaError` for a type from `define` or `fromProtobufJson`, and without `mapEntries` for a nested type
 * that is declared after a map.
 */
export function encodeConfluent<T>(
  type: LeanType<T>,
  schemaId: number,
  value: Input<T>,
  options?: ConfluentOptions,
): Uint8Array<ArrayBuffer> {
  if (!Number.isInteger(schemaId) || schemaId < 0 || schemaId > MAX_INT32) {
    throw new TypeError(`schemaId must be an integer from 0 to ${MAX_INT32}, got ${show(schemaId)}`);
  }
  if (options !== undefined) checkOptionNames(options, OPTION_NAMES);
  const indexes = headerIndexes(stateOf(type).descriptor, options?.mapEntries);
  const payload = type.encode(value);
  const record = new Uint8Array(INDEXES_AT + indexes.length + payload.length);
  for (let at = ID_AT; at < INDEXES_AT; at++) record[at] = schemaId >>> (8 * (INDEXES_AT - 1 - at));
  record.set(indexes, INDEXES_AT);
  record.set(payload, INDEXES_AT + indexes.length);
  return record;
}

function fail(code: DecodeErrorCode, problem: string, offset: number): never {
  throw new DecodeError(code, "Confluent header", problem, offset);
}

function failInIndexes(code: DecodeErrorCode, problem: string, offset: number): never {
  fail(code, problem + NO_INDEXES_HINT, offset);
}

function hasIndexes(options: ReadConfluentOptions): boolean {
  checkOptionNames(options, { indexes: true });
  const indexes = options.indexes ?? "present";
  if (indexes === "present" || indexes === "absent") return indexes === "present";
  throw new TypeError(`option "indexes" must be one of ["present","absent"], got ${show(indexes)}`);
}

function readNumber(reader: Reader, greatest: number): number {
  const { position } = reader;
  const zigzag = reader.varint(MaxSize.Varint32) >>> 0;
  // An odd one stands for a negative number.
  if (reader.high || zigzag % 2 || zigzag / 2 > greatest) {
    failInIndexes("invalid-value", "invalid message indexes, as in a record of Avro or JSON", position);
  }
  return zigzag / 2;
}

/**
 * Returns the schema id, the message indexes and the payload of a Kafka record in the framing of Confluent's Schema
 * Registry. It does not decode the payload: `confluentType` returns the type for that.
 *
 * @throws `DecodeError` with the code `"invalid-value"` for a wrong first byte or invalid indexes, and `"truncated"` if
 * the record ends inside its header.
 */
export function readConfluent(
  input: ArrayBufferView | ArrayBufferLike,
  options?: ReadConfluentOptions,
): ConfluentRecord {
  // As the callback of `map`, it is given an index.
  const isIndexed = typeof options === "number" || options === undefined || hasIndexes(options);
  const bytes = toBytes(input);
  if (bytes.length && bytes[0] !== MAGIC) {
    fail("invalid-value", `the magic byte is ${bytes[0]}, not ${MAGIC}${likelyCause(bytes)}`, 0);
  }
  if (bytes.length < INDEXES_AT) fail("truncated", "the record ends inside its header", bytes.length);
  let schemaId = 0;
  for (let at = ID_AT; at < INDEXES_AT; at++) schemaId = schemaId * 256 + bytes[at];
  if (!isIndexed) return { schemaId, indexes: [0], payload: viewBytes(bytes, INDEXES_AT, bytes.length) };
  if (bytes.length === INDEXES_AT) failInIndexes("truncated", "the record ends inside its header", INDEXES_AT);
  const reader = new Reader(bytes);
  reader.position = INDEXES_AT;
  const indexes: number[] = [];
  try {
    for (let count = readNumber(reader, MAX_INDEXES); count > 0; count--) indexes.push(readNumber(reader, MAX_INT32));
  } catch (error) {
    if (error instanceof Fault) failInIndexes(error.code, error.problem, error.offset);
    throw error;
  }
  return {
    schemaId,
    indexes: indexes.length ? indexes : [0],
    payload: viewBytes(bytes, reader.position, bytes.length),
  };
}
