/** The source that checks a value that `encode` was given, for the flattener and the one-pass encoder alike. */

import { Op } from "../../../abi/op";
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
    case Op.ReplacingString:
    case Op.LenientString:
      return `typeof value === "string"`;
    default:
      return "value instanceof Uint8Array";
  }
}

/** Statements that leave the scalar `value` in its canonical form. */
export function checkSource(field: Field): string {
  // Where decoded values are not canonical, `coerce` is called for each, and is worth a constant.
  const source = field.present ? `f${field.index}` : `table.fields[${field.index}]`;
  return `if (!(${usualSource(field)})) value = ${source}.coerce(value) ?? reject();`;
}

/** A test that a checked `value` is one that an `implicit` field writes. Negative zero is. */
export function isNonZeroSource({ op }: Field): string {
  if (op === Op.Double) return "value !== 0 || 1 / value < 0";
  if (op === Op.Float) return "Math.fround(value) !== 0 || 1 / value < 0";
  if (is64BitOp(op)) return "value !== 0n";
  if (op === Op.Bool) return "value";
  return op >= Op.StrictString ? "value.length !== 0" : "value !== 0";
}

/** Statements that check `message` and `depth`, make the fields readable by key, and declare what `fieldSource` needs. */
export function openingSource({ shadows, input, fields, admits, checksKeys }: Table): string {
  const isNotPlain = "message.constructor !== Object || Object.getPrototypeOf(message) !== Object.prototype";
  const isIndirect = shadows ? "true" : input ? `(${isNotPlain}) && !table.input.isDirect(message)` : isNotPlain;
  const oneofs = new Set(fields.filter(({ oneof }) => oneof).map(({ presence }) => presence));
  return `if (depth < 0 || message === undefined || message === null) reject();
    if (${isIndirect} || reading.isCareful) message = readable(table, message);
    ${admits ? "else if (!table.admits(message)) reject();" : ""}
    let value${checksKeys ? ", found = 0" : ""}${Array.from(oneofs, (word) => `, chosen${word} = false`).join("")};`;
}

/** Statements that read the property `key` of `message` into `value`, and run `write` if it is set. */
function propertySource({ checksKeys }: Table, key: string, takesNull: boolean, write: string, otherwise = ""): string {
  const set = takesNull ? write : `if (value !== null) { ${write} } ${otherwise}`;
  return `value = message[${key}]; if (value !== undefined) { ${checksKeys ? "found++;" : ""} ${set} } ${otherwise}`;
}

export function fieldSource(table: Table, field: Field, write: string): string {
  const { oneof, presence, index, holdsNull, repeated, required } = field;
  // The rule of message/oneof.ts, with a flag for each oneof in place of its list.
  const choose = oneof ? `if (chosen${presence}) reject(); chosen${presence} = true;` : "";
  return propertySource(table, `k${index}`, !!holdsNull && !repeated, choose + write, required ? "else reject();" : "");
}

export function unknownSource(table: Table, write: string): string {
  return propertySource(table, "unknownFields", false, write);
}

/** The statement that follows the last property. */
export function closingSource({ checksKeys }: Table): string {
  return checksKeys ? "checkKeyCount(message, found);" : "";
}

/** An expression for the message that `value` stands for. */
export function messageSource({ toMessage, index }: Field): string {
  return toMessage ? `f${index}.toMessage(value)` : "value";
}
