/** The package definition itself, and how files are found. */
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as protoLoader from "@grpc/proto-loader";
import { methodAlias } from "@wiretable/grpc/names";
import { describe, expect, test } from "vitest";
import { SchemaError } from "wiretable";
import * as wiretable from "wiretable/grpc";
import { loadSync as loadSchema } from "wiretable/node";
import { PAYLOADS } from "../support/payloads.js";
import { protocDescriptorSet, withFiles } from "../support/protoc.js";
import { createRandom, SEED, times } from "../support/random.js";
import { protobufjs } from "./mend.js";
import { assertIdentical, COMMON, OPTION_SETS } from "./support.js";

const PROTOS = fileURLToPath(new URL("protos", import.meta.url));
const SHOP = { includeDir: PROTOS, entry: "shop/orders.proto" };

/** All but the functions and the descriptions of types. */
const outline = (definition) =>
  JSON.stringify(
    definition,
    (key, value) =>
      typeof value === "function" || key === "type" || key === "fileDescriptorProtos" ? typeof value : value,
    1,
  );

/** proto-loader's descriptor.proto is of another release, in another order. */
const withoutDescriptors = (definition) =>
  Object.fromEntries(Object.entries(definition).filter(([name]) => !/^google.protobuf.(?!Empty|Timestamp)/.test(name)));

describe.each(OPTION_SETS)("with $name", ({ options: shared }) => {
  const options = { ...shared, includeDirs: [PROTOS] };
  const theirs = withoutDescriptors(protoLoader.loadSync(SHOP.entry, options));

  test("loadSync and load give the same keys, methods and options", async () => {
    expect(outline(withoutDescriptors(wiretable.loadSync(SHOP.entry, options)))).toBe(outline(theirs));
    expect(outline(withoutDescriptors(await wiretable.load([SHOP.entry], options)))).toBe(outline(theirs));
  });

  test("each type has the same description, but for the options of fields", () => {
    const ours = wiretable.loadSync(SHOP.entry, options);
    const brief = (type) => JSON.stringify(type, (key, value) => (key === "options" ? undefined : value), 1);
    for (const [name, { type }] of Object.entries(theirs)) expect(brief(ours[name].type)).toBe(brief(type));
    expect(ours["shop.Order"].type.field.find(({ name }) => name === "note").options.deprecated).toBe(true);
  });

  test("a descriptor set gives the same definition and objects", () => {
    const set = protocDescriptorSet(SHOP);
    const [ours, expected] = [wiretable, protoLoader].map((loader) =>
      loader.loadFileDescriptorSetFromBuffer(set, shared),
    );
    const withoutOptions = (definition) => outline(definition).replace(/"options": {[^}]*}/g, "");
    expect(withoutOptions(ours)).toBe(withoutOptions(expected));
    expect(ours["shop.Orders"].GetOrder.options).toMatchObject({
      deprecated: true,
      idempotency_level: "NO_SIDE_EFFECTS",
    });
    const order = { order_id: 5, labels: [{ key: "a", value: "b" }, { key: "a" }], street_address: "x", discount: 0 };
    const bytes = expected["shop.Order"].serialize(order);
    expect(ours["shop.Order"].serialize(order)).toEqual(bytes);
    assertIdentical(ours["shop.Order"].deserialize(bytes), expected["shop.Order"].deserialize(bytes));
  });
});

test("fileDescriptorProtos are the files as protoc writes them", () => {
  const { fileDescriptorProtos } = wiretable.loadSync(SHOP.entry, { includeDirs: [PROTOS] })["shop.Order"];
  const writer = protobufjs.Writer.create();
  for (const file of fileDescriptorProtos) writer.uint32(10).bytes(file);
  expect(fileDescriptorProtos.every(Buffer.isBuffer)).toBe(true);
  expect(writer.finish().equals(protocDescriptorSet(SHOP))).toBe(true);
});

test("the schemas of the payloads give the same keys", () => {
  for (const { entry, includeDir } of new Map(PAYLOADS.map((payload) => [payload.includeDir, payload])).values()) {
    const [ours, theirs] = [wiretable, protoLoader].map((loader) =>
      loader.loadSync(entry, { includeDirs: [includeDir] }),
    );
    expect(Object.keys(withoutDescriptors(ours))).toEqual(Object.keys(withoutDescriptors(theirs)));
  }
});

test("a method has the same second name", () => {
  const random = createRandom(`${SEED} methods`);
  const pieces = ["Get", "get", "HTTP", "V", "v", "_", "__", "1", "2", "11", "40", "st", "nd", "th", "TH", "ID", "s"];
  const names = new Set(
    times(3000, () => random.pick(["A", "a", "_"]) + times(random.below(6), () => random.pick(pieces)).join("")),
  );
  const methods = [...names].map((name) => `rpc ${name}(M) returns (M);`).join("");
  const { S } = withFiles({ "s.proto": `message M {} service S { ${methods} }` }, (at) =>
    protoLoader.loadSync(`${at}/s.proto`),
  );
  for (const name of names) expect(methodAlias(name), name).toBe(S[name].originalName);
});

describe("finding files", () => {
  const file = (name, ...imports) =>
    `syntax = "proto3"; ${imports.map((path) => `import "${path}";`).join("")} message ${name} {}`;
  const FILES = {
    "a/main.proto": file("Main", "./near.proto", "../b/other.proto", "both.proto"),
    "a/near.proto": file("Near", "vendor/google/protobuf/empty.proto"),
    "a/both.proto": file("BothInA"),
    "a/broken.proto": file("Broken", "absent.proto"),
    "b/other.proto": file("Other", "near.proto"),
    "b/near.proto": file("NearInB"),
    "c/both.proto": file("BothInC"),
  };

  test.each([
    ["beside the file that imports them", (at) => [`${at}/a/main.proto`]],
    ["from the working directory", (at) => [relative(".", `${at}/a/main.proto`)]],
    ["in includeDirs first", (at) => [`${at}/a/main.proto`, { includeDirs: [`${at}/c`] }]],
    ["by import path", (at) => [["b/other.proto", "a/main.proto", `${at}/b/other.proto`], { includeDirs: [at] }]],
  ])("%s", (_, argumentsFor) => {
    withFiles(FILES, (at) => {
      const ours = wiretable.loadSync(...argumentsFor(at));
      expect(Object.keys(ours)).toEqual(Object.keys(protoLoader.loadSync(...argumentsFor(at))));
      // The files have names under which they import each other.
      const writer = protobufjs.Writer.create();
      for (const proto of ours.Main.fileDescriptorProtos) writer.uint32(10).bytes(proto);
      expect(Object.keys(wiretable.loadFileDescriptorSetFromBuffer(writer.finish())).sort()).toEqual(
        Object.keys(ours).sort(),
      );
    });
  });

  test("a file that is not there is named", async () => {
    withFiles(FILES, (at) => {
      expect(() => wiretable.loadSync(`${at}/a/broken.proto`)).toThrow(
        `1:20: cannot find the import "absent.proto"; looked in ${at}/a`,
      );
    });
    await expect(wiretable.load("absent.proto")).rejects.toThrow(SchemaError);
    await expect(wiretable.load("absent.proto", { includeDirs: "a" })).rejects.toThrow("must be an array");
  });

  test("a missing file has proto-loader's code", () => {
    withFiles(FILES, (at) => {
      for (const loader of [wiretable, protoLoader]) {
        for (const entry of [`${at}/absent.proto`, "absent.proto", `${at}/a/broken.proto`]) {
          expect(() => loader.loadSync(entry)).toThrow(expect.objectContaining({ code: "ENOENT" }));
        }
      }
    });
  });

  test("an include directory that is undefined does not stop an absolute entry", () => {
    withFiles(FILES, (at) => {
      for (const loader of [wiretable, protoLoader]) {
        expect(loader.loadSync(`${at}/c/both.proto`, { includeDirs: [undefined] })).toHaveProperty("BothInC");
      }
    });
  });

  test("a file with a byte order mark and CRLF is read", () => {
    const definition = withFiles({ "a.proto": `\ufeff${file("A").replaceAll(";", ";\r\n")}` }, (at) =>
      wiretable.loadSync(`${at}/a.proto`, COMMON),
    );
    expect(Object.keys(definition)).toEqual(["A"]);
  });
});

test("isDescriptorSet is no option", async () => {
  const options = { includeDirs: [PROTOS], isDescriptorSet: true };
  for (const definition of [wiretable.loadSync(SHOP.entry, options), await wiretable.load(SHOP.entry, options)]) {
    const { serialize, deserialize } = definition["shop.Order"];
    expect(deserialize(serialize({ labels: { a: "b" } }))).toEqual({ labels: { a: "b" } });
  }
});

test("a descriptor set may be an object, with enums as names or numbers", () => {
  const field = [
    { name: "user_id", number: 1, label: "LABEL_OPTIONAL", type: "TYPE_INT64" },
    { name: "tags", number: 2, label: 3, type: 9 },
  ];
  const service = [{ name: "S", method: [{ name: "Get", inputType: ".p.M", outputType: ".p.M" }] }];
  const set = {
    file: [{ name: "a.proto", package: "p", syntax: "proto3", messageType: [{ name: "M", field }], service }],
  };
  const [ours, theirs] = [wiretable, protoLoader].map((loader) => loader.loadFileDescriptorSetFromObject(set, COMMON));
  const bytes = theirs["p.M"].serialize({ user_id: 5, tags: ["a"] });
  expect(outline(ours)).toBe(outline(theirs));
  assertIdentical(ours["p.M"].deserialize(bytes), theirs["p.M"].deserialize(bytes));
});

describe("without files", () => {
  const value = { labels: { a: "b" } };

  test.each([{}, COMMON])("fromSchema gives what loadSync gives, with %j", (options) => {
    const expected = wiretable.loadSync(SHOP.entry, { ...options, includeDirs: [PROTOS] });
    const definition = wiretable.fromSchema(loadSchema(SHOP.entry, { includeDirs: [PROTOS] }), options);
    const bytes = expected["shop.Order"].serialize(value);
    expect(Object.keys(definition).sort()).toEqual(Object.keys(expected).sort());
    assertIdentical(definition["shop.Order"].deserialize(bytes), expected["shop.Order"].deserialize(bytes));
    expect(() => wiretable.fromSchema({})).toThrow(TypeError);
  });

  test.each([false, true])("fromJSON gives what proto-loader's gives, for a bundle with keepCase: %s", (keepCase) => {
    const text = `syntax = "proto3"; package p;
      message M { int64 user_id = 1; map<string, M> by_name = 2; optional E e = 3; oneof the_one { bytes a_b = 4; } enum E { A = 0; B = 1; } }
      service S { rpc GetOne(M) returns (stream M) { option deprecated = true; option (http) = { get: "/a" }; } }`;
    const json = JSON.parse(JSON.stringify(protobufjs.parse(text, { keepCase }).root));
    const bytes = Buffer.from("080512050a016b12001801220107", "hex");
    for (const options of [{}, COMMON]) {
      const [ours, theirs] = [wiretable, protoLoader].map((loader) => loader.fromJSON(json, options));
      const message = theirs["p.M"].deserialize(bytes);
      expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
      assertIdentical(ours["p.M"].deserialize(bytes), message);
      expect(ours["p.M"].serialize(message)).toEqual(theirs["p.M"].serialize(message));
      const { path, responseStream, originalName, options: written } = theirs["p.S"].GetOne;
      expect(ours["p.S"].GetOne).toMatchObject({ path, responseStream, originalName, options: written });
    }
  });

  test("a descriptor set of protobufjs, whose files lack their imports", () => {
    const writer = protobufjs.Writer.create();
    const theirs = protoLoader.loadSync(SHOP.entry, { includeDirs: [PROTOS] })["shop.Order"];
    for (const proto of theirs.fileDescriptorProtos) writer.uint32(10).bytes(proto);
    const { serialize } = wiretable.loadFileDescriptorSetFromBuffer(writer.finish())["shop.Order"];
    expect(serialize({ labels: [{ key: "a", value: "b" }] })).toEqual(theirs.serialize(value));
  });
});

test("the other exports are proto-loader's, and the default export has them all", () => {
  const { default: all, ...named } = wiretable;
  expect(all).toEqual(named);
  expect(wiretable.IdempotencyLevel).toEqual(protoLoader.IdempotencyLevel);
  expect([{ "@type": "a" }, { "@type": 1 }, {}].map(wiretable.isAnyExtension)).toEqual([true, false, false]);
});

test.each([
  ["any", "api"],
  ["descriptor", "struct", "type"],
])("built-in types have proto-loader's names, in spite of keepCase: %s", (...names) => {
  const files = names.map((name) => `google/protobuf/${name}.proto`);
  const [ours, theirs] = [wiretable, protoLoader].map((loader) => loader.loadSync(files, COMMON));
  const shared = Object.keys(theirs).filter((key) => ours[key]?.type.field);
  expect(shared.length).toBeGreaterThan(4);
  for (const key of shared) {
    const names = new Map(ours[key].type.field.map((field) => [field.number, field.name]));
    for (const field of theirs[key].type.field) expect(names.get(field.number) ?? field.name).toBe(field.name);
  }
});
