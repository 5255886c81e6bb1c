/** Schemas that come with no `.proto` files: single descriptors, a server's reflection, and protobufjs's JSON. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as grpc from "@grpc/grpc-js";
import * as protoLoader from "@grpc/proto-loader";
import { ReflectionService } from "@grpc/reflection";
import { describe, expect, onTestFinished, test } from "vitest";
import { fromDescriptorSet, fromFileDescriptors, parse, SchemaError } from "wiretable";
import * as ourLoader from "wiretable/grpc";
import { toJson } from "wiretable/json";
import { loadSync } from "wiretable/node";
import { fromProtobufJson } from "wiretable/protobufjs";
import { textOf } from "../support/manual.js";
import { protocEncode, withFiles } from "../support/protoc.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { protobufjs7, protobufjs8 } from "./protobufjs.js";

const FILES = {
  "shop.proto": `syntax = "proto3"; package shop.v1;
    import "money.proto"; import "google/protobuf/timestamp.proto"; import "google/protobuf/descriptor.proto";
    extend google.protobuf.MethodOptions { Route http_route = 50000; }
    extend google.protobuf.FieldOptions { Route rule = 50000; }
    message Route { string get = 1; repeated string scopes = 2; int64 max_age = 3; }
    message Item { string sku = 1; }
    message Order {
      map<string, Item> item = 1; common.Money total = 2; optional int32 count = 3 [(rule).get = "x", deprecated = true];
      google.protobuf.Timestamp made_at = 4; repeated sint32 codes = 5; repeated int32 loose = 6 [packed = false];
      oneof payment { string card = 7 [json_name = "CARD"]; State state = 8; } enum State { NEW = 0; PAID = 1; }
      reserved 10 to 12, 20; reserved "old";
    }
    service Orders {
      rpc Find(Order) returns (Order) { option (http_route) = { get: "/o" scopes: ["a", "b"] max_age: 5 }; option idempotency_level = IDEMPOTENT; }
    }`,
  "money.proto": `syntax = "proto2"; package common;
    message Money {
      required int64 cents = 1; optional string unit = 2 [default = "EUR"]; repeated int32 parts = 3;
      optional group Tax = 4 { optional double rate = 1 [default = 0.5]; } extensions 100 to 199;
    }
    message Holder { extend Money { optional int32 tip = 100; } }`,
};

const TEXT = `item { key: "k" value { sku: "s" } } total { cents: 5 parts: [1, 2] Tax { rate: 2 } [common.Holder.tip]: 3 }
  count: 0 made_at { seconds: 9 } codes: [-1, 1] loose: [1, 2] state: NEW`;

const { BYTES, definitions, bundles, original } = withFiles(FILES, (includeDir) => {
  const entry = join(includeDir, "shop.proto");
  return {
    BYTES: new Uint8Array(protocEncode({ includeDir, entry: "shop.proto", type: "shop.v1.Order" }, TEXT)),
    definitions: { "proto-loader": protoLoader.loadSync(entry), "wiretable/grpc": ourLoader.loadSync(entry) },
    bundles: [protobufjs7, protobufjs8].map((library) => {
      const root = new library.Root();
      const descriptor = fileURLToPath(
        new URL("../node_modules/protobufjs/google/protobuf/descriptor.proto", import.meta.url),
      );
      root.resolvePath = (_, target) => (target.endsWith("descriptor.proto") ? descriptor : join(includeDir, target));
      return JSON.parse(JSON.stringify(root.loadSync("shop.proto")));
    }),
    original: loadSync(entry),
  };
});

const filesOf = (loader) => definitions[loader]["shop.v1.Order"].fileDescriptorProtos;

/** The type reads protoc's bytes as the one from the files does, and writes them again. */
function expectSameOrder(tier, schema) {
  const Order = typeOn(tier, schema, "shop.v1.Order");
  const expected = original.message("shop.v1.Order").decode(BYTES);
  expect(Order.decode(BYTES)).toEqual(expected);
  expect(Order.encode(expected)).toEqual(BYTES);
}

describe("fromFileDescriptors", () => {
  test.each(TIERS)("$name: takes protoc's files in any order, repeated, and without the built-in ones", (tier) => {
    const own = filesOf("wiretable/grpc").filter((file) => !file.subarray(0, 20).includes("google/"));
    const schema = fromFileDescriptors([...own.toReversed(), ...own]);
    expect(own).toHaveLength(2);
    expect(schema.warnings).toEqual([]);
    expectSameOrder(tier, schema);
  });

  test.each(TIERS)("$name: takes those of proto-loader, if lenient", (tier) => {
    expect(() => fromFileDescriptors(filesOf("proto-loader"))).toThrow("the option lenient");
    const schema = fromFileDescriptors(filesOf("proto-loader"), { lenient: true });
    expectSameOrder(tier, schema);
    expectSameOrder(tier, fromDescriptorSet(schema.toDescriptorSet(), { lenient: true }));
  });

  test("a type with the name of a map is not taken for its entry, in a whole set either", () => {
    const text = `syntax = "proto3"; message Item { string s = 1; }
      message M { map<string, int32> item = 1; repeated Item others = 2; }`;
    const [file] = withFiles({ "a.proto": text }, (at) => protoLoader.loadSync(`${at}/a.proto`)).M.fileDescriptorProtos;
    const set = protobufjs7.Writer.create().uint32(10).bytes(file).finish();
    const value = { item: { k: 1 }, others: [{ s: "x" }] };
    expect(() => fromDescriptorSet(set)).toThrow("the option lenient");
    for (const schema of [fromFileDescriptors([file], { lenient: true }), fromDescriptorSet(set, { lenient: true })]) {
      expect(schema.message("M").encode(value)).toEqual(parse(text).message("M").encode(value));
    }
  });

  test("names what is wrong", () => {
    const shop = filesOf("wiretable/grpc").at(-1);
    expect(() => fromFileDescriptors([shop])).toThrow('cannot find the import "money.proto"; pass the files');
    expect(() => fromFileDescriptors([shop], { lenient: true })).toThrow('unknown type ".common.Money"');
    for (const files of [[], [shop.subarray(0, 50)], [new Uint8Array(0)]]) {
      expect(() => fromFileDescriptors(files)).toThrow(SchemaError);
    }
    for (const files of [shop, "abc", ["abc"], undefined]) expect(() => fromFileDescriptors(files)).toThrow(TypeError);
  });
});

test.each(Object.keys(definitions))(
  "the example client calls a %s server that it knows by reflection",
  async (loader) => {
    const directory = mkdtempSync(fileURLToPath(new URL("recipe-", import.meta.url)));
    const server = new grpc.Server();
    onTestFinished(() => {
      server.forceShutdown();
      rmSync(directory, { recursive: true });
    });
    writeFileSync(join(directory, "client.js"), textOf("examples/reflection-client.js"));
    const { connect } = await import(join(directory, "client.js"));
    server.addService(definitions[loader]["shop.v1.Orders"], {
      Find: ({ request }, respond) => respond(null, request),
    });
    new ReflectionService(definitions[loader]).addToServer(server);
    const port = await new Promise((resolve, reject) => {
      server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, bound) =>
        error ? reject(error) : resolve(bound),
      );
    });

    const credentials = grpc.credentials.createInsecure();
    const client = await connect(`127.0.0.1:${port}`, credentials, "shop.v1.Orders");
    const order = { item: { k: { sku: "s" } }, total: { cents: "5" }, madeAt: { seconds: "9" }, count: 0 };
    const reply = await new Promise((resolve, reject) =>
      client.find(order, (error, value) => (error ? reject(error) : resolve(value))),
    );
    client.close();
    expect(reply).toEqual(order);
    await expect(connect(`127.0.0.1:${port}`, credentials, "shop.v1.Absent")).rejects.toThrow("shop.v1.Absent");
  },
);

describe.each([0, 1])("fromProtobufJson, for bundle %i", (index) => {
  const schema = fromProtobufJson(bundles[index]);

  test.each(TIERS)("$name: reads and writes protoc's bytes", (tier) => {
    expectSameOrder(tier, schema);
    expectSameOrder(tier, fromDescriptorSet(schema.toDescriptorSet(), { lenient: true }));
  });

  test("keeps what the files said", () => {
    const outline = (source, name) =>
      source
        .findMessage(name)
        .fields.map(
          ({
            number,
            jsonName,
            kind,
            repeated,
            map,
            required,
            hasPresence,
            packed,
            delimited,
            defaultValue,
            oneof,
            options,
          }) => ({
            ...{
              number,
              jsonName,
              kind,
              repeated,
              map,
              required,
              hasPresence,
              packed,
              delimited,
              defaultValue,
              options,
            },
            oneof: oneof?.name,
          }),
        );
    for (const name of ["shop.v1.Order", "common.Money", "common.Money.Tax"]) {
      expect(outline(schema, name)).toEqual(outline(original, name));
    }
    const json = (source) => toJson(source.message("shop.v1.Order"), source.message("shop.v1.Order").decode(BYTES));
    expect(json(schema)).toEqual(json(original));
    const optionsOf = (source) => Object.values(source.service("shop.v1.Orders").methods[0].options);
    expect(optionsOf(schema)).toEqual(expect.arrayContaining(optionsOf(original)));
    expect(schema.warnings.filter(({ file }) => !file.startsWith("google/"))).toEqual([]);
  });
});

describe("fromProtobufJson", () => {
  const withField = (field) => ({ nested: { M: { fields: { a: field } } } });

  test("keeps the features of an edition", () => {
    const text = `edition = "2023"; option features.repeated_field_encoding = EXPANDED;
      message M { repeated int32 a = 1; M b = 2 [features.message_encoding = DELIMITED]; int32 c = 3 [features.field_presence = IMPLICIT]; }`;
    const value = { a: [1, 2], b: { c: 0 } };
    const M = fromProtobufJson(protobufjs8.parse(text).root.toJSON()).message("M");
    expect(M.encode(value)).toEqual(parse(text).message("M").encode(value));
  });

  test("leaves out the features of other languages, in either spelling", () => {
    const text = `edition = "2023"; message M {
      int32 a = 1 [features = { field_presence: IMPLICIT [pb.cpp] { string_type: CORD } }, features.(pb.java).x = 1]; }`;
    const schema = fromProtobufJson(protobufjs8.parse(text).root.toJSON());
    expect(schema.findMessage("M").fields[0].hasPresence).toBe(false);
    expect(schema.warnings.map(({ message }) => message.split(" ")[3])).toEqual([
      "features.[pb.cpp]",
      "features.(pb.java)",
    ]);
  });

  test.each([protobufjs7, protobufjs8])(
    "%#: a group has protoc's name, and its type is a plain one elsewhere",
    (library) => {
      const text = "message M { optional group MyGroup = 1 { optional int32 x = 1; } optional MyGroup other = 2; }";
      const json = library.parse(text).root.toJSON();
      const outline = (schema) =>
        schema.findMessage("M").fields.map((field) => [field.name, field.jsonName, field.delimited]);
      expect(outline(fromProtobufJson(json))).toEqual(outline(parse(text)));
      const value = { myGroup: { x: 1 }, other: { x: 2 } };
      expect(ourLoader.fromJSON(json).M.serialize(value)).toEqual(Buffer.of(11, 8, 1, 12, 18, 2, 8, 2));
    },
  );

  test("warns of a default that JSON could not hold", () => {
    const { root } = protobufjs8.parse("message M { optional double a = 1 [default = inf]; }");
    expect(fromProtobufJson(root.toJSON()).findMessage("M").fields[0].defaultValue).toBe(Infinity);
    const { warnings } = fromProtobufJson(JSON.parse(JSON.stringify(root)));
    expect(warnings).toMatchObject([{ message: expect.stringContaining("M.a: the default is left out") }]);
  });

  test("warns of an option that it leaves out", () => {
    const { warnings } = fromProtobufJson(withField({ type: "int32", id: 1, options: { "(absent)": 1 } }));
    expect(warnings).toEqual([{ file: "proto3.proto", message: expect.stringContaining("M.a: the option (absent)") }]);
  });

  test.each([
    [withField({ type: "Absent", id: 1 }), 'M.a: unknown type "Absent"'],
    [withField({ type: "int32" }), "M.a: id must be an integer"],
    [withField({ type: 5, id: 1 }), "M.a: type must be a string"],
    [withField({ type: "int32", id: 1, rule: "often" }), "M.a: rule must be"],
    [withField({ type: "int32", id: 1, keyType: "float" }), "a map key must be"],
    [withField(7), "M: a must be an object"],
    [{ nested: { "a b": { fields: {} } } }, "invalid name"],
    [{ nested: { M: { fields: {}, edition: "1999" } } }, 'unknown edition "1999"'],
    [{ file: [] }, "not the JSON of a protobufjs root"],
  ])("refuses %j", (json, problem) => {
    expect(() => fromProtobufJson(json)).toThrow(SchemaError);
    expect(() => fromProtobufJson(json)).toThrow(problem);
  });

  test.each(["{}", undefined, new protobufjs8.Root()])("%# is no JSON object", (json) => {
    expect(() => fromProtobufJson(json)).toThrow(TypeError);
  });
});

test("findMessage, findEnum and findService return a descriptor of their own sort, or undefined", () => {
  const names = ["shop.v1.Order", ".shop.v1.Order.State", "shop.v1.Orders", "shop.v1", "Order"];
  const found = (find) => names.map((name) => find(name)?.name);
  expect(found(original.findMessage)).toEqual(["Order", undefined, undefined, undefined, undefined]);
  expect(found(original.findEnum)).toEqual([undefined, "State", undefined, undefined, undefined]);
  expect(found(original.findService)).toEqual([undefined, undefined, "Orders", undefined, undefined]);
});
