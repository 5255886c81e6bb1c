/** The option `lenient`, judged by protoc, which must refuse each schema, and by protobufjs, whose bytes it must give. */
import { join } from "node:path";
import { declareTypes, moduleDeclarations } from "@wiretable/codegen";
import { describe, expect, test } from "vitest";
import { fromDescriptorSet, parse, parseAsync, SchemaError } from "wiretable";
import { define, field } from "wiretable/define";
import { fromJsonString, toJsonString } from "wiretable/json";
import { loadSync } from "wiretable/node";
import { fromProtobufJson } from "wiretable/protobufjs";
import { fromText, toText } from "wiretable/text";
import { compileType } from "../compiled/load.js";
import { outcomeOf } from "../safety/fuzz.js";
import { assertSame } from "../support/assert.js";
import { withFiles } from "../support/protoc.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomPayload } from "../support/random-wire.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { errorsIn } from "../types/tsc.js";
import { compileWithProtoc } from "./compare.js";
import { compareWithProtobufjs } from "./differential.js";
import { FIXTURE_DIR } from "./edits.js";
import { LOOSE_SCHEMAS, NEIGHBOURS } from "./loose-schemas.js";
import { bytesBy, rootsOf } from "./protobufjs.js";

const LENIENT = { lenient: true };
const proto3 = (body) => `syntax = "proto3";\n${body}`;

test.each(LOOSE_SCHEMAS)("%s", async (_, text, value, warning) => {
  const files = { ...NEIGHBOURS, "a.proto": text };
  const [schema, roots] = withFiles(files, (directory) => {
    const load = (options) => loadSync("a.proto", { includeDirs: [directory], ...options });
    expect(compileWithProtoc(directory, ["a.proto"]).complaint).toBeDefined();
    expect(load).toThrow(/; the option lenient accepts this$/m);
    return [load(LENIENT), rootsOf((library) => library.loadSync(join(directory, "a.proto")))];
  });
  expect(schema.warnings.map(({ message }) => message).join("\n")).toContain(warning);
  const { fullName } = schema.files.flatMap(({ messages }) => messages).find(({ name }) => name === "M");
  expect(roots).not.toEqual([]);

  const others = [
    await parseAsync("a.proto", (path) => (path.startsWith("copy/") ? undefined : files[path]), LENIENT),
    fromDescriptorSet(schema.toDescriptorSet(), LENIENT),
    fromProtobufJson(JSON.parse(JSON.stringify(roots.at(-1)))),
  ];
  const types = [...TIERS.map((tier) => typeOn(tier, schema, fullName)), compileType(schema, fullName)];
  const [Type] = types;
  const bytes = Type.encode(value);
  for (const root of roots) expect(bytes).toEqual(bytesBy(root, fullName, value));
  for (const Other of [...types, ...others.map((other) => other.message(fullName))]) {
    expect(Other.encode(value)).toEqual(bytes);
    expect(Other.decode(bytes)).toMatchObject(value);
  }
  expect(Type.encode(fromText(Type, toText(Type, value)))).toEqual(bytes);
  if (!warning.includes("JSON")) expect(Type.encode(fromJsonString(Type, toJsonString(Type, value)))).toEqual(bytes);

  const random = createRandom(SEED);
  for (const payload of times(40, () => randomPayload(random, Type.descriptor))) {
    const outcome = outcomeOf(Type, payload);
    for (const Other of types) assertSame(outcomeOf(Other, payload), outcome, "decoded");
  }
});

test("the declarations of such schemas are valid TypeScript", () => {
  const text = proto3(
    "enum Later {} enum A { X = 1; } enum B { X = 0; M = 1; } message M { Later l = 1; A a = 2; B b = 3; }",
  );
  const schema = parse(text, LENIENT);
  const files = {
    "types.ts": declareTypes(schema, {}, new Map()),
    "module.ts": moduleDeclarations(schema, {}, new Map()),
  };
  expect(errorsIn(files)).toEqual([]);
});

test("files with random edits load wherever protobufjs loads them, and give its bytes", () => {
  const { compared, onlyLenient, faults } = compareWithProtobufjs(SEED, 1500);
  expect(faults).toEqual([]);
  expect(compared).toBeGreaterThan(200);
  expect(onlyLenient).toBeGreaterThan(50);
});

describe("warnings", () => {
  test("give each fault once, with its place, in the order of the text", () => {
    const text =
      'package p;\r\nsyntax = "proto3";\n\nenum E { A = 1; }\nmessage M {\n\tint32 a = 1 [default = 2, (x) = "\\d"];\n}';
    const at = (line, column, message) => ({ file: "schema.proto", line, column, message });
    expect(parse(text, LENIENT).warnings).toEqual([
      at(2, 1, '"syntax" must come first in a file'),
      at(4, 14, "the first value of an open enum must be 0"),
      at(6, 25, "this field cannot have a default"),
      at(6, 28, "unknown option (x)"),
      at(6, 35, "invalid escape"),
    ]);
  });

  test("of a descriptor set name the declaration", () => {
    const set = parse(proto3("enum E { A = 1; }"), LENIENT).toDescriptorSet();
    const message = "A: the first value of an open enum must be 0";
    expect(fromDescriptorSet(set, LENIENT).warnings).toEqual([{ file: "schema.proto", message }]);
    expect(() => fromDescriptorSet(set)).toThrow(`${message}; the option lenient accepts this`);
  });

  test("a file that protoc accepts has none, and the same descriptors", () => {
    const options = { includeDirs: [FIXTURE_DIR] };
    const entries = ["proto2.proto", "proto3.proto", "editions.proto", "edition2026.proto"];
    const [strict, lenient] = [options, { ...options, ...LENIENT }].map((one) => loadSync(entries, one));
    expect([strict.warnings, lenient.warnings]).toEqual([[], []]);
    expect(lenient.toDescriptorSet()).toEqual(strict.toDescriptorSet());
  });
});

test.each([
  ["message A { message T {} } message B { message T {} } message M { T t = 1; }", '"T" could be "A.T" or "B.T"'],
  ["message M { Absent a = 1; }", 'unknown type "Absent"'],
  ["package repeated; message T {} message M { repeated.T t = 1; }", 'write ".repeated.T"'],
  ["message M { int32 a = 0; }", "a field number must be from 1"],
  ["message M { int32 a = 1; int32 b = 1; }", "number 1 is also used"],
  ["enum A { X = 0; } enum B { X = 0; X = 1; }", '2:35: "X" is already declared'],
  ["enum A { X = 0; X = 1; }", '2:17: "X" is already declared'],
  ["message A { enum K { X = 0; }\n enum K { Y = 0; } }", '3:7: "A.K" is already declared'],
  ["enum E { A = 0; B = 0x100000000; }", "out of range"],
  ['syntax = "proto2";', "must come first"],
  ['message M {} syntax = "proto3";', "must come first"],
  ['import "absent.proto";', "cannot find the import"],
])("it still refuses %s, and the strict error does not name it", (text, problem) => {
  expect(() => parse(proto3(text), LENIENT)).toThrow(SchemaError);
  expect(() => parse(proto3(text), LENIENT)).toThrow(problem);
  if (!text.includes("enum B")) expect(() => parse(proto3(text))).toThrow(/^(?!.*lenient)/s);
});

test("a method's type may be in the package stream", () => {
  const methodOf = (text, options) => parse(proto3(text), options).files[0].services[0].methods[0];
  const service = "message T {} service S { rpc Get(stream.T) returns (stream stream.T); }";
  const text = `package stream; ${service}`;
  const { requestStream, responseStream } = rootsOf((library) => library.parse(proto3(text)).root)[0].lookup("Get");
  expect([!!requestStream, responseStream]).toEqual([false, true]);
  expect(methodOf(text, LENIENT)).toMatchObject({ clientStreaming: false, serverStreaming: true });
  expect(() => methodOf(text)).toThrow("the option lenient");
  // protoc accepts this one, and reads a stream of `.T`.
  expect(methodOf(service.replace("stream stream.T", "T"), LENIENT).clientStreaming).toBe(true);
});

test("an option that is left out leaves no part of itself", () => {
  const text = proto3('import "rules.proto"; message M { int32 n = 1 [(rule).min = "x", (rule).absent = 1]; }');
  const schema = parse({ "a.proto": text, "rules.proto": NEIGHBOURS["rules.proto"] }, LENIENT);
  expect(schema.warnings).toHaveLength(2);
  expect(schema.findMessage("M").fields[0].options).toEqual({});
});

test("defaults in protobufjs's spellings have their meaning", () => {
  const { fields } = parse(
    `enum E { A = 1; B = -2; } message M {
      optional E a = 1 [default = -2]; optional E b = 2 [default = "B"]; optional bool c = 3 [default = TRUE];
      optional float d = 4 [default = -Inf]; optional string e = 5 [default = word]; optional E f = 6 [default = C];
    }`,
    LENIENT,
  ).findMessage("M");
  expect(fields.map(({ defaultValue }) => defaultValue)).toEqual([-2, -2, true, -Infinity, "word", 1]);
});

test.each(TIERS)("$name: a proto3 field whose default is not zero has presence", (tier) => {
  const schema = parse(proto3("enum E { A = 1; } message M { E e = 1; int32 n = 2 [default = 7]; }"), LENIENT);
  const M = typeOn(tier, schema, "M");
  expect(M.decode(new Uint8Array(0))).toEqual({});
  expect(M.encode({ e: 0, n: 0 })).toEqual(Uint8Array.of(8, 0, 16, 0));
});

test("parse takes an import from the directory of the file that has it", () => {
  const files = { "a/x.proto": 'import "../b/y.proto";', "b/y.proto": 'import "z.proto";', "b/z.proto": "" };
  expect(parse(files, LENIENT).files.map(({ name }) => name)).toEqual(["b/z.proto", "b/y.proto", "a/x.proto"]);
  expect(() => parse({ ...files, "a/x.proto": "" })).toThrow("the option lenient");
});

test("a defined type may have a field of a lenient schema's type", () => {
  const Inner = parse(proto3("enum E { A = 1; } message Inner { E e = 1; }"), LENIENT).message("Inner");
  const Outer = define("Outer", { inner: field.message(1, Inner) });
  expect(Outer.encode({ inner: { e: 1 } })).toEqual(Uint8Array.of(10, 2, 8, 1));
});

test("the option must be a boolean", () => {
  expect(() => parse("", { lenient: "no" })).toThrow(TypeError);
  expect(() => loadSync("a.proto", { lenient: 1 })).toThrow(TypeError);
});
