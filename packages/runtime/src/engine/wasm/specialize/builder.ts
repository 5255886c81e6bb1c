/**
 * The source of one type's builder: a function that makes the object for a record. It holds only integers from the table. Names
 * reach it as the constants `k0`, `k1`, …, and the fields as `f0`, `f1`, ….
 *
 * The exported pieces hold all that is known of a record, so that a dialect can make its own objects with them.
 */

import { Op } from "../../../abi/op";
import { RecordWord } from "../../../abi/record";
import type { Field, Table } from "../../../table/table";

/** An expression for one value, which lies at `at`: a field's, or an element of its list. */
export type ValueSource = (field: Field, index: number, at: string) => string;

/** Expressions for the two words of a value: the halves of a 64-bit integer, or the start and the length of `bytes`. */
export function wordsSource(at: string): [string, string] {
  return [`i32[${at}]`, `i32[${at} + 1]`];
}

export function valueSource(field: Field, index: number, at: string): string {
  if (field.op >= Op.Message) return `(child${index} ??= builderOf(childOf(f${index})))(i32[${at}] >> 2)`;
  if (field.op === Op.Bytes) return `readValue(f${index}, ${at}, build)`;
  return field.present ? `f${index}.present(${canonicalSource(field, at)})` : canonicalSource(field, at);
}

function canonicalSource({ op }: Field, at: string): string {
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
    case Op.LenientString:
      return `cutString(i32[${at}], i32[${at} + 1])`;
    default:
      return `i32[${at}]`;
  }
}

/** Statements that put the value of `field` in the variable `v0`, `v1`, …. */
export function readSource(field: Field, index: number, value: ValueSource = valueSource): string {
  const at = `record + ${field.slot}`;
  const count = `i32[record + ${field.slot + 1}]`;
  if (!field.repeated) return `const v${index} = ${value(field, index, at)};`;
  if (field.typed) return `const v${index} = readField(f${index}, ${at}, build);`;
  if (field.op === Op.Map) return `const v${index} = ${count} ? readField(f${index}, ${at}, build) : {};`;
  return `let v${index};
    if (${count}) {
      const count = ${count}, first = i32[${at}] >> 2;
      v${index} = new Array(count);
      for (let index = 0; index < count; index++) {
        v${index}[index] = ${value(field, index, `first + index * ${field.stride}`)};
      }
    } else v${index} = [];`;
}

export function storeSource({ key }: Field, index: number): string {
  return key in Object.prototype ? `put(message, k${index}, v${index});` : `message[k${index}] = v${index};`;
}

/** Statements that must come before `isSetSource` of any of these fields. */
export function presenceSource(fields: readonly Field[]): string {
  const words = new Set(fields.map(({ presence }) => presence));
  return [...words].map((word) => `const presence${word} = i32[record + ${word}];`).join("");
}

export function isSetSource({ presence, oneof, mark }: Field): string {
  return `presence${presence} ${oneof ? "===" : "&"} ${mark}`;
}

function optionalSource(field: Field, index: number): string {
  const guard = field.implicit ? `if (!isZero(f${index}, v${index}))` : "";
  return `if (${isSetSource(field)}) { ${readSource(field, index)} ${guard} ${storeSource(field, index)} }
    ${field.required ? "else audit.needed = true;" : ""}`;
}

/** A builder around `body`, which makes `message` with `new Blank()` and gives it at most `width` properties. */
export function functionSource(width: number, body: string): string {
  // V8 counts the stores to `this` in a constructor, run or not, to decide how many properties fit inside an object.
  return `function Blank(never) { if (never) { ${"this.x = 0;".repeat(width)} } }
    Blank.prototype = Object.prototype;
    return Object.assign((function (record) {
      const i32 = heap.i32;
      ${body}
      return message;
    }), { Blank });`;
}

export function builderSource({ fields, optional }: Table): string {
  const each = (always: boolean, source: (field: Field, index: number) => string): string =>
    fields.map((field, index) => (field.always === always && !field.hidden ? source(field, index) : "")).join("");
  // The values are read before the object is made, so that it is filled in one step, with no write barriers.
  return functionSource(
    fields.length,
    `${each(true, readSource)}
      const message = new Blank();
      ${each(true, storeSource)}
      ${presenceSource(optional)}
      ${each(false, optionalSource)}
      if (i32[record + ${RecordWord.Unknown}]) addUnknown(message, record);`,
  );
}
