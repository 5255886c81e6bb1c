/**
 * The source of one type's one-pass decoder. one-pass/input.ts has the steps that it calls.
 *
 * It tries the fields in number order, by straight-line tests of their tag bytes, and goes round again while input is
 * left. So the usual message takes one round, and any order works. Values wait in the variables `v0`, `v1`, …, and the
 * object is made last, in one step.
 *
 * It charges `maxDecodedBytes` no less than the reference would, and declines when that runs out, as it does at bad
 * input and at a message that comes twice.
 */

import { Cost } from "../../abi/cost";
import { Op } from "../../abi/op";
import type { Field, Table } from "../../table/table";
import { framingOf } from "../shared/framing";
import { varintBytes } from "./bytes";
import { framedMessageSource } from "./frame";
import { hasDecoder } from "./has-decoder";
import {
  allChosen,
  blankSource,
  chosenSource,
  convertedSource,
  emptySource,
  presentSource,
  startsEmpty,
  storeSource,
  wasReadSource,
} from "./object";
import { countSource, type Keep, READ_LENGTH, readSource } from "./steps";

const PEEK = "next = at < end ? u8[at] : 0;";
const childSource = ({ index }: Field): string => `(child${index} ??= decoderOf(childOf(table.fields[${index}])))`;

/** An expression for the value of a message field. `range` is the start, the end, the depth and the end tag. */
function nestedSource(field: Field, range: string): string {
  const decode = childSource(field);
  return field.isBare ? `${decode}(${range}, true)` : convertedSource(field, `${decode}(${range})`);
}

const chargeSource = (cost: number | string): string => `if ((input.budget -= ${cost}) < 0) decline();`;

/** A key becomes a property name, which shares memory with nothing. */
function stringReaderOf({ isEntry, settings }: Table, { number }: Field): string | undefined {
  if (isEntry && number === 1) return "readKey";
  return settings.strings === "copy" ? "readOwnString" : undefined;
}

/** Statements that read one value. `keepUndeclared` are those for a number that a closed enum does not have. */
function valueSource(field: Field, keep: Keep, keepUndeclared: string, table: Table): string {
  const { op, index, declared } = field;
  if (op === Op.Message) return READ_LENGTH + keep(nestedSource(field, "at, (at += value), depth - 1, 0"));
  if (op === Op.Group) return `${keep(nestedSource(field, `at, end, depth - 1, ${field.tag + 1}`))} at = input.at;`;
  if (field.fromHalves)
    return readSource(op, keep, { fromHalves: `f${index}.fromHalves(halves[0], halves[1]) ?? decline()` });
  const present: Keep = (canonical) => keep(presentSource(field, canonical));
  if (!declared)
    return readSource(op, present, { readText: stringReaderOf(table, field), cutBytes: `f${index}.cutBytes` });
  const isDeclared = `value >>> 0 < 32 ? (mask${index} >> value) & 1 : f${index}.declared.has(value)`;
  return readSource(op, (value) => `if (${isDeclared}) { ${present(value)} } else { ${keepUndeclared} }`);
}

/** Statements that add the input from `start` up to here to the unknown fields, after `tag` unless that is 0. */
function unknownSource({ keepsUnknown }: Table, tag: number, start: string): string {
  return keepsUnknown ? `unknown = keepUnknown(unknown, ${tag}, ${start}, at);` : "";
}

/** Runs `body` for the field under `tag` at this place, and with `"while"` for those that follow it. */
function onTagSource(keyword: "if" | "while", tag: number, body: string): string {
  const [first, ...rest] = varintBytes(tag);
  const tests = [`next === ${first}`, ...rest.map((byte, offset) => `u8[at + ${offset + 1}] === ${byte}`)];
  const start = /\bstart\b/.test(body) ? "const start = at;" : "";
  return `${keyword} (${tests.join(" && ")}) { ${start} at += ${tests.length}; ${body} ${PEEK} }`;
}

function singleSource(table: Table, field: Field): string {
  const { index, oneof, number } = field;
  const keep: Keep = (value) => `v${index} = ${value}; ${oneof ? `${chosenSource(field)} = ${number};` : ""}`;
  const refuseMerge = field.op >= Op.Message ? `if (${wasReadSource(field)}) decline();` : "";
  const read = valueSource(field, keep, unknownSource(table, 0, "start"), table);
  return onTagSource("if", field.tag, `${refuseMerge} cost += ${field.cost}; ${read}`);
}

function packedSource(table: Table, field: Field): string {
  const { op, index, typed } = field;
  const read = valueSource(
    field,
    (value) => `list[length++] = ${value};`,
    unknownSource(table, field.tag, "first"),
    table,
  );
  // A typed array cannot take a second run.
  const list = typed
    ? `v${index} === undefined ? newTyped(f${index}, count) : decline()`
    : `v${index} ?? new Array(count)`;
  return onTagSource(
    "if",
    field.packedTag,
    `${READ_LENGTH}
    const stop = at + value, count = ${countSource(op)};
    ${chargeSource(`count * ${field.cost}`)}
    const list = ${list};
    let length = v${index} === undefined ? 0 : list.length;
    for (let left = count; left > 0; left--) { ${field.declared ? "const first = at;" : ""} ${read} }
    if (at !== stop) decline();
    ${field.declared ? "list.length = length;" : ""}
    if (length !== 0) { v${index} = list; cost += ${Cost.List}; }`,
  );
}

function listSource(table: Table, field: Field): string {
  const { index } = field;
  const push = field.typed
    ? `if (Array.isArray(v${index})) v${index}.push(element); else decline();`
    : `v${index}.push(element);`;
  const keep: Keep = (value) =>
    `const element = ${value}; if (v${index} === undefined) { v${index} = [element]; cost += ${Cost.List}; } else ${push}`;
  const read = valueSource(field, keep, unknownSource(table, 0, "start"), table);
  const elements = onTagSource("while", field.tag, chargeSource(field.cost) + read);
  return field.packedTag === field.tag ? elements : packedSource(table, field) + elements;
}

/** The decoder of an entry takes the map in place of an end tag. It returns the map, or undefined if it adds nothing. */
function mapSource(table: Table, field: Field): string {
  const { index } = field;
  return onTagSource(
    "while",
    field.tag,
    `${chargeSource(field.cost)} ${READ_LENGTH}
    const map = ${childSource(field)}(at, (at += value), depth - 1, v${index});
    if (map !== undefined) v${index} = map; else { ${chargeSource("at - start")} ${unknownSource(table, 0, "start")} }`,
  );
}

function finishSource(field: Field): string {
  const { index } = field;
  const toArray = field.typed ? `if (Array.isArray(v${index})) v${index} = toTyped(f${index}, v${index});` : "";
  const fillsIn = (field.always || field.required) && !startsEmpty(field);
  return toArray + (fillsIn ? `if (v${index} === undefined) v${index} = ${emptySource(field)};` : "");
}

function optionalSource(field: Field): string {
  const { index } = field;
  return `if (${wasReadSource(field)}${field.implicit ? ` && !isZero(f${index}, v${index})` : ""}) { ${storeSource(field)} }`;
}

/** Whether fields hold the type in a form that `isBare`. */
const mayBeBare = ({ shape, fields }: Table): boolean =>
  !!shape.forms.heldFormOf(shape.descriptor)?.isBare && fields.length > 0;

/** An expression for the value that the message stands for, where a field holds it bare. */
function bareSource({ fields }: Table): string {
  if (!fields[0].oneof) return fields[0].always ? "v0" : "v0 ?? emptyValue(f0)";
  const members = fields.slice(1).map((field) => `${wasReadSource(field)} ? v${field.index} : `);
  return `${members.join("")}null`;
}

function addedSource({ optional }: Table): string {
  const tests = optional.map((field) => (field.oneof ? `${chosenSource(field)} !== 0` : wasReadSource(field)));
  return Array.from(new Set(tests), (test) => `(${test} ? 1 : 0)`).join(" + ");
}

/** Statements that make `message`, with all its fields. */
function objectSource(table: Table): string {
  const count = (): string => addedSource(table);
  const framing = framingOf(table);
  if (framing) {
    const members = { isSet: wasReadSource, value: ({ index }: Field) => `v${index}` };
    return framedMessageSource(table, framing, members, count) + framing.added.map(optionalSource).join("");
  }
  return `const message = ${blankSource(table, count)};
    ${table.always.map(storeSource).join("")}
    ${table.optional.map(optionalSource).join("")}`;
}

function messageSource(table: Table): string {
  const { fields, keepsUnknown } = table;
  return `${fields.map(finishSource).join("")}
    ${mayBeBare(table) ? `if (isBare) return ${bareSource(table)};` : ""}
    let added;
    ${objectSource(table)}
    ${keepsUnknown ? "if (unknown !== undefined) message[unknownFields] = joinUnknown(unknown);" : ""}
    return message;`;
}

/** An entry with unknown fields is no entry of its map. One with no value has an empty message. */
function entrySource({ fields: [, value] }: Table): string {
  const missing = nestedSource(value, "0, 0, depth - 1, 0");
  return `if (unknown !== undefined) return undefined;
    ${value.op >= Op.Message ? `if (v1 === undefined) v1 = ${missing};` : finishSource(value)}
    map ??= {};
    putEntry(map, v0, v1);
    return map;`;
}

/** Undefined for a type that another engine must read. */
export function decoderSource(table: Table): string | undefined {
  const { fields, isEntry } = table;
  if (!hasDecoder(table)) return undefined;
  const oneofs = allChosen(fields).map((name) => `${name} = 0`);
  const values = fields.map((field) => `v${field.index}${startsEmpty(field) ? ` = ${emptySource(field)}` : ""}`);
  const round = fields.map((field) =>
    (field.map ? mapSource : field.repeated ? listSource : singleSource)(table, field),
  );
  return `const Blank = blankOf(table);
  return (function (at, end, depth, ${isEntry ? "map" : "endTag"}${mayBeBare(table) ? ", isBare" : ""}) {
    if (depth < 0) decline();
    at |= 0; end |= 0;
    const { u8, view } = input;
    let ${["value = 0", "cost = 0", "unknown", ...(isEntry ? ["endTag = 0"] : []), ...oneofs, ...values]};
    while (at < end) {
      const before = at;
      let next = u8[at];
      ${round.join("\n")}
      if (at !== before) continue;
      at = skipField(table, at, end, depth, endTag) | 0;
      if (at < 0) { input.at = end = at = ~at; endTag = 0; } else { ${unknownSource(table, 0, "before")} }
    }
    if (at !== end || endTag !== 0) decline();
    ${chargeSource("cost")}
    ${isEntry ? entrySource(table) : messageSource(table)}
  });`;
}
