/**
 * The source of one type's flattener: a function that checks a value and adds its entries to the tape. It handles the
 * usual form of each value in line, and leaves the rest to the shared walk.
 *
 * It takes the text so far and gives it back longer. Storing each new string in `tape` would cost a write barrier.
 */

import { Op } from "../../../abi/op";
import { EntryWord } from "../../../abi/tape";
import { is64BitOp, lowMask } from "../../../table/ops";
import type { Field, Table } from "../../../table/table";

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

function checkSource(field: Field): string {
  return `if (!(${usualSource(field)})) value = f${field.index}.coerce(value) ?? reject();`;
}

/** For a checked `value`: the statement that stores it at the word `at`, and the test that it is not zero. */
function storeSource({ op }: Field, at: string): [store: string, isSet: string] {
  if (op === Op.Double) return [`heap.f64[(${at}) >> 1] = value;`, "value !== 0 || 1 / value < 0"];
  if (op === Op.Float) return [`heap.f32[${at}] = value;`, "Math.fround(value) !== 0 || 1 / value < 0"];
  if (is64BitOp(op)) return [`heap.i64[(${at}) >> 1] = value;`, "value !== 0n"];
  if (op === Op.Bool) return [`i32[${at}] = value ? 1 : 0;`, "value"];
  if (op >= Op.StrictString) return [`i32[${at}] = value.length; text += value;`, "value.length !== 0"];
  // Without `| 0`, V8 sends the value through a double.
  return [`i32[${at}] = value | 0;`, "value !== 0"];
}

/** Statements that check `value` and store it at the word `at`, even if it is zero. */
function checkAndStoreSource(field: Field, at: string): string {
  const general = checkSource(field) + storeSource(field, at)[0];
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
    const message = field.toMessage ? `f${index}.toMessage(value)` : "value";
    return `const mark = (tape.top = at);
      text = (child${index} ??= flattenerOf(childOf(f${index})))(${message}, text, depth - 1);
      at = tape.top;
      ${entrySource(field, `i32[${at}] = mark;`)}`;
  }
  if (!field.implicit) return entrySource(field, checkAndStoreSource(field, at));
  const [store, isSet] = storeSource(field, at);
  return `${checkSource(field)} if (${isSet}) { ${entrySource(field, store)} }`;
}

function eachElement(statements: string): string {
  return `for (let index = 0; index < count; index++) { let value = list[index]; ${statements} }`;
}

function packedSource(field: Field): string {
  return `if (count !== 0) {
      tape.top = at;
      const first = tape.take(count * ${field.stride});
      ${eachElement(checkAndStoreSource(field, `first + index * ${field.stride}`))}
      tape.endPacked(f${field.index}, count);
      at = tape.top;
    }`;
}

/** Statements that write a field whose `value` is neither null nor undefined. */
function fieldSource(field: Field): string {
  const { index } = field;
  const walk = shared(`walkField(tape, f${index}, value, depth);`);
  if (field.isItem) return walk;
  if (field.op === Op.Map) {
    return `if (isPlain(value)) {
        const map = value, keys = Object.keys(map);
        for (let index = 0; index < keys.length; index++) {
          const key = keys[index], value = { key, value: map[key] };
          if (value.value === undefined || (value.value === null && !childOf(f${index}).fields[1].holdsNull)) reject();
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

/** A test that `message`, which is not null, must be read through `readable`. */
function isIndirectSource({ shadows, input }: Table): string {
  if (shadows) return "true";
  const isNotPlain = "message.constructor !== Object || Object.getPrototypeOf(message) !== Object.prototype";
  return input ? `(${isNotPlain}) && !table.input.isDirect(message)` : isNotPlain;
}

export function flattenerSource(table: Table): string {
  const { fields } = table;
  const oneofs = new Set(fields.filter(({ oneof }) => oneof).map(({ presence }) => presence));
  const statements = fields.map((field) => {
    // The rule of message/oneof.ts, with a flag for each oneof in place of its list.
    const choose = field.oneof ? `if (chosen${field.presence}) reject(); chosen${field.presence} = true;` : "";
    const isSet = field.holdsNull && !field.repeated ? "value !== undefined" : "value !== undefined && value !== null";
    return `value = message[k${field.index}];
      if (${isSet}) { ${choose} ${fieldSource(field)} } ${field.required ? "else reject();" : ""}`;
  });
  return `return (function (message, text, depth) {
    let at = tape.top;
    if (depth < 0 || message === undefined || message === null) reject();
    if (at > tape.limit) decline();
    if (${isIndirectSource(table)}) message = readable(table, message);
    const i32 = heap.i32;
    let value${[...oneofs].map((word) => `, chosen${word} = false`).join("")};
    ${statements.join("\n")}
    value = message[unknownFields];
    if (value !== undefined && value !== null) { ${shared("walkUnknown(tape, value);")} }
    tape.top = at;
    return text;
  });`;
}
