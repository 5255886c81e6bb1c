/** The source of one type's builder: a function that makes the object for a record of the kernel. */

import { Op } from "../../../abi/op";
import { RecordWord } from "../../../abi/record";
import type { Field, Table } from "../../../table/table";
import { blankSource, convertedSource, emptySource, presentSource, storeSource, storeValueSource } from "./object";

function canonicalSource({ op, index }: Field, at: string): string {
  switch (op) {
    case Op.Uint32:
    case Op.Fixed32:
      return `i32[${at}] >>> 0`;
    case Op.Bool:
      return `i32[${at}] !== 0`;
    case Op.Int64:
    case Op.Sint64:
    case Op.Sfixed64:
      return `heap.i64[(${at}) >> 1]`;
    case Op.Uint64:
    case Op.Fixed64:
      return `heap.u64[(${at}) >> 1]`;
    case Op.Double:
      return `heap.f64[(${at}) >> 1]`;
    case Op.Float:
      return `heap.f32[${at}]`;
    case Op.StrictString:
    case Op.ReplacingString:
    case Op.LenientString:
      return `cutString(i32[${at}], i32[${at} + 1])`;
    case Op.Bytes:
      return `f${index}.cutBytes(inputBytes(), i32[${at}], i32[${at}] + i32[${at} + 1])`;
    default:
      return `i32[${at}]`;
  }
}

/** An expression for the value at the word `at`: a field's, or an element of its list. */
function valueSource(field: Field, at: string): string {
  const { index } = field;
  if (field.op >= Op.Message) {
    if (field.isBare) return `readBare(f${index}, i32[${at}] >> 2, build)`;
    return convertedSource(field, `(child${index} ??= builderOf(childOf(table.fields[${index}])))(i32[${at}] >> 2)`);
  }
  if (field.fromHalves) return `f${index}.fromHalves(i32[${at}], i32[${at} + 1]) ?? decline()`;
  return presentSource(field, canonicalSource(field, at));
}

/** A list whose values all went to the unknown fields is not set, so a list is asked for its count. */
function isSetSource({ presence, oneof, mark, repeated, slot }: Field): string {
  if (repeated) return `i32[record + ${slot + 1}] !== 0`;
  return `presence${presence} ${oneof ? "===" : "&"} ${mark}`;
}

/** Statements that put the value of `field` in the variable `v0`, `v1`, …. */
function readSource(field: Field): string {
  const { index } = field;
  const at = `record + ${field.slot}`;
  const count = `i32[record + ${field.slot + 1}]`;
  if (!field.repeated) {
    const value = valueSource(field, at);
    const mayBeAbsent = field.always && field.tracked && !field.prefilled;
    return `const v${index} = ${mayBeAbsent ? `${isSetSource(field)} ? ${value} : ${emptySource(field)}` : value};`;
  }
  if (field.typed) return `const v${index} = readField(f${index}, ${at}, build);`;
  if (field.map) return `const v${index} = ${count} ? readField(f${index}, ${at}, build) : {};`;
  return `let v${index};
    if (${count}) {
      const count = ${count}, first = i32[${at}] >> 2;
      v${index} = new Array(count);
      for (let index = 0; index < count; index++) v${index}[index] = ${valueSource(field, `first + index * ${field.stride}`)};
    } else v${index} = [];`;
}

/** Statements that give `message` the value of a field that is set. */
function addSource(field: Field): string {
  const { index } = field;
  if (field.repeated) return readSource(field) + storeSource(field);
  if (!field.implicit || field.always) return storeValueSource(field, valueSource(field, `record + ${field.slot}`));
  return `${readSource(field)} if (!isZero(f${index}, v${index})) { ${storeSource(field)} }`;
}

function optionalSource(field: Field): string {
  return `if (${isSetSource(field)}) { ${addSource(field)} } ${field.required ? "else decline();" : ""}`;
}

/** Declares the words that `isSetSource` reads for these fields. */
function presenceSource(words: Iterable<number>): string {
  return Array.from(words, (word) => `const presence${word} = i32[record + ${word}];`).join("");
}

/** An expression for the number of optional fields that are set. */
function countSource({ optional }: Table): string {
  const terms = Array.from(new Set(optional.map(({ presence }) => presence)), (word) => {
    const fields = optional.filter(({ presence }) => presence === word);
    const mask = fields.reduce((bits, { mark }) => bits | mark, 0);
    return fields[0].oneof ? `(i32[record + ${word}] ? 1 : 0)` : `countBits(i32[record + ${word}] & ${mask})`;
  });
  return terms.join(" + ");
}

export function builderSource(table: Table): string {
  const { filled, ifSet, template } = table;
  const tested = [...filled, ...ifSet].filter(({ tracked, repeated }) => tracked && !repeated);
  // The values are read before the object is made, so that it is filled in one step, with no write barriers.
  return `const Blank = blankOf(table)${template ? ", { template } = table" : ""};
    return (function (record) {
      const i32 = heap.i32;
      ${presenceSource(new Set(tested.map(({ presence }) => presence)))}
      ${filled.map(readSource).join("")}
      let added;
      const message = ${blankSource(table, () => countSource(table))};
      ${filled.map(storeSource).join("")}
      ${ifSet.map(optionalSource).join("")}
      if (i32[record + ${RecordWord.Unknown}]) addUnknown(message, record);
      return message;
    });`;
}
