/** The services of generated modules and declarations. */
import { declareTypes, moduleDeclarations, moduleSource } from "@wiretable/codegen";
import { describe, expect, test } from "vitest";
import { fromFileDescriptors, parse } from "wiretable";
import { reflectionOf, serviceDefinition } from "wiretable/service";
import { assertThrows } from "../support/assert.js";
import { generateFrom } from "../types/generate.js";
import { errorsIn, STRICTEST } from "../types/tsc.js";
import { evaluationsIn, importerOf, load, sourceOf, treeOf } from "./load.js";

const FILES = {
  "common.proto": `syntax = "proto3"; package common; import "google/protobuf/descriptor.proto";
    message Id { int64 value = 1; }
    message Name { string text = 1; }
    enum Level { LOW = 0; HIGH = 1; }
    message Policy { repeated double weights = 1; map<string, Id> owners = 2; Level level = 3; string note = 4; }
    extend google.protobuf.MethodOptions {
      sint64 price = 5000; bytes key = 5001; Policy policy = 5002; repeated string tags = 5003;
    }`,
  "shop.proto": `syntax = "proto3"; package shop; import "common.proto"; import "google/protobuf/empty.proto";
    message Order { int64 id = 1; map<string, int32> counts = 2; }
    // Takes orders.
    service Orders {
      option deprecated = true;
      // Finds one.
      rpc Get(common.Id) returns (Order) {
        option idempotency_level = NO_SIDE_EFFECTS;
        option (common.price) = -9007199254740993;
        option (common.key) = "\\x00\\xff";
        option (common.tags) = "</script>";
        option (common.tags) = "語";
        option (common.policy) = {
          weights: [-0.0, inf, nan] level: HIGH note: "\`\\"" owners { key: "__proto__" value { value: 1 } }
        };
      }
      rpc Watch(google.protobuf.Empty) returns (stream Order) { option deprecated = true; }
      rpc Load(stream Order) returns (common.Id);
      rpc __proto__(stream Order) returns (stream Order);
    }
    service Idle {}`,
  "users.proto": `syntax = "proto3"; package users; import "common.proto";
    service Users { rpc Rename(common.Name) returns (common.Name); }`,
};

const { schema: SCHEMA, comments: COMMENTS } = generateFrom(FILES);

/** Each returns the exports that stand for a file of a schema. */
const FORMS = {
  "one CommonJS module": (schema, options) => () => load(sourceOf(schema, options)),
  "one ES module":
    (schema, options = {}) =>
    () =>
      importerOf({ all: moduleSource(schema, options, "esm") })("all"),
  "a module for each file": (schema, options) => (stem) => importerOf(treeOf(schema, options))(`${stem}_pb.js`),
};

const outline = (definition) =>
  Object.entries(definition).map(([key, it]) => [key, it.path, it.requestStream, it.responseStream, it.options]);

describe.each(Object.entries(FORMS))("%s", (_, compile) => {
  describe.each([false, true])("with lean: %s", (lean) => {
    const { Orders, Order, Idle } = compile(SCHEMA, { lean, int64: "string" })("shop");

    test("has the methods and the options of a run-time definition", () => {
      expect(outline(Orders)).toEqual(outline(serviceDefinition(SCHEMA.service("shop.Orders"))));
      expect(Orders.get.options).toMatchObject({
        idempotencyLevel: "NO_SIDE_EFFECTS",
        "[common.price]": -(2n ** 53n) - 1n,
        "[common.key]": Uint8Array.of(0, 255),
        "[common.tags]": ["</script>", "語"],
        "[common.policy]": { weights: [-0, Infinity, NaN], level: 1, note: '`"' },
      });
      expect(Object.keys(Orders.get.options["[common.policy]"].owners)).toEqual(["__proto__"]);
      expect(Idle).toEqual({});
    });

    test("serializes with the module's own types, with no eval", () => {
      const { get } = Orders;
      function use() {
        expect(get.requestSerialize({ value: 7 })).toStrictEqual(Buffer.of(8, 7));
        expect(get.requestDeserialize(Uint8Array.of(8, 7))).toEqual({ value: "7" });
        expect(get.responseDeserialize(get.responseSerialize({ id: 5n }))).toEqual({ id: "5", counts: {} });
      }
      expect(evaluationsIn(use)).toBe(0);
      expect(get.responseType).toBe(Order);
      expect(get.requestType.engine).toMatchObject({ name: "js", specialized: true });
    });
  });

  test.each([false, true])("with lean: %s, reflection takes $schema, and names it if given a service", (lean) => {
    const { Orders, $schema } = compile(SCHEMA, { lean })("shop");
    expect("descriptor" in Orders.get).toBe(false);
    expect(assertThrows(() => reflectionOf(Orders), TypeError).message).toContain("$schema");
    const served = fromFileDescriptors(reflectionOf($schema).schemas.fileDescriptorProtos);
    const methodsOf = (schema) =>
      schema
        .service("shop.Orders")
        .methods.map((it) => [it.fullName, it.input.fullName, it.output.fullName, it.options]);
    expect(methodsOf(served)).toEqual(methodsOf(SCHEMA));
  });

  test("leaves out a service that takes the entry of a map, which has no type", () => {
    const text = "message M { map<string, int32> a = 1; } service S { rpc Put(M.AEntry) returns (M); }";
    const schema = parse({ "entry.proto": text });
    expect(Object.keys(compile(schema)("entry")).filter((name) => !name.startsWith("$"))).toEqual(["M"]);
    expect(declareTypes(schema, {}, new Map()) + treeOf(schema)["entry_pb.d.ts"]).not.toContain("$Method");
  });
});

describe("reflection", () => {
  const served = (...schemas) => fromFileDescriptors(reflectionOf(...schemas).schemas.fileDescriptorProtos);
  const inputOf = (schema, name) => schema.service(name).methods[0].input.fullName;

  test("serves once a file that two modules need", () => {
    const importModule = importerOf(treeOf(SCHEMA));
    const schema = served(importModule("shop_pb.js").$schema, importModule("users_pb.js").$schema);
    expect([inputOf(schema, "shop.Orders"), inputOf(schema, "users.Users")]).toEqual(["common.Id", "common.Name"]);
    expect(schema.service("shop.Orders").methods[0].options).toEqual(SCHEMA.service("shop.Orders").methods[0].options);
  });

  test("keeps apart two files that have one name", () => {
    const schemas = ["a", "b"].map((name) => {
      const schema = parse({
        "types.proto": `package ${name}; message M {}`,
        "service.proto": `package ${name}; import "types.proto"; service S { rpc Call(M) returns (M); }`,
      });
      return importerOf(treeOf(schema))("service_pb.js").$schema;
    });
    const schema = served(...schemas);
    expect([inputOf(schema, "a.S"), inputOf(schema, "b.S")]).toEqual(["a.M", "b.M"]);
  });
});

describe("names", () => {
  const types = `syntax = "proto3"; package a; import "google/protobuf/timestamp.proto";
    message Job { message Step {} bytes data = 1; google.protobuf.Timestamp at = 2; } enum Kind { NONE = 0; }`;
  const names = ["Job", "Job_Step", "Timestamp", "Kind", "class", "Date", "Uint8Array", "Object", "Readonly"];
  const services = names.map((name) => `service ${name} { rpc Run(a.Job) returns (a.Job); }`);
  const before = parse({ "a.proto": types });
  const after = parse({ "a.proto": types, "b.proto": `package b; import "a.proto"; ${services.join("")}` });
  const whatIs = (value) => value.run?.path ?? value.descriptor?.fullName ?? value;
  const exportsOf = (module) =>
    Object.fromEntries(
      Object.entries(module).flatMap(([name, it]) => (name === "$schema" ? [] : [[name, whatIs(it)]])),
    );

  test("in one module, a service takes no name from a type, nor a reserved word", () => {
    expect(exportsOf(load(sourceOf(after)))).toEqual({
      ...exportsOf(load(sourceOf(before))),
      ...Object.fromEntries(names.slice(0, 4).map((name) => [`b_${name}`, `/b.${name}/Run`])),
      class$: "/b.class/Run",
      ...Object.fromEntries(names.slice(5).map((name) => [name, `/b.${name}/Run`])),
    });
  });

  test("the declarations have the same names, and hide no global", () => {
    const program = (from) => `import type * as T from "${from}";
      export const job: T.Job = { data: new Uint8Array(), at: { seconds: 1n, nanos: 0 } satisfies T.Timestamp };
      export const run = (a: T.b_Job, b: T.class$, c: T.Date) => [a, b, c].map((it) => it.run.requestSerialize({ at: new Date() }));`;
    const files = {
      "types.ts": declareTypes(after, {}, new Map()),
      "module.d.ts": moduleDeclarations(after, {}, new Map()),
      "of-types.ts": program("./types"),
      "of-module.ts": program("./module"),
    };
    expect(errorsIn(files, STRICTEST)).toEqual([]);
  });
});

describe.each([false, true])("declarations, with lean: %s", (lean) => {
  const tree = treeOf(SCHEMA, { lean }, COMMENTS);
  const whole = moduleDeclarations(SCHEMA, { lean }, COMMENTS);

  test("keep comments and @deprecated, on the type, the constant and the methods", () => {
    for (const text of [tree["shop_pb.d.ts"], whole]) {
      expect(
        text.match(/Takes orders\.\s+\*\s+\* @deprecated\s+\*\/\nexport (type|declare const) Orders\b/g),
      ).toHaveLength(2);
      expect(text).toMatch(/Finds one\. \*\/\s+readonly get:/);
      expect(text).toMatch(/@deprecated \*\/\s+readonly watch:/);
    }
  });

  test("check programs", () => {
    const program = (from) => `import { Orders } from "${from}";
      export const id: bigint = Orders.get.responseDeserialize(Orders.get.requestSerialize({ value: "1" })).id;
      export const streams: [false, true] = [Orders.watch.requestStream, Orders.watch.responseStream];
      // @ts-expect-error
      Orders.get.requestSerialize({ id: 1 });
      // @ts-expect-error
      Orders.Get;
      // @ts-expect-error
      Orders.get.descriptor;`;
    const files = {
      ...Object.fromEntries(Object.entries(tree).filter(([path]) => path.endsWith(".d.ts"))),
      "whole.d.ts": whole,
      "of-tree.ts": program("./shop_pb.js"),
      "of-whole.ts": program("./whole.js"),
    };
    expect(errorsIn(files, STRICTEST)).toEqual([]);
  });
});
