/** Edits schemas at random, and compares the lenient mode with protobufjs on each that it accepts. */
import { parse, SchemaError } from "wiretable";
import { createRandom, times } from "../support/random.js";
import { bytesBy, rootsOf } from "./protobufjs.js";

const COMMON = `package p ; option go_package = "a" ;
  enum Kind { option allow_alias = true ; NONE = 0 ; ONE = 1 [ deprecated = true ] ; UNO = 1 ; reserved 5 , 7 to max ; }
  service Shop { rpc Find ( Item ) returns ( stream p.Item ) { option ( http ) = { get : "/a" more { n : [ 1 , 2 ] } } ; } }`;

/** A space stands between any two tokens. */
const SEEDS = [
  `syntax = "proto3" ; ${COMMON}
  message Item { int32 a = 1 ; repeated sint64 b = 2 [ packed = false ] ; optional Kind c = 3 ; map < string , Part > d = 4 ;
    oneof choice { string e = 5 [ json_name = "E" ] ; Item.Part f = 6 ; } reserved 8 to 9 ; reserved "x" ;
    message Part { repeated Kind a = 1 ; Mode b = 2 ; enum Mode { OFF = 0 ; ON = 2 ; } } }`,
  `syntax = "proto2" ; ${COMMON}
  message Item { required fixed32 a = 1 [ default = 5 ] ; repeated double b = 2 [ packed = true ] ; optional Kind c = 3 [ default = ONE ] ;
    optional group Part = 4 { optional bytes a = 1 [ default = "x" ] ; repeated bool b = 2 ; } extensions 100 to 200 ; }
  extend Item { optional float g = 100 [ default = -1.5 ] ; }`,
  `edition = "2023" ; option features.repeated_field_encoding = EXPANDED ; ${COMMON}
  message Item { uint32 a = 1 [ features.field_presence = IMPLICIT ] ; repeated int32 b = 2 ; Part c = 3 [ features.message_encoding = DELIMITED ] ;
    message Part { repeated Kind a = 1 [ features.repeated_field_encoding = PACKED ] ; } reserved x ; }`,
].map((text) => text.split(/\s+/));

const ODD = [
  "TRUE",
  "MAX",
  "Inf",
  "-1",
  "09",
  "0x10",
  "19000",
  "4294967295",
  '"\\d"',
  "'a'",
  "\u00a0",
  "/* /* */",
  "export",
  ".p.Item",
];
const VOCABULARY = [...new Set([...SEEDS.flat(), ...ODD])];

/** What protobufjs accepts though it has no clear meaning, or no descriptor could hold it. The manual lists these. */
const REFUSED = [
  /a field number/,
  /could be/,
  /expected (the name of an option|"="|"rpc")/,
  /no value of google.protobuf.FeatureSet/,
  /reserved \w+\./,
];

const sortOf = (token) => (/^[.A-Za-z]/.test(token) ? "word" : /^-?\d/.test(token) ? "number" : token[0]);

function edit(random, tokens) {
  const index = random.below(tokens.length);
  const like = VOCABULARY.filter((token) => sortOf(token) === sortOf(tokens[index]));
  const statement = () => {
    const start = tokens.indexOf(";", random.below(tokens.length)) + 1;
    return [start, tokens.indexOf(";", start) + 1 - start];
  };
  const [start, length] = statement();
  return random.pick([
    () => tokens.toSpliced(index, 1 + random.below(3)),
    () => tokens.toSpliced(index, 0, random.pick(VOCABULARY)),
    () => tokens.with(index, random.pick(VOCABULARY)),
    () => tokens.with(index, random.pick(like)),
    () => tokens.with(index, random.pick(like)),
    () => tokens.toSpliced(start, length),
    () => tokens.toSpliced(start, length).toSpliced(statement()[0], 0, ...tokens.slice(start, start + length)),
  ])();
}

/** A value with every field set, in the keys that `keyOf` gives. No scalar has its default, on which 7 and 8 differ. */
function sampleOf(message, keyOf, depth = 2) {
  const one = (field) => {
    if (field.message) return sampleOf(field.message, keyOf, depth - 1);
    if (field.enum) return field.enum.values.findLast(({ number }) => number !== field.enum.values[0].number)?.number;
    return { string: "s", bytes: Uint8Array.of(1), bool: true }[field.kind] ?? 3;
  };
  const value = {};
  for (const field of message.fields) {
    if ((field.message && depth <= 0) || (field.oneof && field.oneof.fields[0] !== field)) continue;
    const [key, element] = field.map ? field.message.fields.map(one) : [undefined, one(field)];
    if (element === undefined || element === field.defaultValue) continue;
    value[keyOf(field)] = field.map ? { [key]: element } : field.repeated ? [element, element] : element;
  }
  return value;
}

const messagesIn = ({ messages }) => messages.flatMap((type) => (type.mapEntry ? [] : [type, ...messagesIn(type)]));

/** The first message whose bytes are those of neither version. */
function differingMessage(schema, roots) {
  const messages = messagesIn(schema.files[0]);
  // A sample ends at some depth, and protobufjs cannot write one that lacks a required message.
  if (messages.some(({ fields }) => fields.some(({ required, message }) => required && message))) return undefined;
  return messages.find((message) => {
    const Type = schema.message(message.fullName, {
      keepCase: true,
      allowPartial: true,
      engine: "js",
      specialize: false,
    });
    const ours = Buffer.from(Type.encode(sampleOf(message, ({ name }) => name)));
    return !roots.some((root) => {
      const keyOf = ({ fullName, name, number }) =>
        root.lookupType(`.${fullName.slice(0, -name.length - 1)}`).fieldsById[number]?.name;
      return ours.equals(bytesBy(root, message.fullName, sampleOf(message, keyOf)));
    });
  });
}

export function compareWithProtobufjs(seed, count) {
  const random = createRandom(seed);
  const result = { compared: 0, onlyLenient: 0, refused: 0, faults: [] };
  for (const tokens of times(count, () => random.pick(SEEDS))) {
    const text = edit(random, random.chance(0.3) ? edit(random, tokens) : tokens).join(" ");
    const roots = rootsOf((library) => library.parse(text, { keepCase: true }).root);
    let schema;
    try {
      schema = parse(text, { lenient: true });
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      if (!roots.length) continue;
      if (REFUSED.some((pattern) => pattern.test(error.message))) result.refused++;
      else result.faults.push(error.message);
      continue;
    }
    if (!roots.length) continue;
    result.compared++;
    // The seeds have one option that is not declared. Where that is all, protoc is the judge, and other tests ask it.
    if (schema.warnings.every(({ message }) => message === "unknown option (http)")) continue;
    result.onlyLenient++;
    const message = differingMessage(schema, roots);
    if (message) result.faults.push(`other bytes for ${message.fullName} in: ${text}`);
  }
  return result;
}
