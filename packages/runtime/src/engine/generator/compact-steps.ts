/**
 * The source of the functions that compact code calls for a scalar: each step of steps.ts, wrapped. The build writes
 * them to build/steps.js, so that they are ordinary exports which a bundler can drop.
 */

import { Cost } from "../../abi/cost";
import { Op } from "../../abi/op";
import { WireType } from "../../abi/wire";
import { wireTypeOf } from "../../table/ops";
import { countSource, READ_LENGTH, type ReadOptions, readSource, roomSource, scalarSource, usualSource } from "./steps";

/** The name of each op's steps, after `decode`, `encode` or `…Packed`. In lower case it is a kind of that op. */
export const STEP_NAMES: Partial<Record<Op, string>> = {
  [Op.Sint32]: "Sint32",
  [Op.Bool]: "Bool",
  [Op.Int32]: "Int32",
  [Op.Uint32]: "Uint32",
  [Op.Int64]: "Int64",
  [Op.Uint64]: "Uint64",
  [Op.Sint64]: "Sint64",
  [Op.Fixed64]: "Fixed64",
  [Op.Sfixed64]: "Sfixed64",
  [Op.Double]: "Double",
  [Op.Fixed32]: "Fixed32",
  [Op.Sfixed32]: "Sfixed32",
  [Op.Float]: "Float",
  [Op.StrictString]: "String",
  [Op.Bytes]: "Bytes",
};

const IMPORTS = {
  "engine/compact/decode": "add, charge",
  "engine/compact/encode": "delimit, isGiven, writeSize",
  "engine/shared/signals": "decline, reject",
  "engine/one-pass/halves": "halves, int64, SMALL_BIGINTS, uint64",
  "engine/one-pass/input": "countVarints, input, readBytes, readLength, readVarint, readVarint64",
  "engine/one-pass/output": "output, overflow, writeBytes, writeLenientString, writeString, writeVarint, writeVarint64",
  "engine/one-pass/strings": "readOwnString, readString",
  "engine/one-pass/keys": "readKey",
  "message/coerce": "SCALARS",
  "message/object": "elementsOf",
};

const START_READING = "const { u8, view, end } = input; let { at } = input, value;";
const START_WRITING = "const { u8, view } = output; let { at } = output, size;";

function decodeSource(name: string, op: Op, options?: ReadOptions): string {
  const isBytes = op === Op.Bytes;
  return `export function decode${name}(${isBytes ? "cutBytes" : ""}) {
    if ((input.tag & 7) !== ${wireTypeOf(op)}) decline();
    ${START_READING}
    ${isBytes ? `charge(${Cost.View + Cost.Buffer});` : ""}
    ${readSource(op, (value) => `value = ${value};`, options)}
    input.at = at;
    return value;
  }`;
}

/** Reads a packed run, or one element. `convert` is for a closed enum, and for a form that is not canonical. */
function decodePackedSource(name: string, op: Op): string {
  return `export function decodePacked${name}(earlier, convert) {
    if ((input.tag & 7) !== ${WireType.Delimited}) return add(earlier, convert ? convert(decode${name}()) : decode${name}());
    ${START_READING}
    ${READ_LENGTH}
    const stop = at + value, count = ${countSource(op)};
    charge(${Cost.List} + count * ${Cost.Added + Cost.Boxed});
    const list = earlier ?? new Array(count), first = earlier ? list.length : 0;
    for (let index = first; index < first + count; index++) { ${readSource(op, (value) => `list[index] = ${value};`)} }
    if (at !== stop) decline();
    if (convert) for (let index = first; index < first + count; index++) list[index] = convert(list[index]);
    input.at = at;
    return list.length ? list : undefined;
  }`;
}

function checkSource(op: Op, kind: string): string {
  return `if (!(${usualSource(op)})) value = SCALARS.${kind}(value) ?? reject();`;
}

function encodeSource(name: string, op: Op, kind: string): string {
  return `export function encode${name}(value, tag, omitsZero) {
    if (!isGiven(value)) return false;
    ${START_WRITING}
    ${scalarSource(op, { check: checkSource(op, kind), writesZero: "!omitsZero", tag: "writeSize(at, tag);" })}
    return true;
  }`;
}

function encodePackedSource(name: string, op: Op, kind: string): string {
  return `export function encodePacked${name}(given, tag) {
    if (!isGiven(given)) return;
    const list = elementsOf(given) ?? reject(), count = list.length, mark = output.at;
    if (!count) return;
    ${START_WRITING}
    ${roomSource(true)}
    for (let index = count - 1; index >= 0; index--) {
      let value = list[index];
      ${scalarSource(op, { check: checkSource(op, kind), tag: "" })}
    }
    output.at = at;
    delimit(mark, tag);
  }`;
}

/** `runtime` is the path from the file that is written to the runtime's sources. */
export function compactStepsSource(runtime: string): string {
  const imports = Object.entries(IMPORTS).map(([file, names]) => `import { ${names} } from "${runtime}/${file}";`);
  const steps = Object.entries(STEP_NAMES).flatMap(([key, name]) => {
    const op: Op = Number(key);
    const kind = name.toLowerCase();
    const packed = op <= Op.Float ? [decodePackedSource(name, op), encodePackedSource(name, op, kind)] : [];
    return [decodeSource(name, op, { readText: "readString" }), encodeSource(name, op, kind), ...packed];
  });
  return [
    ...imports,
    ...steps,
    decodeSource("OwnString", Op.StrictString, { readText: "readOwnString" }),
    decodeSource("Key", Op.StrictString, { readText: "readKey" }),
    encodeSource("LenientString", Op.LenientString, "string"),
    "",
  ].join("\n");
}
