import { describe, expect, test, vi } from "vitest";
import { fromDescriptorSet, parse } from "wiretable";
import { define, field } from "wiretable/define";
import { protocDescriptorSet, withFiles } from "../support/protoc.js";
import { FILES, Order } from "./shop.js";

const filesOf = (type) => [...type.descriptor.file.schema.files.values()];
const layoutOf = (type) =>
  filesOf(type).map((file) => [file.package, ...[...file.messages, ...file.enums].map(({ name }) => name)].join(" "));

test("the descriptor protos are protoc's, but for the names of the files", () => {
  const set = withFiles(FILES, (includeDir) => protocDescriptorSet({ includeDir, entry: "shop.proto" }));
  const contentOf = ({ proto: { name, dependency, ...content }, imports }) => ({
    ...content,
    messageType: content.messageType?.map(({ indexInFile, ...message }) => message),
    imports: imports.map((file) => file.package),
  });
  const expected = fromDescriptorSet(set).files.map(contentOf);
  expect(expected).toHaveLength(2);
  expect(filesOf(Order).map(contentOf)).toEqual(expected);
});

describe("the name of a field", () => {
  test.each([
    ["id", "id", "id"],
    ["userId", "user_id", "userId"],
    ["pointX", "point_x", "pointX"],
    ["line2Text", "line2_text", "line2Text"],
    ["user_id", "user_id", "userId"],
    ["userID", "userID", "userID"],
    ["URL", "URL", "URL"],
    ["Name", "Name", "Name"],
    ["old_userId", "old_userId", "oldUserId"],
    ["__proto__", "__proto__", "Proto"],
  ])("the key %s is the field %s, and %s in JSON", (key, name, jsonName) => {
    const type = define("M", { [key]: field.int32(1) });
    expect(type.descriptor.fields[0]).toMatchObject({ name, jsonName });
    expect(Object.keys(type.create())).toEqual([key]);
  });

  test("keepCase makes each key the name, in its own message alone", () => {
    const Inner = define("Inner", { innerKey: field.int32(1) });
    const Outer = define("Outer", { outerKey: field.message(1, Inner) }, { keepCase: true });
    const [outer] = Outer.descriptor.fields;
    expect([outer.name, outer.message.fields[0].name]).toEqual(["outerKey", "inner_key"]);
    expect(Outer.create({ outerKey: {} })).toEqual({ outerKey: { innerKey: 0 } });
  });
});

describe("the scope of a type", () => {
  test("a name may have no package", () => {
    expect(define("M", {}).descriptor).toMatchObject({ fullName: "M", file: { package: "", edition: "proto3" } });
  });

  test("a nested message may contain the message around it", () => {
    const Outer = define("a.Outer", {});
    const Inner = define("a.Outer.Inner", { outer: field.message(1, Outer) });
    expect(layoutOf(Inner)).toEqual(["a Outer"]);
    expect(Inner.descriptor.fields[0].message.messages[0]).toBe(Inner.descriptor);
  });

  test("a nested message that does not reach the message around it keeps its full name", () => {
    expect(define("a.Outer.Inner", {}).descriptor.fullName).toBe("a.Outer.Inner");
  });

  test("two packages may use each other, and may have types of one name", () => {
    const Leaf = define("a.Leaf", {});
    const Middle = define("b.Root", { leaf: field.message(1, Leaf) });
    const Root = define("a.Root", { leaf: field.message(1, Leaf), middle: field.message(2, Middle) });
    expect(layoutOf(Root)).toEqual(["a Leaf", "b Root", "a Root"]);
  });
});

describe("one name, defined twice", () => {
  test("there is no registry", () => {
    const [first, second] = [define("M", { a: field.int32(1) }), define("M", { b: field.string(1) })];
    expect([first.create(), second.create()]).toEqual([{ a: 0 }, { b: "" }]);
  });

  test("the same fields or values make the same type", () => {
    const fields = { a: field.int64(1) };
    const Both = define("Both", {
      x: field.message(1, define("M", fields)),
      y: field.message(2, define("M", { ...fields }, { int64: "string" })),
      p: field.enum(3, define.enum("E", { A: 0 })),
      q: field.enum(4, define.enum("E", { A: 0 })),
    });
    expect(layoutOf(Both)).toEqual([" Both M E"]);
  });
});

test("an enum holds its numbers, and takes a TypeScript enum", () => {
  const State = define.enum("State", { OFF: 0, BAD: -1, 0: "OFF", "-1": "BAD" });
  expect(State).toEqual({ OFF: 0, BAD: -1 });
  expect(Object.isFrozen(State)).toBe(true);
});

test("a later change to the object of fields changes nothing", () => {
  const fields = { a: field.int32(1) };
  const type = define("M", fields);
  fields.b = field.int32(2);
  expect(type.create()).toEqual({ a: 0 });
});

test("the first use works on a frozen type, and leaves a spy in place", () => {
  expect(Object.freeze(define("M", { a: field.int32(1) })).encode({ a: 1 })).toEqual(Uint8Array.of(8, 1));
  const type = define("M", {});
  const spy = vi.spyOn(type, "encode");
  type.encode({});
  type.encode({});
  expect(spy).toHaveBeenCalledTimes(2);
});

test("to be a field leaves a loaded schema as it was", () => {
  const schema = parse(FILES);
  const before = schema.toDescriptorSet();
  const type = define("M", { order: field.message(1, schema.message("shop.v1.Order")) });
  expect(type.descriptor.file.imports.map(({ name }) => name)).toEqual(["shop.proto"]);
  expect(schema.toDescriptorSet()).toEqual(before);
});
