/** Schemas that protoc refuses and proto-loader takes. */
import * as protoLoader from "@grpc/proto-loader";
import { describe, expect, test } from "vitest";
import { SchemaError } from "wiretable";
import { loadFileDescriptorSetFromBuffer, loadSync } from "wiretable/grpc";
import { LOOSE_SCHEMAS, NEIGHBOURS } from "../schema/loose-schemas.js";
import { bytesBy, rootsOf } from "../schema/protobufjs.js";
import { withFiles } from "../support/protoc.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { protobufjs } from "./mend.js";
import { assertIdentical, loadOn, OPTION_SETS } from "./support.js";

const OTHERS = {
  "b.proto": 'syntax = "proto3"; import "c.proto"; import "google/protobuf/timestamp.proto"; message B {}',
  "c.proto": 'syntax = "proto3"; package q; message C { int32 x = 1; } message Twin {} message D { message Twin {} }',
  "old.proto": 'syntax = "proto2"; enum Old { ONE = 1; TWO = 2; }',
  "back.proto": 'syntax = "proto3"; message Back { p.M m = 1; }',
};

const withSchema = (text, use) =>
  withFiles({ ...OTHERS, "a.proto": `syntax = "proto3"; package p; ${text}` }, (at) => use(`${at}/a.proto`));

const UNIMPORTED = 'import "b.proto"; message M { q.C c = 1; google.protobuf.Timestamp at = 2; }';

// biome-ignore format: a table
const CASES = [
  ["types from files that are not imported", UNIMPORTED, { c: { x: 1 }, at: { seconds: 2 } }],
  ["types without their scopes", 'import "c.proto"; message O { enum E { A = 0; B = 1; } } message M { C c = 1; E e = 2; }', { c: { x: 1 }, e: "B" }],
  ["a method with the name of its type", "message M { int32 a = 1; } service S { rpc M(M) returns (M); }", { a: 1 }],
  ["options that are not declared", "option php_generic_services = true; message M { repeated int32 a = 1 [(rules).min = 1, packed = false]; }", { a: [1, 2] }],
  ["an enum that does not start at 0", "enum E { A = 3; B = 0; C = 4; } message M { E e = 1; repeated E list = 2; map<string, E> map = 3; E f = 4; }", { e: "C", list: ["A", "no", 0], map: { k: "A" }, f: "B" }],
  ["two enums with a value of one name", "enum E { UNKNOWN = 0; M = 1; } enum F { F0 = 0; UNKNOWN = 5; } message M { E e = 1; F f = 2; F g = 3 [default = UNKNOWN]; }", { e: "M", f: "UNKNOWN" }],
  ["an enum of proto2", 'import "old.proto"; message M { Old old = 1; }', { old: "TWO" }],
  ["defaults in proto3", 'message M { int32 a = 1 [default = 7]; string b = 2 [default = "x"]; }', { a: 1, b: "y" }],
  ["a file that is imported twice", 'import "b.proto"; import "./b.proto"; message M { B b = 1; }', { b: {} }],
  ["a weak import that is absent", 'import weak "absent.proto"; message M { int32 a = 1; }', { a: 1 }],
  ["a file that imports itself", 'import "a.proto"; message M { int32 a = 1; }', { a: 1 }],
  ["files that use each other's types", 'import "back.proto"; message M { Back back = 1; int32 a = 2; }', { back: { m: { a: 1 } } }],
  ["an option with a wrong value", "option java_package = 5; message M { repeated int32 a = 1 [packed = true, packed = false]; }", { a: [1, 2] }],
  ["a number that protoc reserves", "message M { int32 a = 19000; }", { a: 1 }],
];

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  test.each(CASES)("%s", (_, text, value) => {
    for (const { options } of OPTION_SETS) {
      const [ours, theirs] = withSchema(text, (path) => [
        loadOn(tier, path, options),
        protoLoader.loadSync(path, options),
      ]);
      expect(Object.keys(ours)).toEqual(Object.keys(theirs));
      expect(ours["p.M"].fileDescriptorProtos.length).toBeGreaterThan(0);
      // Past the count at which a type gets property accesses of its own.
      for (const message of Array(20).fill([value, {}]).flat()) {
        const bytes = theirs["p.M"].serialize(message);
        expect(ours["p.M"].serialize(message)).toEqual(bytes);
        assertIdentical(ours["p.M"].deserialize(bytes), theirs["p.M"].deserialize(bytes));
      }
    }
  });
});

test.each(LOOSE_SCHEMAS)("%s gives proto-loader's bytes", (_, text, value) => {
  withFiles({ ...NEIGHBOURS, "a.proto": text }, (at) => {
    const ours = loadSync(`${at}/a.proto`);
    const name = Object.keys(ours).find((key) => /\bM$/.test(key));
    const [root] = rootsOf((library) => library.loadSync(`${at}/a.proto`));
    expect(new Uint8Array(ours[name].serialize(value))).toEqual(bytesBy(root, name, value));
    expect(ours[name].deserialize(ours[name].serialize(value))).toMatchObject(value);
  });
});

test("the descriptors have the imports that the text lacks", () => {
  const definition = withSchema(UNIMPORTED, loadSync);
  const writer = protobufjs.Writer.create();
  for (const file of definition["p.M"].fileDescriptorProtos) writer.uint32(10).bytes(file);
  expect(loadFileDescriptorSetFromBuffer(writer.finish())).toHaveProperty(["p.M"]);
});

test("a type that is imported comes before a nearer one that is not", () => {
  const files = {
    "a.proto": 'syntax = "proto3"; package p; import "b.proto"; message M { T t = 1; }',
    "b.proto": 'syntax = "proto3"; import "c.proto"; message T { int32 outer = 1; }',
    "c.proto": 'syntax = "proto3"; package p; message T { int32 inner = 1; }',
  };
  const { deserialize } = withFiles(files, (at) => loadSync(`${at}/a.proto`))["p.M"];
  expect(deserialize(Buffer.of(10, 2, 8, 1))).toEqual({ t: { outer: 1 } });
});

test("it does so where a nested type hides its package", () => {
  const files = {
    "a.proto": 'syntax = "proto3"; package p; import "b.proto"; message M { message q {} q.T t = 1; }',
    "b.proto": 'syntax = "proto3"; package q; import "c.proto"; message T { int32 outer = 1; }',
    "c.proto": 'syntax = "proto3"; package p.q; message T { int32 inner = 1; }',
  };
  const { deserialize } = withFiles(files, (at) => loadSync(`${at}/a.proto`))["p.M"];
  expect(deserialize(Buffer.of(10, 2, 8, 1))).toEqual({ t: { outer: 1 } });
});

test("it does so where a method hides its name", () => {
  const files = {
    "a.proto": 'syntax = "proto3"; package p; import "b.proto"; service S { rpc T(T) returns (T); }',
    "b.proto": 'syntax = "proto3"; import "c.proto"; message T { int32 outer = 1; }',
    "c.proto": 'syntax = "proto3"; package p; message T { int32 inner = 1; }',
  };
  const { T } = withFiles(files, (at) => loadSync(`${at}/a.proto`))["p.S"];
  expect(T.requestDeserialize(Buffer.of(8, 1))).toEqual({ outer: 1 });
});

test.each([
  "message M { map<int32, int32> a = 1; repeated AEntry b = 2; }",
  "message O { map<int32, int32> a = 1; } message M { repeated AEntry b = 2; }",
])("the name of a map's entry stands for the entry if no other type has it: %s", (text) => {
  expect(withSchema(text, loadSync)["p.M"].serialize({ b: { 3: 4 } })).toEqual(Buffer.of(18, 4, 8, 3, 16, 4));
});

const method = (options) => `message M {} service S { rpc Get(M) returns (M) { ${options} } }`;

test("a method has the options that are not declared, and the last of one that is repeated", () => {
  const text = method(`option (google.api.http) = { get: "/v1" more { get: "/a" } more { get: "/b" } };
    option (signature) = "a"; option (signature) = "b"; option (auth).role = ADMIN; option timeout = 5;`);
  const [ours, theirs] = withSchema(text, (path) => [loadSync(path), protoLoader.loadSync(path)]);
  expect(ours["p.S"].Get.options["(signature)"]).toBe("b");
  assertIdentical(ours["p.S"].Get.options, theirs["p.S"].Get.options);
});

test.each([
  ["message M { int32 a = 0; }", "a field number must be from 1"],
  ['import "c.proto"; message M { Twin twin = 1; }', '"Twin" could be "q.Twin" or "q.D.Twin"'],
])("unlike proto-loader, it refuses %s", (text, problem) => {
  withSchema(text, (path) => {
    protoLoader.loadSync(path);
    expect(() => loadSync(path)).toThrow(SchemaError);
    expect(() => loadSync(path)).toThrow(problem);
  });
});

test.each([
  ['"p.A" is already declared', "enum E { A = 0; A = 1; }"],
  ["expected a value", method("option (a) = { b: [1 };")],
  ["expected a value", method("option (a) = { [b };")],
  ["is set twice", method("option (a) = 1; option (a).b = 2;")],
  ["nested too deep", method(`option (a) = { b: ${"[".repeat(50_000)} };`)],
])("broken text is refused: %s", (problem, text) => {
  expect(() => withSchema(text, loadSync)).toThrow(problem);
});
