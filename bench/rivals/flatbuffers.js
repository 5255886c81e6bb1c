import * as flatbuffers from "flatbuffers";
import { compile, compileReader, useSource } from "../application.js";
import { typeOf } from "./wiretable.js";

/** For a vector of these, flatc also writes an accessor that gives a typed array on the buffer, which is faster. */
const VIEWED_KINDS = ["double", "float", "int32", "uint32"];

/** Statements that run `use` on each `item` of a field, through its accessors. */
function eachSource({ key, kind, isList, isMap }, use) {
  if (!isList && !isMap) return `{ const item = input.${key}(); if (item !== null) { ${use} } }`;
  if (isList && VIEWED_KINDS.includes(kind)) {
    return `for (let i = 0, items = input.${key}Array() ?? []; i < items.length; i++) { const item = items[i]; ${use} }`;
  }
  const take = isMap
    ? `const entry = input.${key}(i), name = entry.key(), item = entry.value(); if (name === null) continue;`
    : `const item = input.${key}(i);`;
  return `for (let i = 0, length = input.${key}Length(); i < length; i++) { ${take} ${use} }`;
}

function compileAccessorReader(outline) {
  const readSource = (field) => eachSource(field, `sum += ${useSource(field)};`);
  return compile(outline, (fields) => `let sum = 0; ${fields.map(readSource).join("")} return sum;`);
}

/** Gives a function that copies a table to a plain object, by the same calls as the reader makes. */
function compileCopier(outline) {
  const copySource = (field) => {
    const { key, kind, type, isList, isMap } = field;
    const item = kind === "message" ? `type${type}(item)` : "item";
    if (isMap) return eachSource(field, `(copy.${key} ??= {})[name] = ${item};`);
    return eachSource(field, isList ? `(copy.${key} ??= []).push(${item});` : `copy.${key} = ${item};`);
  };
  return compile(outline, (fields) => `const copy = {}; ${fields.map(copySource).join("")} return copy;`);
}

/** `decode` only finds the root: the work is in the jobs that read. Throws unless they read the payload's values. */
export function load(payload, { name, code, descriptorSet, bytes }) {
  const module = {};
  new Function("require", "module", code)(() => flatbuffers, module);
  const Root = module.exports[name];
  const getRoot = Root[`getRootAs${name}`];
  const decode = (input) => getRoot(new flatbuffers.ByteBuffer(input));
  // A buffer of its own, since the typed arrays on it must be aligned.
  const input = new Uint8Array(bytes);

  const reference = typeOf(payload, descriptorSet, { engine: "js", specialize: false });
  const message = reference.decode(payload.bytes);
  const copy = compileCopier(payload.outline)(decode(input));
  const isSameSum = (outline) => compileAccessorReader(outline)(decode(input)) === compileReader(outline, {})(message);
  if (String(reference.encode(copy)) !== String(reference.encode(message))) throw new Error("holds other values");
  if (![payload.outline, payload.leafOutline].every(isSameSum)) throw new Error("reads other values");
  return { decode, input, compileReader: compileAccessorReader, holdsLeaf: true };
}
