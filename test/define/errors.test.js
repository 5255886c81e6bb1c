import { describe, expect, test } from "vitest";
import { parse, SchemaError } from "wiretable";
import { define, field } from "wiretable/define";
import { runProtoc, withFiles } from "../support/protoc.js";

const Empty = define("p.Empty", {});
const State = define.enum("p.State", { OFF: 0 });

function expectRefusal(action, message) {
  expect(action).toThrow(SchemaError);
  expect(action).toThrow(message);
}

function expectProtocRefuses(declaration) {
  const files = { "a.proto": `syntax = "proto3"; package p; ${declaration}` };
  const { status, stderr } = withFiles(files, (cwd) => runProtoc(["-oa.binpb", "a.proto"], { cwd }));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^a\.proto/)]);
}

const { int32, oneof } = field;

describe("what protoc refuses is refused at once", () => {
  test.each([
    ["int32 a = 1; int32 b = 1;", { a: int32(1), b: int32(1) }, 'p.M.b: number 1 is also used by "a"'],
    ["int32 a = 1; M b = 1;", { a: int32(1), b: field.message(1, () => Empty) }, "p.M.b: number 1 is also used"],
    ["int32 a = 0;", { a: int32(0) }, "p.M.a: a field number must be from 1 to 536870911"],
    ["int32 a = 536870912;", { a: int32(2 ** 29) }, "p.M.a: a field number must be from 1"],
    ["int32 a = 19000;", { a: int32(19000) }, "p.M.a: numbers from 19000 to 19999 are reserved"],
    ["int32 a = 1.5;", { a: int32(1.5) }, "p.M.a: expected a field number first, got 1.5"],
    ["int32 a-b = 1;", { "a-b": int32(1) }, "p.M.a-b: a name has letters"],
    ["int32 1a = 1;", { "1a": int32(1) }, "p.M.1a: a name has letters"],
    ["int32 a_b = 1; int32 a_b = 2;", { aB: int32(1), a_b: int32(2) }, '"p.M.a_b" is already declared'],
    ["int32 a_b = 1; int32 a__b = 2;", { aB: int32(1), a__b: int32(2) }, 'p.M.a__b: the JSON name "aB" is also used'],
    ["map<float, bool> a = 1;", { a: field.map(1, "float", "bool") }, "p.M.a: a map key must be"],
    ["map<M, bool> a = 1;", { a: field.map(1, Empty, "bool") }, "p.M.a: a map key must be"],
    ["repeated strng a = 1;", { a: field.repeated(1, "strng") }, 'got "strng"; did you mean "string"?'],
    ["oneof o {}", { o: oneof({}) }, "p.M.o: a oneof needs a field"],
    ["oneof o { repeated bool a = 1; }", { o: oneof({ a: field.repeated(1, "bool") }) }, "p.M.a: a oneof cannot hold"],
    ["oneof o { optional bool a = 1; }", { o: oneof({ a: field.optional(1, "bool") }) }, "p.M.a: a oneof cannot hold"],
    ["oneof o { oneof a {} }", { o: oneof({ a: oneof({}) }) }, "p.M.a: a oneof cannot hold field.oneof"],
    ["int32 a = 1; oneof o { int32 a = 2; }", { a: int32(1), o: oneof({ a: int32(2) }) }, "p.M.a: the key is used"],
  ])("message M { %s }", (body, fields, message) => {
    expectProtocRefuses(`message M { ${body} }`);
    expectRefusal(() => define("p.M", fields), message);
  });

  test.each([
    [{}, "p.E: an enum needs a value"],
    [{ A: 1 }, "p.E.A: the first value of an open enum must be 0"],
    [{ A: 0, B: 0 }, 'p.E.B: number 0 is also used by "A"'],
    [{ A: 0, B: 2 ** 31 }, "p.E.B: expected an int32, got 2147483648"],
    [{ A: "A" }, 'p.E.A: expected an int32, got "A"'],
    [{ A: 0, E_A: 1 }, 'p.E.E_A: "E_A" and "A" would both be A'],
    [{ "A B": 0 }, "p.E.A B: a name has letters"],
  ])("enum E %j", (values, message) => {
    const body = Object.entries(values).map(([name, number]) => `${name} = ${number};`);
    expectProtocRefuses(`enum E { ${body.join(" ")} }`);
    expectRefusal(() => define.enum("p.E", values), message);
  });
});

describe("a wrong argument is refused at once", () => {
  test.each(["", "a..M", ".M", "a.1M", "a/M"])("the name %j", (name) => {
    expectRefusal(() => define(name, {}), `"${name}": a name has letters`);
  });

  test.each([
    [undefined, "M: expected an object of fields, got undefined"],
    [[int32(1)], "M: expected an object of fields, got an Array"],
    [{ a: "string" }, 'M.a: expected a field such as field.string(1), got "string"'],
    [{ a: Empty }, "M.a: expected a field such as"],
    [{ a: field.string }, "M.a: expected a field such as field.string(1), got a Function"],
    [{ __proto__: int32(1) }, 'M: write the key __proto__ as ["__proto__"]'],
    [{ a: field.repeated(field.string(1)) }, "M.a: expected a field number first, got an Object"],
    [{ a: field.message(1, undefined) }, "for a type that is declared later, pass () => Type"],
    [{ a: field.message(1, "p.Empty") }, 'M.a: expected a message type, got "p.Empty"; pass the type, not its name'],
    [{ a: field.message(1, State) }, "M.a: expected a message type, got the enum p.State"],
    [{ a: field.enum(1, Empty) }, "M.a: expected an enum from define.enum, got the message p.Empty"],
    [{ a: field.enum(1, { OFF: 0 }) }, "M.a: expected an enum from define.enum, got an Object"],
    [{ a: field.repeated(1, int32(1)) }, "M.a: expected the name of a scalar, a message type or an enum"],
    [{ a: int32(1, { repeated: true }) }, "M.a: a field takes no options"],
    [{ a: field.repeated(1, "int32", { packed: false }) }, "M.a: a field takes no options"],
    [{ a: field.map(1, "bool", "bool", { deprecated: true }) }, "M.a: a field takes no options"],
  ])("fields %#", (fields, message) => expectRefusal(() => define("M", fields), message));

  test.each([
    [() => define({ a: int32(1) }), 'expected a name such as "shop.Order"'],
    [() => define("M", {}, null), "options must be an object"],
    [() => define("M", {}, { longs: "string" }), /unknown option "longs".*anyTypes/],
    [() => define("M", {}, { int64: "long" }), 'option "int64" must be one of'],
    [() => define("M", {}, { anyTypes: Empty }), 'option "anyTypes" must be an array'],
  ])("a TypeError %#", (action, message) => {
    expect(action).toThrow(TypeError);
    expect(action).toThrow(message);
  });
});

describe("what depends on other types is refused at the first use", () => {
  const load = (text, options) => parse(text).message("L", options);
  const pair = (a, b) => ({ a: field.optional(1, a), b: field.optional(2, b) });
  const There = define("q.There", { back: field.message(1, () => Here) });
  const Here = define("r.Here", { there: field.message(1, There) });

  test.each([
    [pair(Empty, define("p.Empty", { a: int32(1) })), "p.M.b: two different types are named p.Empty"],
    [pair(Empty, define("p.M", {})), "p.M.b: two different types are named p.M"],
    [pair(State, define.enum("p.State", { ON: 0 })), "p.M.b: two different types are named p.State"],
    [pair(State, define.enum("p.Power", { OFF: 0 })), /^p.Power.OFF: "p.OFF" is already declared.*share the scope/],
    [pair(Empty, define("p.M.a", {})), '"p.M.a" is already declared'],
    [pair(Empty, Here), "q.There.back: messages that contain each other must be in one package"],
    [pair(Empty, int32), 'got an Object; a scalar goes by its name, "int32"'],
    [pair(Empty, () => 5), "p.M.b: expected the name of a scalar, a message type or an enum from define.enum, got 5"],
    [pair(Empty, load("message L {}", { int64: "string" })), /^p.M.b: L has int64: "string", but .* has "bigint"/],
    [pair(load("message L {}"), load("message L {}")), "p.M.b: two loaded schemas have a file schema.proto"],
    [pair(load("message L {}"), define("L", {})), '"L" is already declared in schema.proto'],
    [pair(Empty, parse({ "define/p.M.proto": "message L {}" }).message("L")), "a loaded type has a file of this name"],
    [pair(Empty, parse("enum E { A = 0; }").enum("E")), 'p.M.b: this field cannot have the closed enum "E"'],
  ])("case %#", (fields, message) => {
    const type = define("p.M", fields);
    expectRefusal(() => type.encode({}), message);
  });
});
