/** The source of one type's builder: a function that makes the object for a record of the kernel. */

import { Op } from "../../abi/op";
import { RecordWord } from "../../abi/record";
import type { Field, Table } from "../../table/table";
import { hasTemplate } from "../shared/blank";
import { type Framing, framingOf } from "../shared/framing";
import { layoutOf, type Place } from "../wasm/layout";
import { framedMessageSource } from "./frame";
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
function isSetSource({ field: { oneof, repeated }, markWord, mark, slot }: Place): string {
  if (repeated) return `i32[record + ${slot + 1}] !== 0`;
  return `marks${markWord} ${oneof ? "===" : "&"} ${mark}`;
}

/** Statements that put the value of `field` in the variable `v0`, `v1`, …. */
function readSource(place: Place): string {
  const { field, slot } = place;
  const { index } = field;
  const at = `record + ${slot}`;
  const count = `i32[record + ${slot + 1}]`;
  if (!field.repeated) {
    const value = valueSource(field, at);
    const mayBeAbsent = field.always && place.tracked && !place.prefilled;
    return `const v${index} = ${mayBeAbsent ? `${isSetSource(place)} ? ${value} : ${emptySource(field)}` : value};`;
  }
  if (field.typed) return `const v${index} = readField(f${index}, ${at}, build);`;
  if (field.map) return `const v${index} = ${count} ? readField(f${index}, ${at}, build) : {};`;
  return `let v${index};
    if (${count}) {
      const count = ${count}, first = i32[${at}] >> 2;
      v${index} = new Array(count);
      for (let index = 0; index < count; index++) v${index}[index] = ${valueSource(field, `first + index * ${place.stride}`)};
    } else v${index} = [];`;
}

/** Statements that give `message` the value of a field that is set. */
function addSource(place: Place): string {
  const { field, slot } = place;
  const { index } = field;
  if (field.repeated) return readSource(place) + storeSource(field);
  if (!field.implicit || field.always) return storeValueSource(field, valueSource(field, `record + ${slot}`));
  return `${readSource(place)} if (!isZero(f${index}, v${index})) { ${storeSource(field)} }`;
}

function optionalSource(place: Place): string {
  return `if (${isSetSource(place)}) { ${addSource(place)} } ${place.field.required ? "else decline();" : ""}`;
}

/** Declares the words that `isSetSource` reads for these fields. */
function marksSource(words: Iterable<number>): string {
  return Array.from(words, (word) => `const marks${word} = i32[record + ${word}];`).join("");
}

/** An expression for the number of optional fields that are set. */
function countSource(table: Table): string {
  const optional = table.optional.map(({ index }) => layoutOf(table).places[index]);
  const terms = Array.from(new Set(optional.map(({ markWord }) => markWord)), (word) => {
    const places = optional.filter(({ markWord }) => markWord === word);
    const mask = places.reduce((bits, { mark }) => bits | mark, 0);
    return places[0].field.oneof ? `(i32[record + ${word}] ? 1 : 0)` : `countBits(i32[record + ${word}] & ${mask})`;
  });
  return terms.join(" + ");
}

/** A message of a very wide type sets few of its fields, so one test passes over all that share a word of marks. */
function prefilledSource(places: readonly Place[]): string {
  const words = new Set(places.map(({ markWord }) => markWord));
  const sourceOf = (word: number): string[] => places.filter(({ markWord }) => markWord === word).map(optionalSource);
  return Array.from(words, (word) => `if (marks${word} !== 0) { ${sourceOf(word).join("")} }`).join("");
}

/** Statements that make `message`, with all its fields. */
function flatSource(table: Table): string {
  const { filled, ifSet } = layoutOf(table);
  return `${filled.map(readSource).join("")}
      let added;
      const message = ${blankSource(table, () => countSource(table))};
      ${filled.map(({ field }) => storeSource(field)).join("")}
      ${prefilledSource(ifSet.filter(({ prefilled }) => prefilled))}
      ${ifSet
        .filter(({ prefilled }) => !prefilled)
        .map(optionalSource)
        .join("")}`;
}

/** The same for a type that has a frame, which starts from no template. */
function framedSource(table: Table, framing: Framing): string {
  const placeOf = ({ index }: Field): Place => ({ ...layoutOf(table).places[index], prefilled: false });
  const members = {
    isSet: (member: Field) => isSetSource(placeOf(member)),
    value: (member: Field) => valueSource(member, `record + ${placeOf(member).slot}`),
  };
  return `${table.always.map(placeOf).map(readSource).join("")}
      let added;
      ${framedMessageSource(table, framing, members, () => countSource(table))}
      ${framing.added.map(placeOf).map(optionalSource).join("")}`;
}

export function builderSource(table: Table): string {
  const { filled, ifSet } = layoutOf(table);
  const framing = framingOf(table);
  const tested = [...filled, ...ifSet].filter(({ tracked, field }) => tracked && !field.repeated);
  // The values are read before the object is made, so that it is filled in one step, with no write barriers.
  return `const Blank = blankOf(table)${hasTemplate(table) ? ", template = templateOf(table)" : ""};
    return (function (record) {
      const i32 = heap.i32;
      ${marksSource(new Set(tested.map(({ markWord }) => markWord)))}
      ${framing ? framedSource(table, framing) : flatSource(table)}
      if (i32[record + ${RecordWord.Unknown}]) addUnknown(message, record);
      return message;
    });`;
}
