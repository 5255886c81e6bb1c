/** Reads values from the kernel's records, for the builders of both tiers. Positions are in words. */

import { Op } from "../../abi/op";
import { RecordWord } from "../../abi/record";
import type { ScalarValue } from "../../descriptor/outline";
import { type Message, putEntry } from "../../message/object";
import { emptyValue, type NumericArray, toTyped } from "../../message/property";
import { asUnknown, unknownFields } from "../../message/unknown";
import { besideTable } from "../../table/beside";
import { childOf } from "../../table/lower";
import { isStringOp, wordsOf } from "../../table/ops";
import type { Field, Table } from "../../table/table";
import { copyBytes } from "../../wire/bytes";
import { emptyMessage } from "../shared/objects";
import { decline } from "../shared/signals";
import { layoutOf } from "./layout";
import { heap } from "./memory";
import { closePages, cutString, openPages } from "./strings";

export type Build = (table: Table, record: number) => Message;

/** The caller's bytes, during a build. */
let input: Uint8Array | undefined;

export function inputBytes(): Uint8Array {
  return input as Uint8Array;
}

/**
 * Builds the message that a scan of `bytes` left at `record`. Throws `DECLINED` at what would need the state of the whole
 * call: a missing `required` field, an integer that its form cannot hold, or a form that decodes more bytes.
 */
export function buildRoot(build: Build, table: Table, record: number, bytes: Uint8Array): Message {
  input = bytes;
  try {
    openPages();
    return build(table, record);
  } finally {
    input = undefined;
    closePages();
  }
}

export function readCanonical(field: Field, word: number): ScalarValue {
  const { i32 } = heap;
  switch (field.op) {
    case Op.Uint32:
    case Op.Fixed32:
      return i32[word] >>> 0;
    case Op.Bool:
      return i32[word] !== 0;
    case Op.Int64:
    case Op.Sint64:
    case Op.Sfixed64:
      return heap.i64[word >> 1];
    case Op.Uint64:
    case Op.Fixed64:
      return heap.u64[word >> 1];
    case Op.Double:
      return heap.f64[word >> 1];
    case Op.Float:
      return heap.f32[word];
    case Op.StrictString:
    case Op.ReplacingString:
    case Op.LenientString:
      return cutString(i32[word], i32[word + 1]);
    case Op.Bytes:
      return field.cutBytes(inputBytes(), i32[word], i32[word] + i32[word + 1]);
    default:
      return i32[word];
  }
}

/** The value in a slot, or in an element of a list. */
export function readValue(field: Field, word: number, build: Build): unknown {
  if (field.op >= Op.Message) {
    const record = heap.i32[word] >> 2;
    return field.isBare ? readBare(field, record, build) : converted(field, build(childOf(field), record));
  }
  const value = readCanonical(field, word);
  return field.fromCanonical ? (field.fromCanonical(value as never) ?? decline()) : value;
}

function converted(field: Field, message: Message): unknown {
  const value = field.fromMessage ? field.fromMessage(message, decline) : message;
  return value === undefined ? decline() : value;
}

/** The value of a field whose form `isBare`, from the record of its message. */
export function readBare(field: Field, record: number, build: Build): unknown {
  const { places } = layoutOf(childOf(field));
  const { field: first, slot, markWord, mark: firstMark } = places[0];
  if (!first.oneof) return readField(first, record + slot, build);
  const mark = heap.i32[record + markWord];
  return mark > firstMark ? readValue(places[mark - 1].field, record + slot, build) : null;
}

/** The value of a map entry that has none. `field` is the value's. */
function missingValue(field: Field): unknown {
  if (field.always) return emptyValue(field);
  const table = childOf(field);
  return table.required.length || table.shape.forms.frameOf ? decline() : converted(field, emptyMessage(table));
}

/** The common kinds have a loop each, so that every store meets one kind of array. */
function readList(field: Field, first: number, count: number, build: Build): unknown[] {
  const { i32, f64, i64 } = heap;
  const op = field.fromCanonical ? 0 : field.op;
  if (op === Op.Int32 || op === Op.Sint32 || op === Op.Uint32) {
    const list = new Array(count);
    if (op === Op.Uint32) for (let index = 0; index < count; index++) list[index] = i32[first + index] >>> 0;
    else for (let index = 0; index < count; index++) list[index] = i32[first + index];
    return list;
  }
  if (op === Op.Double) {
    const list = new Array(count);
    for (let index = 0; index < count; index++) list[index] = f64[(first >> 1) + index];
    return list;
  }
  const list = new Array(count);
  if (op === Op.Int64) {
    for (let index = 0; index < count; index++) list[index] = i64[(first >> 1) + index];
  } else if (isStringOp(op)) {
    for (let index = 0; index < count; index++, first += 2) list[index] = cutString(i32[first], i32[first + 1]);
  } else if (op >= Op.Message && !field.fromMessage) {
    const table = childOf(field);
    for (let index = 0; index < count; index++) list[index] = build(table, i32[first + index] >> 2);
  } else {
    const stride = wordsOf(field.op);
    for (let index = 0; index < count; index++, first += stride) list[index] = readValue(field, first, build);
  }
  return list;
}

/** So many keys of up to this length are remembered for each map, which bounds what stays in memory. */
const enum Keys {
  Places = 16,
  Longest = 32,
}

const lastKeysOf = /* @__PURE__ */ besideTable((): string[] => []);

/**
 * To use a new string as a property name, V8 must hash it and find its own copy. Successive maps, such as labels, mostly
 * have the same keys in the same order, and comparing with the last one is quicker.
 */
function seenKey(lastKeys: string[], index: number, key: ScalarValue): ScalarValue {
  if (typeof key !== "string" || key.length > Keys.Longest || index >= Keys.Places) return key;
  if (key !== lastKeys[index]) lastKeys[index] = key;
  return lastKeys[index];
}

function readMap(field: Field, first: number, count: number, build: Build): Message {
  const { i32 } = heap;
  const { 0: keyPlace, 1: valuePlace } = layoutOf(childOf(field)).places;
  const valueField = valuePlace.field;
  const lastKeys = lastKeysOf(childOf(field));
  const map: Message = {};
  for (let index = 0; index < count; index++) {
    const entry = i32[first + index] >> 2;
    const word = entry + valuePlace.slot;
    const isSet = !valuePlace.tracked || i32[entry + valuePlace.markWord] & valuePlace.mark;
    const value = isSet ? readValue(valueField, word, build) : missingValue(valueField);
    putEntry(map, seenKey(lastKeys, index, readCanonical(keyPlace.field, entry + keyPlace.slot)), value);
  }
  return map;
}

export function readField(field: Field, word: number, build: Build): unknown {
  if (!field.repeated) return readValue(field, word, build);
  const { i32 } = heap;
  const count = i32[word + 1];
  if (!count) return emptyValue(field);
  if (field.typed)
    return toTyped(field, new (field.typed as NumericArray)(i32.buffer as ArrayBuffer, i32[word], count));
  return (field.op === Op.Map ? readMap : readList)(field, i32[word] >> 2, count, build);
}

/** Adds up the bits in pairs, in fours, and then in bytes. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** For a record that has unknown fields. */
export function addUnknown(message: Message, record: number): void {
  const { i32, u8 } = heap;
  const start = i32[record + RecordWord.Unknown];
  message[unknownFields] = asUnknown(copyBytes(u8, start, start + i32[record + RecordWord.Unknown + 1]));
}
