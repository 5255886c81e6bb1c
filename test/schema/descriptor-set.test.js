import { join } from "node:path";
import { expect, test } from "vitest";
import { fromDescriptorSet, parse, SchemaError } from "wiretable";
import { WELL_KNOWN_FILES } from "../../scripts/well-known.js";
import { runProtoc, withFiles } from "../support/protoc.js";
import { compileWithProtoc, difference } from "./compare.js";
import { FIXTURE_DIR, FIXTURES } from "./edits.js";

const FileSet = parse('import "google/protobuf/descriptor.proto";').message("google.protobuf.FileDescriptorSet");
const { bytes: WHOLE } = compileWithProtoc(FIXTURE_DIR, ["proto3.proto"]);

test.each(Object.keys(FIXTURES))("nothing of %s is lost", (entry) => {
  const { bytes } = compileWithProtoc(FIXTURE_DIR, [entry]);
  expect(difference(FIXTURE_DIR, [entry], bytes, fromDescriptorSet(bytes).toDescriptorSet())).toBeUndefined();
});

test("takes files in any order, and repeated", () => {
  const { file } = FileSet.decode(WHOLE);
  const schema = fromDescriptorSet(FileSet.encode({ file: [...file.toReversed(), ...file] }));
  expect(WHOLE.equals(schema.toDescriptorSet())).toBe(true);
});

test("drops source information", () => {
  const { bytes } = compileWithProtoc(FIXTURE_DIR, ["proto3.proto"], ["--include_imports", "--include_source_info"]);
  expect(WHOLE.equals(fromDescriptorSet(bytes).toDescriptorSet())).toBe(true);
});

test("does not decode source information", () => {
  // The file "m", whose `source_code_info` is one byte that is no valid tag.
  const schema = fromDescriptorSet(Uint8Array.of(10, 6, 10, 1, 109, 74, 1, 7));
  expect(schema.toDescriptorSet()).toEqual(Uint8Array.of(10, 3, 10, 1, 109));
});

test("supplies well-known imports, and reads custom options through them", () => {
  const schema = fromDescriptorSet(compileWithProtoc(FIXTURE_DIR, ["proto3.proto", "annotations.proto"], []).bytes);
  expect(schema.message("google.protobuf.Any").encode({ typeUrl: "a" })).toEqual(Uint8Array.of(10, 1, 97));
  expect(schema.service("shop.Shop").options).toEqual({ "[notes.level]": -1 });
  const { options } = schema.service("shop.Shop").methods[1];
  expect(options).toEqual({ idempotencyLevel: 1, "[notes.routes]": [{ tags: ["/a"] }, {}] });
});

test("does without the files that only options need", () => {
  const { bytes } = compileWithProtoc(FIXTURE_DIR, ["editions.proto"], []);
  const schema = fromDescriptorSet(bytes);
  expect(schema.message("store.Shelf").encode({ id: 1 })).toEqual(Uint8Array.of(8, 1));
  expect(schema.files.map(({ name }) => name)).not.toContain("annotations.proto");
});

test.each(WELL_KNOWN_FILES)("supplies %s as protoc has it", (name) => {
  const bytes = FileSet.encode({ file: [{ name: "a.proto", dependency: [name] }] });
  const expected = withFiles({ "a.proto": `import "${name}";` }, (root) => compileWithProtoc(root, ["a.proto"]).bytes);
  expect(expected.equals(fromDescriptorSet(bytes).toDescriptorSet())).toBe(true);
});

test.each([
  ["no bytes", new Uint8Array()],
  ["text", new TextEncoder().encode('syntax = "proto3";')],
  ["a cut set", WHOLE.subarray(0, -1)],
])("refuses %s", (_, bytes) => {
  expect(() => fromDescriptorSet(bytes)).toThrow(SchemaError);
  expect(() => fromDescriptorSet(bytes)).toThrow("not a descriptor set");
});

test("says how to get an import that is not built in", () => {
  const bytes = FileSet.encode({ file: [{ name: "a.proto", dependency: ["google/api/http.proto"] }] });
  expect(() => fromDescriptorSet(bytes)).toThrow("write the set with --include_imports");
});

test("refuses an extension whose number the engines could not use", () => {
  const int32 = (name, number, more) => ({ name, number, type: "TYPE_INT32", ...more });
  const load = (field, extension) =>
    fromDescriptorSet(FileSet.encode({ file: [{ name: "a.proto", messageType: [{ name: "M", field, extension }] }] }));
  expect(() => load([int32("a", 1)], [int32("b", 1, { extendee: ".M" })])).toThrow("number 1 is also used");
  expect(() => load([], [int32("b", 2 ** 29, { extendee: ".M" })])).toThrow("a field number");
});

test("refuses two different files of one name", () => {
  const bytes = FileSet.encode({ file: [{ name: "a.proto" }, { name: "a.proto", package: "p" }] });
  expect(() => fromDescriptorSet(bytes)).toThrow("a.proto: two different files");
});

/** Each changes proto3.proto, or its message `Item`. */
const DAMAGE = [
  ['cannot find the import "gone.proto"', (file) => file.dependency.push("gone.proto")],
  ['cannot find the import ""', (file) => file.dependency.push("")],
  ["import cycle", (file) => file.dependency.push(file.name)],
  ["invalid import index", (file) => file.publicDependency.push(9)],
  ["unknown edition", (file) => Object.assign(file, { syntax: "proto4" })],
  ["unknown edition", (file) => Object.assign(file, { syntax: "editions", edition: "EDITION_MAX" })],
  ["invalid name", (file) => Object.assign(file, { package: "a..b" })],
  ["unknown type", (file) => delete file.extension[0].extendee],
  ["an enum needs a value", (file) => file.enumType[0].value.splice(0)],
  ["is not a message", (file) => Object.assign(file.service[0].method[0], { inputType: ".shop.Kind" })],
  ["invalid name", (_, { field }) => delete field[2].name],
  ["invalid name", (_, { field }) => Object.assign(field[2], { name: "a-b" })],
  ["shop.Item.X_name: a field number", (_, { field }) => delete field[2].number],
  ["is also used", (_, { field }) => Object.assign(field[2], { number: 1 })],
  ["invalid type", (_, { field }) => Object.assign(field[2], { type: "TYPE_MESSAGE" })],
  ["invalid type", (_, { field }) => Object.assign(field[2], { typeName: ".shop.Item" })],
  ["invalid type", (_, { field }) => Object.assign(field[3], { type: "TYPE_MESSAGE" })],
  ["cannot have a default", (_, { field }) => Object.assign(field[2], { defaultValue: "1" })],
  [
    "invalid extendee",
    (_, { field }) => Object.assign(field[2], { extendee: ".google.protobuf.FileOptions", number: 7000 }),
  ],
  ["invalid oneof", (_, { field }) => Object.assign(field[2], { oneofIndex: 9 })],
  ["invalid oneof", (_, { field }) => Object.assign(field[6], { label: "LABEL_REPEATED" })],
  ["entry of a map", (_, { nestedType }) => nestedType[0].field.pop()],
  ["entry of a map", (_, { field }) => Object.assign(field[4], { label: "LABEL_OPTIONAL" })],
];

test.each(DAMAGE)("%# refuses, as protoc does: %s", (problem, damage) => {
  const set = FileSet.decode(WHOLE);
  damage(set.file.at(-1), set.file.at(-1).messageType[0]);
  const bytes = FileSet.encode(set);
  expect(() => fromDescriptorSet(bytes)).toThrow(
    expect.objectContaining({ name: "SchemaError", file: "proto3.proto" }),
  );
  expect(() => fromDescriptorSet(bytes)).toThrow(problem);
  withFiles({ "in.binpb": bytes }, (root) => {
    const flags = [`--descriptor_set_in=${join(root, "in.binpb")}`, `-o${join(root, "out.binpb")}`];
    expect(runProtoc([...flags, "proto3.proto"]).status).toBe(1);
  });
});

test("what is not bytes is a TypeError that shows it", () => {
  expect(() => fromDescriptorSet("schema.binpb")).toThrow(
    new TypeError(
      'expected a Uint8Array, an ArrayBuffer or a DataView, got "schema.binpb"; for base64, use Buffer.from(text, "base64")',
    ),
  );
});
