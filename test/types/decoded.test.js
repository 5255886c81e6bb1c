/** What the runtime really decodes has the generated type. */
import { declareTypes } from "@wiretable/codegen";
import { nameTypes } from "@wiretable/codegen/declarations/names";
import fc from "fast-check";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { GOOGLE_DIR, GOOGLE_FILES } from "../schema/google-files.js";
import { arbitraryMessage, SEED } from "../support/arbitrary.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { CORPUS_SKIPPED, HAS_CORPUS, PAYLOADS } from "../support/payloads.js";
import { generate } from "./generate.js";
import { errorsIn, programOf, STRICTEST } from "./tsc.js";

/** Of a list, so many elements are printed. */
const SAMPLE = 8;

/** As a literal, in which tsc refuses a key that the type lacks, as well as the lack of one that it has. */
function literal(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 200));
  if (typeof value !== "object") return String(value);
  if (value instanceof Uint8Array) return "new Uint8Array()";
  if (Array.isArray(value)) return `[${value.slice(0, SAMPLE).map((element) => literal(element))}]`;
  const entries = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${literal(inner)}`);
  return `{\n${entries.join(",\n")}}`;
}

/** The files of a program in which each message is declared to be of its type, and is encoded again. */
function filesFor(name, schema, types, type, messages) {
  const typeName = `T.${nameTypes(schema).get(type.descriptor)}`;
  const program = `
    import { type MessageType, unknownFields } from "wiretable";
    import type * as T from "./${name}.types";
    declare const type: MessageType<${typeName}>;
    export const messages: ${typeName}[] = [${messages.map((message) => literal(message))}];
    export const bytes = [type.encode(messages[0]!), messages[0]?.[unknownFields]];`;
  return { [`${name}.types.ts`]: types, [`${name}.ts`]: program };
}

if (!HAS_CORPUS) test.skip(CORPUS_SKIPPED);

describe.each([{}, { int64: "string", enums: "name" }, { int64: "number", keepCase: true }])("with %j", (options) => {
  /** Some of the 64-bit integers are too large for a number, so they are rounded here. */
  function decode(schema, name, bytes) {
    const round = (value) => {
      if (typeof value === "bigint") return Number(value);
      if (typeof value === "object" && !ArrayBuffer.isView(value)) {
        for (const key of Object.keys(value)) value[key] = round(value[key]);
      }
      return value;
    };
    try {
      return schema.message(name, options).decode(bytes);
    } catch (error) {
      if (error.code !== "unsafe-integer") throw error;
      return round(schema.message(name, { ...options, int64: "bigint" }).decode(bytes));
    }
  }

  test("the workloads and the corpus", () => {
    const files = PAYLOADS.map(({ name, includeDir, entry, type, bytes }) => {
      const { schema, types } = generate(includeDir, [entry], options);
      return filesFor(name, schema, types, schema.message(type), [decode(schema, type, bytes)]);
    });
    expect(errorsIn(Object.assign({}, ...files), STRICTEST)).toEqual([]);
  });

  test("every kind of field in every position", () => {
    const files = KINDS_SCHEMAS.map(({ text }, index) => {
      const schema = parse(text);
      const type = schema.message("kinds.Kinds");
      const values = fc.sample(arbitraryMessage(type.descriptor, 1), { seed: SEED, numRuns: 12 });
      const messages = values.map((value) => decode(schema, "kinds.Kinds", type.encode(value)));
      return filesFor(`kinds${index}`, schema, declareTypes(schema, options, new Map()), type, messages);
    });
    expect(errorsIn(Object.assign({}, ...files), STRICTEST)).toEqual([]);
  });
});

test.each(KINDS_SCHEMAS)("a property is optional unless an empty message has it: $syntax", ({ text }) => {
  const schema = parse(text);
  const { program, sources } = programOf({ "types.ts": declareTypes(schema, {}, new Map()) });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(sources[0]));
  const properties = checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === "Kinds")).getProperties();
  const present = properties.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => name);
  expect(present).toEqual(Object.keys(schema.message("kinds.Kinds").decode(new Uint8Array())));
});

test("the types of a sample of Google's schemas compile", () => {
  const sample = GOOGLE_FILES.filter((_, index) => index % 200 === 7);
  expect(errorsIn({ "types.d.ts": generate(GOOGLE_DIR, sample).types }, STRICTEST)).toEqual([]);
});
