/**
 * The source of one type's flattener: a function that checks a value and adds its entries to the tape. It handles the
 * usual form of each value in line, and leaves the rest to the shared walk.
 *
 * It takes the text so far and gives it back longer. Storing each new string in `tape` would cost a write barrier.
 */

import { Op } from "../../../abi/op";
import { EntryWord } from "../../../abi/tape";
import type { Field, Table } from "../../../table/table";
import { lowMask } from "../install";

/** What a dialect's flatteners do otherwise. */
export interface InputSource {
  /** A test that the fields of `message`, which is not null, must be read through `readable`. */
  readonly isOdd?: string;
  /** Statements that check the 64-bit `value`, and declare its halves as `low` and `high`. */
  readonly halves?: (index: number) => string;
}

const is64Bit = ({ op }: Field): boolean => op >= Op.Int64 && op <= Op.Sfixed64;

/** A test that `value` is in the canonical form already. Other forms go through `coerce`. */
function usualSource({ op, declared }: Field): string {
  if (declared)
    return `typeof value === "number" && (value & 31) === value && (${lowMask(declared)} >> value & 1) === 1`;
  switch (op) {
    case Op.Int32:
    case Op.Sint32:
    case Op.Sfixed32:
      return `typeof value === "number" && (value | 0) === value`;
    case Op.Uint32:
    case Op.Fixed32:
      return `typeof value === "number" && value >>> 0 === value`;
    case Op.Int64:
    case Op.Sint64:
    case Op.Sfixed64:
      return `typeof value === "bigint" && BigInt.asIntN(64, value) === value`;
    case Op.Uint64:
    case Op.Fixed64:
      return `typeof value === "bigint" && BigInt.asUintN(64, value) === value`;
    case Op.Double:
      return `typeof value === "number"`;
    case Op.Float:
      return `typeof value === "number" && Math.abs(value) < 3e38`;
    case Op.Bool:
      return `typeof value === "boolean"`;
    case Op.StrictString:
    case Op.LenientString:
      return `typeof value === "string"`;
    default:
      return "false";
  }
}

function checkSource(field: Field, index: number, { halves }: InputSource): string {
  if (halves && is64Bit(field)) return halves(index);
  return `if (!(${usualSource(field)})) value = f${index}.coerce(value) ?? refuse();`;
}

/** For a checked `value`: the statement that stores it at the word `at`, and the test that it is not zero. */
function storeSource(field: Field, at: string, { halves }: InputSource): [store: string, isSet: string] {
  const { op } = field;
  if (halves && is64Bit(field)) return [`i32[${at}] = low; i32[${at} + 1] = high;`, "(low | high) !== 0"];
  if (op === Op.Double) return [`heap.f64[(${at}) >> 1] = value;`, "value !== 0 || 1 / value < 0"];
  if (op === Op.Float) return [`heap.f32[${at}] = value;`, "Math.fround(value) !== 0 || 1 / value < 0"];
  if (is64Bit(field)) return [`heap.i64[(${at}) >> 1] = value;`, "value !== 0n"];
  if (op === Op.Bool) return [`i32[${at}] = value ? 1 : 0;`, "value"];
  if (op >= Op.StrictString) return [`i32[${at}] = value.length; text += value;`, "value.length !== 0"];
  // Without `| 0`, V8 sends the value through a double.
  return [`i32[${at}] = value | 0;`, "value !== 0"];
}

function entrySource({ op, tag }: Field, store: string): string {
  return `i32[at + ${EntryWord.Op}] = ${op}; i32[at + ${EntryWord.Tag}] = ${tag}; ${store} at += ${EntryWord.Size};`;
}

/** Runs a statement of the shared walk, which works on `tape` and not on the local variables. */
function shared(statement: string): string {
  return `tape.top = at; tape.text = text; ${statement} at = tape.top; text = tape.text;`;
}

/** Statements that write `value`, the field's or one element of its list. */
function valueSource(field: Field, index: number, input: InputSource): string {
  if (field.op >= Op.Message) {
    return `const mark = (tape.top = at);
      text = (child${index} ??= flattenerOf(childOf(f${index})))(value, text, depth - 1);
      at = tape.top;
      ${entrySource(field, `i32[at + ${EntryWord.Value}] = mark;`)}`;
  }
  const [store, isSet] = storeSource(field, `at + ${EntryWord.Value}`, input);
  return `${checkSource(field, index, input)}
    ${field.implicit ? `if (${isSet})` : ""} { ${entrySource(field, store)} }`;
}

function eachElement(statements: string): string {
  return `for (let index = 0; index < count; index++) { let value = list[index]; ${statements} }`;
}

function packedSource(field: Field, index: number, input: InputSource): string {
  const [store] = storeSource(field, `first + index * ${field.stride}`, input);
  return `if (count !== 0) {
      tape.top = at;
      const first = tape.take(count * ${field.stride});
      ${eachElement(checkSource(field, index, input) + store)}
      tape.endPacked(f${index}, count);
      at = tape.top;
    }`;
}

/** Statements that write a field whose `value` is neither null nor undefined. */
function fieldSource(field: Field, index: number, input: InputSource): string {
  const walk = shared(`walkField(tape, f${index}, value, depth);`);
  if (field.item) return walk;
  if (field.op === Op.Map) {
    return `if (isPlain(value)) {
        const map = value, keys = Object.keys(map);
        for (let index = 0; index < keys.length; index++) {
          const key = keys[index], value = { key, value: map[key] ?? refuse() };
          ${valueSource(field, index, input)}
        }
      } else { ${walk} }`;
  }
  if (field.op === Op.Bytes && !field.repeated) {
    return field.implicit ? `if (!(value instanceof Uint8Array) || value.length !== 0) { ${walk} }` : walk;
  }
  if (!field.repeated) return valueSource(field, index, input);
  if (field.op === Op.Bytes) return `if (!Array.isArray(value) || value.length !== 0) { ${walk} }`;
  return `if (Array.isArray(value)) {
      const list = value, count = list.length;
      ${field.packed ? packedSource(field, index, input) : eachElement(valueSource(field, index, input))}
    } else { ${walk} }`;
}

export function flattenerSource({ fields, shadows }: Table, input: InputSource = {}): string {
  const isOdd =
    input.isOdd ??
    `${shadows} || message.constructor !== Object || Object.getPrototypeOf(message) !== Object.prototype`;
  const oneofs = new Set(fields.filter(({ oneof }) => oneof).map(({ presence }) => presence));
  const statements = fields.map((field, index) => {
    const choose = field.oneof ? `if (chosen${field.presence}) refuse(); chosen${field.presence} = true;` : "";
    return `value = message[k${index}];
      if (value !== undefined && value !== null) { ${choose} ${fieldSource(field, index, input)} }
      ${field.required ? "else refuse();" : ""}`;
  });
  return `return (function (message, text, depth) {
    let at = tape.top;
    if (depth < 0 || message === undefined || message === null) refuse();
    if (at > tape.limit) throw OVERFLOW;
    if (${isOdd}) message = readable(table, message);
    const i32 = heap.i32;
    let value${[...oneofs].map((word) => `, chosen${word} = false`).join("")};
    ${statements.join("\n")}
    value = message[unknownFields];
    if (value !== undefined && value !== null) { ${shared("walkUnknown(tape, value);")} }
    tape.top = at;
    return text;
  });`;
}
