/**
 * Stands in for an application's own code: a function for each type that reads its fields, and one that builds it. They
 * are generated, since one walk for all types would spend its time on lookups that real code does not make.
 */
import { is64 } from "./outline.js";

let serial = 0;

/** `define(fields, index)` is the body of `type${index}(input)`. The serial keeps each rival's inline caches apart. */
export function compile(outline, define) {
  const functions = outline.map((fields, index) => `function type${index}(input) { ${define(fields, index)} }`);
  return new Function(`${functions.join("\n")}\nreturn type0; // ${serial++}`)();
}

/** Where a codec keeps a field: under `key`, and there as `{ case, value }` if there is a `tag`. */
const placeOf = (codec, field) => codec.placeOf?.(field) ?? { key: field.key };

/** An expression that depends on `item`. Reading a string's last character makes the engine join a lazy one. */
export function useSource({ kind, type }) {
  if (kind === "message") return `type${type}(item)`;
  if (kind === "string") return "(item.length && item.charCodeAt(item.length - 1))";
  if (kind === "bytes") return "item.length";
  return kind === "bool" || is64(kind) ? "(item ? 1 : 0)" : "(item > 0 ? 1 : 0)";
}

/** Gives a function that reads, in a message of `codec`, every field that the payload sets. */
export function compileReader(outline, codec) {
  const readSource = (field) => {
    const { key, tag } = placeOf(codec, field);
    const value = tag ? `input.${key}.case === "${tag}" ? input.${key}.value : null` : `input.${key}`;
    const add = `sum += ${useSource(field)};`;
    const use = field.isMap
      ? `for (const key in value) { const item = value[key]; ${add} }`
      : field.isList
        ? `for (let i = 0; i < value.length; i++) { const item = value[i]; ${add} }`
        : `const item = value; ${add}`;
    return `{ const value = ${value}; if (value != null) { ${use} } }`;
  };
  return compile(outline, (fields) => `let sum = 0; ${fields.map(readSource).join("")} return sum;`);
}

function expressionFor({ kind, type, isList, isMap }, value, statements) {
  const item = (source) => (kind === "message" ? `type${type}(${source})` : source);
  if (!isList && !isMap) return item(value);
  const made = `made${statements.length}`;
  const [empty, store] = isMap
    ? ["{}", `${made}[items[i][0]] = ${item("items[i][1]")}`]
    : [`new Array(${value}.length)`, `${made}[i] = ${item("items[i]")}`];
  statements.push(`const ${made} = ${empty}; for (let items = ${value}, i = 0; i < items.length; i++) ${store};`);
  return made;
}

/**
 * Gives `{ build, parts }`. `build(parts)` makes new objects and arrays that hold what `message` does. `parts` has an
 * array of values for each message, so the strings, bytes and 64-bit integers are there already.
 */
export function compileBuilder(outline, codec, message) {
  const sometimesAbsent = new Set();
  function takeApart(type, source) {
    return outline[type].map((field) => {
      const { key, tag } = placeOf(codec, field);
      const held = Object.hasOwn(source, key) ? source[key] : undefined;
      const value = tag ? (held.case === tag ? held.value : undefined) : held;
      const part = (item) => (field.kind === "message" ? takeApart(field.type, item) : item);
      if (value === undefined) return void sometimesAbsent.add(field);
      if (field.isMap) return Object.entries(value).map(([name, item]) => [name, part(item)]);
      return field.isList ? value.map(part) : part(value);
    });
  }
  const parts = takeApart(0, message);

  const build = compile(outline, (fields) => {
    const [before, literal, after] = [[], [], []];
    for (const [index, field] of fields.entries()) {
      const { key, tag } = placeOf(codec, field);
      const statements = sometimesAbsent.has(field) ? [] : before;
      const bare = expressionFor(field, `input[${index}]`, statements);
      const value = tag ? `{ case: "${tag}", value: ${bare} }` : bare;
      if (statements === before) literal.push(`${key}: ${value}`);
      else after.push(`if (input[${index}] !== undefined) { ${statements.join("")} message.${key} = ${value}; }`);
    }
    return `${before.join("")} const message = { ${literal} }; ${after.join("")} return message;`;
  });
  return { build, parts };
}
