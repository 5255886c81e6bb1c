/**
 * The compact rendering: a type's decoder and encoder as calls of shared steps, for a generated module. The module has
 * those as `$`. engine/compact/ has the steps that are not for scalars.
 */

import { Op } from "../../abi/op";
import type { ScalarValue } from "../../descriptor/outline";
import { isObject } from "../../message/property";
import { isStringOp } from "../../table/ops";
import type { Field, Table } from "../../table/table";
import { STEP_NAMES } from "./compact-steps";
import { allChosen, chosenSource, startsEmpty, wasReadSource } from "./object";

/** How the module writes what comes from the schema. Nothing else here is text of the user's. */
export interface Spelling {
  /** The constant of the message whose code this is. */
  readonly self: string;
  /** The constant of the message or the enum of a field. */
  typeOf(field: Field): string;
  literal(value: ScalarValue): string;
  /** A key in an object literal, and the same after an object. */
  key(name: string): string;
  member(name: string): string;
}

/** Each field takes a variable, and so room on the stack at every level. */
const MOST_FIELDS = 1000;

function stepName({ op }: Field): string | undefined {
  return STEP_NAMES[isStringOp(op) ? Op.StrictString : op === Op.ClosedEnum ? Op.Int32 : op];
}

/** Asking for it lowers the type, so the default options never do. */
const fieldSource = ({ index }: Field, { self }: Spelling): string => `${self}.field(${index})`;

/** An expression for the decoded form of `canonical`. */
function presentedSource(field: Field, canonical: string, spelling: Spelling): string {
  const value = field.declared ? `${spelling.typeOf(field)}.declared(${canonical})` : canonical;
  if (field.fromCanonical) return `(${fieldSource(field, spelling)}.fromCanonical(${value})??$.decline())`;
  if (!field.fromMessage) return value;
  return `(${fieldSource(field, spelling)}.fromMessage(${value})${field.holdsNull ? "" : "??$.decline()"})`;
}

/** An expression that reads one value. `earlier` is the variable of a message that may have come before. */
function readSource(field: Field, spelling: Spelling, earlier = ""): string {
  const { op, settings } = field;
  const isCopied = settings.bytes === "copy" && settings.buffers === "owned";
  let call = `${stepName(field)}()`;
  if (op === Op.Message) call = `Message(${spelling.typeOf(field)},${earlier})`;
  if (op === Op.Group) call = `Group(${spelling.typeOf(field)},${earlier})`;
  if (op === Op.Bytes) call = `Bytes(${isCopied ? "$.cutCopy" : `${fieldSource(field, spelling)}.cutBytes`})`;
  if (isStringOp(op) && settings.strings === "copy") call = "OwnString()";
  return presentedSource(field, `$.decode${call}`, spelling);
}

/** An expression for the variable of a field, once it has been read one more time. */
function updateSource(field: Field, { isEntry }: Table, spelling: Spelling): string {
  const variable = `v${field.index}`;
  if (isEntry && !field.index && isStringOp(field.op)) return "$.decodeKey()";
  if (field.map) return `$.decodeEntry(${spelling.typeOf(field)},${variable})`;
  if (!field.repeated) return readSource(field, spelling, variable);
  if (field.packedTag === field.tag) return `$.add(${variable},${readSource(field, spelling)})`;
  const convert = field.declared || field.fromCanonical ? `(value)=>${presentedSource(field, "value", spelling)}` : "";
  return `$.decodePacked${stepName(field)}(${variable},${convert})`;
}

function caseSource(field: Field, table: Table, spelling: Spelling): string {
  const { index, number, oneof } = field;
  return `case ${number}:v${index}=${updateSource(field, table, spelling)};${oneof ? `${chosenSource(field)}=${number};` : ""}break;`;
}

/** For a default that is an object. */
function newDefaultSource({ map, repeated, decodedDefault }: Field, spelling: Spelling): string {
  if (repeated) return map ? "{}" : "[]";
  return (decodedDefault as Uint8Array).length ? spelling.literal(decodedDefault as Uint8Array) : "$.emptyBytes()";
}

/** An expression for the value of a field, once all have been read. */
function finalSource(field: Field, spelling: Spelling): string {
  const variable = `v${field.index}`;
  const isFilled = field.always && !field.required && !startsEmpty(field);
  const value = isFilled ? `${variable}??${newDefaultSource(field, spelling)}` : variable;
  return field.typed ? `$.toTyped(${fieldSource(field, spelling)},${value})` : value;
}

function isSetSource(field: Field, spelling: Spelling): string {
  const { index, implicit, decodedDefault } = field;
  const variable = `v${index}`;
  if (!implicit) return wasReadSource(field);
  if (isObject(decodedDefault)) return `${variable}?.length`;
  return `${variable}!==undefined&&!Object.is(${variable},${spelling.literal(decodedDefault as ScalarValue)})`;
}

function optionalSource(field: Field, spelling: Spelling): string {
  const { key } = field;
  const value = finalSource(field, spelling);
  const store =
    key in Object.prototype
      ? `$.put(message,${spelling.literal(key)},${value})`
      : `message${spelling.member(key)}=${value}`;
  return `if(${isSetSource(field, spelling)})${store};`;
}

/** Undefined for a type that the reference must read. */
export function compactDecoderSource(table: Table, spelling: Spelling): string | undefined {
  const { fields, always, optional, isEntry } = table;
  if (table.messageSet || fields.length > MOST_FIELDS) return undefined;
  const variables = [
    "number",
    ...fields.map(
      (field) =>
        `v${field.index}${startsEmpty(field) ? `=${spelling.literal(field.decodedDefault as ScalarValue)}` : ""}`,
    ),
    ...allChosen(fields),
  ];
  const cases = fields.map((field) => caseSource(field, table, spelling)).join("");
  const needed = isEntry ? optional : table.required;
  const keyOf = ({ key, index }: Field): string => (isEntry ? ["key", "value"][index] : spelling.key(key));
  const literal = (isEntry ? fields : always).map((field) => `${keyOf(field)}:${finalSource(field, spelling)}`);
  const added = isEntry ? "" : optional.map((field) => optionalSource(field, spelling)).join("");
  return [
    `()=>{let ${variables};`,
    `while(number=$.nextField())switch(number){${cases}default:$.${isEntry ? "decline" : "skip"}()}`,
    ...needed.map(({ index }) => `if(v${index}===undefined)$.decline();`),
    added ? `const message={${literal}};${added}return message}` : `return{${literal}}}`,
  ].join("");
}

/** The constant or the field that converts what `encode` was given, if the steps cannot take that as it is. */
function converterOf(field: Field, isKey: boolean, spelling: Spelling): string | undefined {
  const { op, toMessage, holdsNull, fromCanonical, descriptor } = field;
  const hasOwnForm = toMessage || holdsNull || (op === Op.Bytes && fromCanonical) || (isKey && !isStringOp(op));
  if (hasOwnForm) return fieldSource(field, spelling);
  return descriptor.enum && spelling.typeOf(field);
}

/** An expression that writes a field whose value is `given`. For a single value, it says whether that was set. */
function writeSource(field: Field, given: string, isKey: boolean, spelling: Spelling): string {
  const { op, repeated } = field;
  const tag = field.isItem ? field.number : field.tag;
  if (field.map) {
    const map = field.arrange ? `$.arranged(${given},${fieldSource(field, spelling)})` : given;
    return `$.encodeMap(${map},${tag},${spelling.typeOf(field)})`;
  }
  const converter = converterOf(field, isKey, spelling);
  const isOpenEnum = op === Op.Int32 && !!field.descriptor.enum && !field.holdsNull;
  const value = converter
    ? `$.${repeated ? "eachConverted" : isOpenEnum ? "numbered" : "converted"}(${given},${converter})`
    : given;
  if (field.packed) return `$.encodePacked${stepName(field)}(${value},${field.packedTag})`;
  const nested = field.isItem ? "Item" : op === Op.Group ? "Group" : "Message";
  const step = `$.encode${op >= Op.Message ? nested : op === Op.LenientString ? "LenientString" : stepName(field)}`;
  const last = op >= Op.Message ? `,${spelling.typeOf(field)}` : field.implicit ? ",1" : "";
  return repeated ? `$.encodeList(${value},${tag},${step}${last})` : `${step}(${value},${tag}${last})`;
}

export function compactEncoderSource(table: Table, spelling: Spelling): string {
  const fields = [...table.fields].reverse();
  if (table.isEntry) {
    return `(key,value)=>{${fields.map((field) => `${writeSource(field, field.index ? "value" : "key", !field.index, spelling)}||$.reject();`).join("")}}`;
  }
  const oneofs = allChosen(fields).map((name) => `let ${name};`);
  const statements = fields.map((field) => {
    const write = writeSource(field, `message${spelling.member(field.key)}`, false, spelling);
    if (field.oneof) return `if(${write})${chosenSource(field)}=$.alone(${chosenSource(field)});`;
    return field.required ? `${write}||$.reject();` : `${write};`;
  });
  return [
    "(message)=>{",
    ...oneofs,
    `message=$.open(message${table.shadows || table.admits ? "" : ",message.constructor"});`,
    "$.encodeUnknown(message.$unknown);",
    ...statements,
    table.checksKeys ? "$.close(message)}" : "}",
  ].join("");
}
