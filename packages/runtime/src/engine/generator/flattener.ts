/**
 * The source of one type's flattener: a function that checks a value and adds its entries to the tape. It handles the
 * usual form of each value in line, and leaves the rest to the shared walk.
 *
 * It takes the text so far and gives it back longer. Storing each new string in `tape` would cost a write barrier.
 */

import { Op } from "../../abi/op";
import { EntryWord } from "../../abi/tape";
import { is64BitOp, wordsOf } from "../../table/ops";
import type { Field, Table } from "../../table/table";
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
import { isNonZeroSource } from "./steps";

/** The statement that stores a checked `value` at the word `at`. */
function storeSource({ op }: Field, at: string): string {
  if (op === Op.Double) return `heap.f64[(${at}) >> 1] = value;`;
  if (op === Op.Float) return `heap.f32[${at}] = value;`;
  if (is64BitOp(op)) return `heap.i64[(${at}) >> 1] = value;`;
  if (op === Op.Bool) return `i32[${at}] = value ? 1 : 0;`;
  if (op >= Op.StrictString) return `i32[${at}] = value.length; text += value;`;
  // Without `| 0`, V8 sends the value through a double.
  return `i32[${at}] = value | 0;`;
}

/** Statements that check `value` and store it at the word `at`, even if it is zero. */
function checkAndStoreSource(field: Field, at: string): string {
  const general = checkSource(field) + storeSource(field, at);
  return field.toHalves ? `if (!f${field.index}.toHalves(value, i32, ${at})) { ${general} }` : general;
}

function entrySource({ op, tag }: Field, store: string): string {
  return `i32[at + ${EntryWord.Op}] = ${op}; i32[at + ${EntryWord.Tag}] = ${tag}; ${store} at += ${EntryWord.Size};`;
}

/** Runs a statement of the shared walk, which works on `tape` and not on the local variables. */
function shared(statement: string): string {
  return `tape.top = at; tape.text = text; ${statement} at = tape.top; text = tape.text;`;
}

/** Statements that write `value`, the field's or one element of its list. */
function valueSource(field: Field): string {
  const { index } = field;
  const at = `at + ${EntryWord.Value}`;
  if (field.op >= Op.Message) {
    return `const mark = (tape.top = at);
      text = (child${index} ??= flattenerOf(childOf(table.fields[${index}])))(${messageSource(field)}, text, depth - 1);
      at = tape.top;
      ${entrySource(field, `i32[${at}] = mark;`)}`;
  }
  if (!field.implicit) return entrySource(field, checkAndStoreSource(field, at));
  return `${checkSource(field)} if (${isNonZeroSource(field.op)}) { ${entrySource(field, storeSource(field, at))} }`;
}

function eachElement(statements: string): string {
  return `for (let index = 0; index < count; index++) { let value = list[index]; ${statements} }`;
}

function packedSource(field: Field): string {
  return `if (count !== 0) {
      tape.top = at;
      const first = tape.take(count * ${wordsOf(field.op)});
      ${eachElement(checkAndStoreSource(field, `first + index * ${wordsOf(field.op)}`))}
      tape.endPacked(f${field.index}, count);
      at = tape.top;
    }`;
}

/** Statements that write a field whose `value` is neither null nor undefined. */
function writeSource(field: Field): string {
  const { index } = field;
  const walk = shared(`walkField(tape, table.fields[${index}], value, depth);`);
  if (field.isItem || field.arrange) return walk;
  if (field.op === Op.Map) {
    return `if (${isObjectSource("value")}) {
        const map = value, keys = Object.keys(map);
        ${REJECT_ITERATOR}
        for (let index = 0; index < keys.length; index++) {
          const key = keys[index], value = { key, value: map[key] };
          if (value.value === undefined || (value.value === null && !childOf(table.fields[${index}]).fields[1].holdsNull)) reject();
          ${valueSource(field)}
        }
      } else { ${walk} }`;
  }
  if (field.op === Op.Bytes && !field.repeated) {
    return field.implicit ? `if (!(value instanceof Uint8Array) || value.length !== 0) { ${walk} }` : walk;
  }
  if (!field.repeated) return valueSource(field);
  if (field.op === Op.Bytes) return `if (!Array.isArray(value) || value.length !== 0) { ${walk} }`;
  return `if (Array.isArray(value)) {
      const list = value, count = list.length;
      ${field.packed ? packedSource(field) : eachElement(valueSource(field))}
    } else { ${walk} }`;
}

export function flattenerSource(table: Table): string {
  return `return (function (message, text, depth) {
    ${openingSource(table)}
    let at = tape.top;
    if (at > tape.limit) decline();
    const i32 = heap.i32;
    ${table.fields.some(({ op }) => op === Op.LenientString) ? "tape.mayHaveEscapes = true;" : ""}
    ${table.fields.map((field) => fieldSource(table, field, writeSource(field))).join("\n")}
    ${unknownSource(table, shared("walkUnknown(tape, value);"))}
    ${closingSource(table)}
    tape.top = at;
    return text;
  });`;
}
