/**
 * The source of one type's one-pass encoder. It checks each value and writes it, from the last field to the first.
 * one-pass/output.ts has the steps that it calls.
 */

import { Op } from "../../abi/op";
import { ItemTag } from "../../abi/wire";
import type { Field, Table } from "../../table/table";
import { Margin } from "../one-pass/margins";
import { varintBytes } from "./bytes";
import {
  checkSource,
  closingSource,
  fieldSource,
  isObjectSource,
  messageSource,
  openingSource,
  REJECT_ITERATOR,
  unknownSource,
} from "./checks";
import { roomSource, scalarSource, varintSource } from "./steps";

const TEST_ROOM = `if (at < ${Margin.Guard}) overflow(at, 0);`;

/** So many fields can be written after one test of the room: each takes at most 20 bytes of `Margin.Guard`. */
const FIELDS_PER_TEST = 200;

function constantSource(varint: number): string {
  return varintBytes(varint)
    .reverse()
    .map((byte) => `u8[--at] = ${byte};`)
    .join("");
}

/** Statements that check the scalar `value` and write it, with `tag` before it. */
function elementSource(field: Field, tag: string): string {
  const toHalves = field.toHalves && `f${field.index}.toHalves(value, halves, 0)`;
  return scalarSource(field.op, {
    check: checkSource(field),
    toHalves,
    writesZero: field.implicit ? "false" : undefined,
    tag,
  });
}

function delimitedSource(content: string, tag: number): string {
  return `{ const mark = at; ${content} ${varintSource("mark - at")} ${constantSource(tag)} }`;
}

const childSource = ({ index }: Field): string => `(child${index} ??= encoderOf(childOf(table.fields[${index}])))`;

/** Statements that write `value`, the field's or one element of its list, with its tag. */
function valueSource(field: Field): string {
  if (field.op < Op.Message) return elementSource(field, constantSource(field.tag));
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
  return `const list = Array.isArray(value) ? value : (elementsOf(value) ?? reject()), count = list.length;
    if (count !== 0) {
      ${field.op <= Op.Float ? roomSource(field.packed) : ""}
      ${field.packed ? delimitedSource(each(elementSource(field, "")), field.packedTag) : each(valueSource(field))}
    }`;
}

/** The encoder of a map's entry takes the key in place of a message, and the value last. */
function mapSource(field: Field): string {
  const entry = `at = ${childSource(field)}(isObject ? key : key[0], at, depth - 1, isObject ? map[key] : key[1]);`;
  return `const map = ${field.arrange ? `f${field.index}.arrange(value)` : "value"};
    const isObject = ${isObjectSource("map")}, keys = isObject ? Object.keys(map) : (entriesOf(map) ?? reject());
    ${REJECT_ITERATOR}
    for (let index = keys.length - 1; index >= 0; index--) {
      const key = keys[index];
      ${delimitedSource(entry, field.tag)}
    }`;
}

function entrySource({ fields: [key, value] }: Table): string {
  return `return (function (key, at, depth, value) {
    if (depth < 0) reject();
    at |= 0;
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
    at |= 0;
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
