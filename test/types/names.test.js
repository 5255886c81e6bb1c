import { declareTypes } from "@wiretable/codegen";
import { nameTypes } from "@wiretable/codegen/declarations/names";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { fromDescriptorSet, parse } from "wiretable";
import { errorsIn, STRICTEST } from "./tsc.js";

const namesOf = (schema) => Object.fromEntries([...nameTypes(schema)].map(([type, name]) => [type.fullName, name]));

describe("the name of a type", () => {
  const FILES = {
    "a.proto": `package a; import "google/protobuf/timestamp.proto"; import "google/protobuf/empty.proto";
      message Order { message Line { enum Kind { K = 0; } } message Note {} map<int32, int32> counts = 1; }
      message Order_Note {} message Timestamp {} message Item { message Part {} } message Object {} message default {}`,
    "b.proto": "package b.v1; enum Item { I = 0; } message Loose {}",
    "c.proto": "message Loose {} message a_Item {}",
  };

  test("is short, unless it is nested, taken or reserved", () => {
    expect(namesOf(parse(FILES))).toEqual({
      "a.Order": "Order",
      "a.Order.Line": "Order_Line",
      "a.Order.Line.Kind": "Order_Line_Kind",
      "a.Order_Note": "Order_Note",
      "a.Order.Note": "a_Order_Note",
      "a.Timestamp": "Timestamp",
      "google.protobuf.Timestamp": "google_protobuf_Timestamp",
      "google.protobuf.Empty": "Empty",
      a_Item: "a_Item",
      "a.Item": "a_Item$2",
      "a.Item.Part": "Item_Part",
      "b.v1.Item": "b_v1_Item",
      "b.v1.Loose": "b_v1_Loose",
      Loose: "Loose",
      "a.Object": "Object",
      "a.default": "default$",
    });
  });

  test("does not depend on the order of the files", () => {
    expect(namesOf(parse(Object.fromEntries(Object.entries(FILES).reverse())))).toEqual(namesOf(parse(FILES)));
  });
});

const KEYWORDS = Object.values(ts.SyntaxKind)
  .filter((kind) => kind >= ts.SyntaxKind.FirstKeyword && kind <= ts.SyntaxKind.LastKeyword)
  .map(ts.tokenToString);

const WORDS = [
  ...new Set([
    ...KEYWORDS,
    ...Object.getOwnPropertyNames(Object.prototype),
    ...`Object Uint8Array Record Array ReadonlyArray Map Symbol Function Exclude Partial Promise String Number BigInt NaN
      globalThis eval arguments exports prototype length then unknownFields Input Key Keys Values Forms Chosen`.split(
      /\s+/,
    ),
  ]),
];

describe.each(["message", "enum"])("any word can name a type: %s", (keyword) => {
  const bodyOf = (index) => (keyword === "enum" ? `V${index} = 0;` : "optional bytes data = 1;");
  const schema = parse(`
    ${WORDS.map((word, index) => `${keyword} ${word} { ${bodyOf(index)} }`).join("\n")}
    message All {
      ${WORDS.map((word, index) => `repeated .${word} list${index} = ${index + 1};`).join("\n")}
      ${WORDS.map((word, index) => `optional .${word} one${index} = ${index + 501};`).join("\n")}
      map<string, bytes> by_name = 1000;
      oneof choice { bytes data = 1001; int32 to_string = 1002; }
    }`);
  const types = declareTypes(schema, {}, new Map());
  const program = `
    import type { Input } from "wiretable";
    import type { All, Object as Ours } from "./types";
    export const all: Input<All> = { data: new Uint8Array(), byName: { a: new Uint8Array() } };
    export const ours: Ours = ${keyword === "enum" ? "0" : "{ data: new Uint8Array() }"};
    // @ts-expect-error
    export const both: Input<All> = { data: new Uint8Array(), toString: 1 };`;

  test.each(["types.ts", "types.d.ts"])("in %s", (name) => {
    expect(errorsIn({ [name]: types, "program.ts": program }, STRICTEST)).toEqual([]);
  });

  test("and a constant", () => {
    const names = [...nameTypes(schema).values()];
    const code = names.map((name) => `export const ${name} = 1;`).join("\n");
    expect(errorsIn({ "constants.ts": code })).toEqual([]);
  });
});

test.each([false, true])("any word can name a field or an enum value, with keepCase %s", (keepCase) => {
  const fields = (label) => WORDS.map((word, index) => `${label} int32 ${word} = ${index + 1};`).join("\n");
  const values = WORDS.filter((word) => !/^(option|reserved|[A-Z].*)$/.test(word));
  const schema = parse(`
    message Sparse { ${fields("optional")} }
    message Lists { ${fields("repeated")} }
    message Holder { enum Word { ${values.map((word, index) => `${word} = ${index};`).join("\n")} } optional Word word_ = 1; }`);
  const empty = schema.message("Lists", { keepCase }).create();
  const program = `
    import type { Input } from "wiretable";
    import type { Holder, Lists, Sparse } from "./types";
    export const lists: Lists = ${JSON.stringify(empty)};
    export const sparse: Sparse[] = [{}, ${Object.keys(empty).map((key) => `{ ${JSON.stringify(key)}: 1 }`)}];
    export const inputs: [Input<Lists>[], Input<Sparse>[]] = [[{}, lists], sparse];
    export const words: Input<Holder>[] = ${JSON.stringify(values.map((word) => ({ [keepCase ? "word_" : "word"]: word })))};`;
  const types = declareTypes(schema, { keepCase, enums: "name" }, new Map());
  expect(errorsIn({ "types.ts": types, "program.ts": program }, STRICTEST)).toEqual([]);
});

test("a name may start with a digit: a field's in lowerCamelCase, and a type's in a descriptor set", () => {
  const bytes = parse("message X1 { optional X1 _2d = 1; }").toDescriptorSet();
  const schema = fromDescriptorSet(Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("X1", "11"), "latin1"));
  const program = 'import type { $11 } from "./types"; export const value: $11 = { "2d": {} };';
  expect(errorsIn({ "types.ts": declareTypes(schema, {}, new Map()), "program.ts": program })).toEqual([]);
});
