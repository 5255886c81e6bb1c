/**
 * The source of one type's one-pass encoder. It checks each value and writes it, from the last field to the first.
 * one-pass/output.ts has the steps that it calls.
 */

import { Op } from "../../../abi/op";
import { ItemTag } from "../../../abi/wire";
import { is64BitOp } from "../../../table/ops";
import type { Field, Table } from "../../../table/table";
import { varintBytes } from "./bytes";
import {
  checkSource,
  closingSource,
  fieldSource,
  isNonZeroSource,
  messageSource,
  openingSource,
  unknownSource,
} from "./checks";
import { Room } from "./room";

const TEST_ROOM = `if (at < ${Room.Guard}) overflow(at, 0);`;

/** So many fields can be written after one test of the room: each takes at most 20 bytes of `Room.Guard`. */
const FIELDS_PER_TEST = 200;

function constantSource(varint: number): string {
  return varintBytes(varint)
    .reverse()
    .map((byte) => `u8[--at] = ${byte};`)
    .join("");
}

/** Statements that write `expression`, a 32-bit integer that is mostly small, as unsigned. */
function varintSource(expression: string): string {
  return `size = ${expression}; if (size >>> 0 < 128) u8[--at] = size; else at = writeVarint(view, at, size);`;
}

/** Statements that write a checked `value`, or for a 64-bit integer what `halves` holds. */
function writeSource({ op }: Field): string {
  switch (op) {
    case Op.Int32:
    case Op.ClosedEnum:
      return `if (value >>> 0 < 128) u8[--at] = value;
        else at = value < 0 ? writeVarint64(view, at, value | 0, -1) : writeVarint(view, at, value | 0);`;
    case Op.Uint32:
      return varintSource("value | 0");
    case Op.Sint32:
      return varintSource("(value << 1) ^ (value >> 31)");
    case Op.Bool:
      return "u8[--at] = value ? 1 : 0;";
    case Op.Int64:
    case Op.Uint64:
      return "at = writeVarint64(view, at, halves[0], halves[1]);";
    case Op.Sint64:
      return `size = halves[1] >> 31;
        at = writeVarint64(view, at, (halves[0] << 1) ^ size, ((halves[1] << 1) | (halves[0] >>> 31)) ^ size);`;
    case Op.Fixed64:
    case Op.Sfixed64:
      return "view.setInt32((at -= 4), halves[1], true); view.setInt32((at -= 4), halves[0], true);";
    case Op.Double:
      return "view.setFloat64((at -= 8), value, true);";
    case Op.Fixed32:
    case Op.Sfixed32:
      return "view.setInt32((at -= 4), value | 0, true);";
    case Op.Float:
      return "view.setFloat32((at -= 4), value, true);";
    case Op.Bytes:
      return "at = writeBytes(view, at, value);";
    case Op.LenientString:
      return "at = writeLenientString(view, at, value);";
    default:
      return "at = writeString(view, at, value);";
  }
}

/** Statements that check the scalar `value` and write it, with `tag` before it, unless it is a zero that is left out. */
function scalarSource(field: Field, tag: string): string {
  const write = writeSource(field) + tag;
  let check = checkSource(field);
  let isNonZero = isNonZeroSource(field);
  if (is64BitOp(field.op)) {
    check += "int64[0] = value;";
    if (field.toHalves) check = `if (!f${field.index}.toHalves(value, halves, 0)) { ${check} }`;
    isNonZero = "(halves[0] | halves[1]) !== 0";
  }
  return field.implicit ? `${check} if (${isNonZero}) { ${write} }` : check + write;
}

function delimitedSource(content: string, tag: number): string {
  return `{ const mark = at; ${content} ${varintSource("mark - at")} ${constantSource(tag)} }`;
}

const childSource = ({ index }: Field): string => `(child${index} ??= encoderOf(childOf(table.fields[${index}])))`;

/** Statements that write `value`, the field's or one element of its list, with its tag. */
function valueSource(field: Field): string {
  if (field.op < Op.Message) return scalarSource(field, constantSource(field.tag));
  const content = `at = ${childSource(field)}(${messageSource(field)}, at, depth - 1);`;
  if (field.op === Op.Group) return constantSource(field.tag + 1) + content + constantSource(field.tag);
  if (!field.isItem) return delimitedSource(content, field.tag);
  const head = [field.number, ItemTag.Number, ItemTag.Start].map(constantSource).join("");
  return constantSource(ItemTag.Start + 1) + delimitedSource(content, ItemTag.Message) + head;
}

function listSource(field: Field): string {
  const each = (statements: string): string =>
    `for (let index = count - 1; index >= 0; index--) { let value = list[index]; ${statements} }`;
  // Strings, bytes and messages test the room for themselves.
  const room = field.op <= Op.Float ? `count * ${field.packed ? 10 : 15}` : undefined;
  return `const list = Array.isArray(value) ? value : (elementsOf(value) ?? reject()), count = list.length;
    if (count !== 0) {
      ${room ? `if (at - ${room} < ${Room.Guard}) overflow(at, ${room});` : ""}
      ${field.packed ? delimitedSource(each(scalarSource(field, "")), field.packedTag) : each(valueSource(field))}
    }`;
}

/** The encoder of a map's entry takes the key in place of a message, and the value last. */
function mapSource(field: Field): string {
  const entry = `at = ${childSource(field)}(isObject ? key : key[0], at, depth - 1, isObject ? map[key] : key[1]);`;
  return `const map = ${field.arrange ? `f${field.index}.arrange(value)` : "value"};
    const isObject = isPlain(map), keys = isObject ? Object.keys(map) : (entriesOf(map) ?? reject());
    for (let index = keys.length - 1; index >= 0; index--) {
      const key = keys[index];
      ${delimitedSource(entry, field.tag)}
    }`;
}

function entrySource({ fields: [key, value] }: Table): string {
  return `return (function (key, at, depth, value) {
    if (depth < 0) reject();
    ${TEST_ROOM}
    const { u8, view } = output;
    let size = 0;
    ${valueSource(value)}
    value = key;
    ${valueSource(key)}
    return at;
  });`;
}

export function encoderSource(table: Table): string {
  if (table.isEntry) return entrySource(table);
  const statements = [...table.fields].reverse().map((field, count) => {
    const write = field.map ? mapSource(field) : field.repeated ? listSource(field) : valueSource(field);
    return fieldSource(table, field, write) + ((count + 1) % FIELDS_PER_TEST ? "" : TEST_ROOM);
  });
  return `return (function (message, at, depth) {
    ${openingSource(table)}
    ${TEST_ROOM}
    const { u8, view } = output;
    let size = 0;
    ${unknownSource(table, "at = writeUnknown(at, value);")}
    ${statements.join("\n")}
    ${closingSource(table)}
    ${TEST_ROOM}
    return at;
  });`;
}
