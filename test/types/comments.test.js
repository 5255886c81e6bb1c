import { commentsOfDescriptorSet } from "@wiretable/codegen";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { GOOGLE_DIR, GOOGLE_FILES } from "../schema/google-files.js";
import { PAYLOADS } from "../support/payloads.js";
import { protocDescriptorSet, withFiles } from "../support/protoc.js";
import { createRandom, SEED, times } from "../support/random.js";
import { generate, generateFrom } from "./generate.js";
import { errorsIn, programOf } from "./tsc.js";

/** Gives the number of comments compared. */
function expectAgreement(includeDir, entry) {
  const { schema, comments } = generate(includeDir, [entry]);
  const theirs = commentsOfDescriptorSet(protocDescriptorSet({ includeDir, entry }, ["--include_source_info"]));
  // The built-in files have no text, and the entries of maps get no declaration.
  const names = schema.files
    .filter(({ name }) => !name.startsWith("google/protobuf/"))
    .flatMap(({ nodes }) => nodes.filter((node) => node.parent && !node.mapEntry && !node.parent.mapEntry))
    .map(({ fullName }) => fullName);
  const listed = (all) => names.map((name) => [name, all.get(name)]);
  expect(listed(comments)).toEqual(listed(theirs));
  return names.filter((name) => theirs.has(name)).length;
}

describe("comments belong where protoc puts them", () => {
  const STATEMENTS = `
    message M# { optional int32 a = 1 [ deprecated = true , ( note ) = { text : "; // }" } ] ; ; oneof o { int32 b = 2 ; }
    option ( mark ) = { text : "x" ; } ; map < int32 , M# > m = 3 ; repeated group G = 4 { optional bool c = 1 ; }
    enum E { A = 0 ; B = 1 ; } ; message N { } extensions 9 ; } extend M# { optional int32 x# = 9 ; }
    service S# { rpc Call ( M# ) returns ( M# ) ; }`;
  const OPTIONS = `
    message Note { optional string text = 1; }
    extend google.protobuf.FieldOptions { optional Note note = 5000; }
    extend google.protobuf.MessageOptions { optional Note mark = 5000; }
    import "google/protobuf/descriptor.proto";`;

  test.each(times(40, (index) => index))("between any two tokens: sample %i", (index) => {
    const random = createRandom(`${SEED} ${index}`);
    let count = 0;
    const pieces = [
      "\n",
      "\n",
      "\n",
      "\r\n",
      " \t",
      "// #\n",
      "// #\r\n",
      "//\n",
      "/* # */",
      "/**/",
      "/** #\n  * b\n\n c\n */",
    ];
    const gap = () => times(random.below(5), () => random.pick(pieces).replace("#", count++)).join("");
    const tokens = times(10, (copy) => STATEMENTS.replaceAll("#", copy).match(/"[^"]*"|\S+/g)).flat();
    const text = `${tokens.map((token) => `${gap()}${random.pick(["", " "])}${token} `).join("")}${OPTIONS}\nmessage Last {${gap()}}`;
    expect(withFiles({ "a.proto": text }, (directory) => expectAgreement(directory, "a.proto"))).toBeGreaterThan(40);
  });

  test("in an edition, where a delimited field is no group", () => {
    const text = `edition = "2024";
      // A message.
      export message M { // Its tail.
        // A field.
        M m = 1 [features.message_encoding = DELIMITED];
      }`;
    expect(withFiles({ "a.proto": text }, (directory) => expectAgreement(directory, "a.proto"))).toBe(2);
  });

  test("in real schemas", () => {
    const schemas = [
      ...new Map(PAYLOADS.map((payload) => [payload.includeDir, payload])).values(),
      ...GOOGLE_FILES.filter((_, index) => index % 400 === 0).map((entry) => ({ includeDir: GOOGLE_DIR, entry })),
    ];
    const counts = schemas.map(({ includeDir, entry }) => expectAgreement(includeDir, entry));
    expect(counts.reduce((sum, count) => sum + count)).toBeGreaterThan(1000);
  });
});

/** What an editor shows for an export, or for one of its properties. */
function documentation(types) {
  const { program, sources } = programOf({ "types.ts": types });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(sources[0]));
  return (name, key) => {
    const type = exported.find((symbol) => symbol.name === name);
    const symbol = key ? checker.getDeclaredTypeOfSymbol(type).getProperty(key) : type;
    const tags = symbol.getJsDocTags(checker).map((tag) => tag.name);
    return { text: ts.displayPartsToString(symbol.getDocumentationComment(checker)), tags };
  };
}

describe("an editor shows", () => {
  const TEXT = `// A licence.

    syntax = "proto3";
    /**
     * A message,
     *   indented.
     */
    message M {
      option deprecated = true;

      // Before.
      int32 a = 1; // After.
      /// Three slashes.
      int32 b = 2 [deprecated = true];
      // Either.
      oneof choice {
        int32 c = 3; // The first.
        int32 d = 4;
      }
    }
    // An enum.
    enum E {
      ZERO = 0 [deprecated = true]; /* A value. */
    }`;
  const { types } = generateFrom(TEXT);
  const shown = documentation(types);

  test.each([
    [["M"], "A message,\n  indented.", ["deprecated"]],
    [["M", "a"], "Before.\n\nAfter.", []],
    [["M", "b"], "Three slashes.", ["deprecated"]],
    [["M", "c"], "The first.\n\nIn the oneof `choice`.\nEither.", []],
    [["E"], "An enum.", []],
    [["E$Values", "ZERO"], "A value.", ["deprecated"]],
  ])("the comment of %j", (path, text, tags) => expect(shown(...path)).toEqual({ text, tags }));

  test("the same for a file with CRLF and a BOM", () => {
    expect(generateFrom(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`).types).toBe(types);
  });
});

describe("a comment stays text", () => {
  const plain = (types) => ts.createPrinter({ removeComments: true }).printFile(ts.createSourceFile("a.ts", types, 99));
  const schemaWith = (text) => `//${text}\nmessage M { //${text}\n oneof o { //${text}\n int32 a = 1; //${text}\n } }`;

  test.each([
    " projects/*/books/* and **/ export const x = 1; /*",
    "*/",
    "/",
    " ends in *",
    " *\r/ *\u2028/ *\x01/",
    " @ts-ignore",
    "@ts-expect-error",
    " @deprecated {@link Nowhere} @type {string}",
    " @internal, and mail@internal.example",
    '/ <reference path="nowhere.ts" />',
    " a\u2028export const x = 1;\u2029export const y = 1;\rexport const z = 1;",
    " \u202e \x1b[2J \\u002a/ `",
  ])("%j", (text) => {
    const { types } = generateFrom(schemaWith(text));
    expect(plain(types)).toBe(plain(generateFrom(schemaWith("")).types));
    expect(errorsIn({ "types.ts": types })).toEqual([]);
    expect(documentation(types)("M", "a").tags).toEqual([]);
    expect(types).not.toMatch(/(?!\n)[\p{Cc}\u2028\u2029\u202e]/u);
    const emitted = ts.transpileDeclaration(types, { compilerOptions: { stripInternal: true } }).outputText;
    expect(emitted).toContain("a?: number");
  });

  test("and can still be read", () => {
    const shown = documentation(generateFrom(schemaWith(" shelves/*/books, @see me@example.com")).types);
    expect(shown("M").text).toContain("shelves/*\\/books, \\@see me@example.com");
  });
});
