/** A module for each file. */
import { describe, expect, test } from "vitest";
import { fromDescriptorSet, parse, SchemaError, unknownFields } from "wiretable";
import { fromJson, toJson } from "wiretable/json";
import { loadSync } from "wiretable/node";
import { fromText, toText } from "wiretable/text";
import { packAny, structFromJson } from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { PAYLOADS } from "../support/payloads.js";
import { errorsIn, STRICTEST } from "../types/tsc.js";
import { evaluationsIn, importerOf, load, sourceOf, treeOf } from "./load.js";
import { compiledOn, MODULE_TIERS } from "./tiers.js";

const MONEY = `syntax = "proto2"; package money;
  enum Unit { EUR = 0; USD = 1; }
  message Money { optional int64 cents = 1; optional Unit unit = 2; extensions 100 to 199; }`;

const FILES = {
  "money.proto": MONEY,
  "all.proto": 'import public "money.proto";',
  "rpc/status.proto": `syntax = "proto3"; package rpc; import "google/protobuf/any.proto";
    message Status { int32 code = 1; repeated google.protobuf.Any details = 2; }`,
  "rules.proto": `package rules; import "google/protobuf/descriptor.proto";
    message Rule { optional int32 least = 1; }
    extend google.protobuf.FieldOptions { optional Rule rule = 5000; }
    extend google.protobuf.FileOptions { optional string owner = 5000; }`,
  "shop/order.proto": `syntax = "proto2"; package shop;
    import "all.proto"; import "rpc/status.proto"; import "rules.proto"; import "google/protobuf/struct.proto";
    option (rules.owner) = "sales";
    message Status { optional string text = 1 [(rules.rule).least = 2]; }
    message Order {
      message Line {}
      optional money.Money total = 1;
      optional Status status = 2;
      optional rpc.Status failure = 3;
      map<string, money.Unit> units = 4;
      optional money.Unit unit = 5 [default = USD];
      optional google.protobuf.Struct notes = 6;
    }
    service Order_Line {}`,
  "shop/refund.proto": `package shop; import "money.proto";
    message Refund { optional money.Money amount = 1; }
    extend money.Money { optional Refund refund = 100; }`,
};

const SCHEMA = parse(FILES);
const TREE = treeOf(SCHEMA);

const publicNames = (module) => Object.keys(module).filter((name) => !name.startsWith("$"));

test("a module exports its own declarations, under names that imports do not change, and services keep theirs", () => {
  const order = importerOf(TREE)("shop/order_pb.js");
  expect(publicNames(order).sort()).toEqual(["Order", "Order_Line", "Status", "shop_Order_Line"]);
  expect(order.Status.descriptor.fullName).toBe("shop.Status");
  expect(order.shop_Order_Line.descriptor.fullName).toBe("shop.Order.Line");
});

test.each([{}, { lean: true }])("with %j, a module is the same whatever else is in the schema", (options) => {
  const [alone, together] = [treeOf(parse({ "money.proto": MONEY }), options), treeOf(SCHEMA, options)];
  for (const path of Object.keys(alone)) expect(together[path]).toBe(alone[path]);
  expect(together["money_pb.js"]).not.toMatch(/from "\./);
});

test.each([
  ["money_pb.js", "shop/order_pb.js", "shop/refund_pb.js"],
  ["shop/refund_pb.js", "shop/order_pb.js", "money_pb.js"],
])("two files share the types of a third, when they are used in the order %s, %s, %s", (...paths) => {
  const all = {};
  const importModule = importerOf(TREE);
  for (const module of paths.map(importModule)) {
    for (const name of publicNames(module)) all[name] = module[name].descriptor;
  }
  expect(all.Order.fields[0].message).toBe(all.Money);
  expect(all.Refund.fields[0].message).toBe(all.Money);
  expect(all.Order.fields[4].enum).toBe(all.Money.fields[1].enum);
  expect(all.Money.extendedBy).toEqual([]);
});

const KINDS = [
  { kind: "esm", extension: ".js" },
  { kind: "commonjs", extension: ".cjs" },
];

describe.each(KINDS.flatMap((kind) => MODULE_TIERS.map((tier) => ({ ...kind, tier }))))(
  "$kind, $tier.name",
  (setting) => {
    const { kind, extension, tier } = setting;
    const importPath = importerOf(treeOf(SCHEMA, tier.options, new Map(), kind));
    const importModule = (path) => importPath(path.replace(".js", extension));
    const { Order, Status } = importModule("shop/order_pb.js");

    test("a message across files is that of the whole schema", () => {
      const value = { total: { cents: 5n, unit: 1 }, status: { text: "a" }, failure: { code: 3 }, units: { a: 1 } };
      const Whole = SCHEMA.message("shop.Order");
      const bytes = Whole.encode(value);
      const message = Whole.decode(bytes);
      const use = () => {
        assertSame(compiledOn(tier, Order).encode(value), bytes);
        assertSame(compiledOn(tier, Order).decode(bytes), message);
      };
      expect(evaluationsIn(use) > 0).toBe(!!tier.evaluates);
    });

    test("an extension from another file is kept as an unknown field", () => {
      const bytes = SCHEMA.message("shop.Refund").encode({ amount: { "[shop.refund]": {} } });
      const Refund = compiledOn(tier, importModule("shop/refund_pb.js").Refund);
      expect(Refund.decode(bytes).amount[unknownFields]).toEqual(Uint8Array.of(162, 6, 0));
      assertSame(Refund.encode(Refund.decode(bytes)), bytes);
    });

    test("an Any finds the types that the message reaches, the well-known ones, and those of the option types", () => {
      const { Refund, $schema } = importModule("shop/refund_pb.js");
      const Type = compiledOn(tier, Order);
      const failing = (...details) => ({ failure: { details } });
      const duration = { typeUrl: "x/google.protobuf.Duration", value: Uint8Array.of(8, 2) };
      expect(toJson(Type, failing(duration))).toEqual(failing({ "@type": duration.typeUrl, value: "2s" }));

      const order = { ...failing(packAny(Status, {}), packAny(Refund, {})), notes: structFromJson(Type, { a: 1 }) };
      expect(() => toJson(Type, order)).toThrow(/shop\.Refund.*option types/);
      const details = ["Status", "Refund"].map((name) => ({ "@type": `type.googleapis.com/shop.${name}` }));
      for (const types of [[Refund], [$schema]])
        expect(toJson(Type, order, { types })).toEqual({ ...failing(...details), notes: { a: 1 } });
    });

    test("one module for the whole schema resolves extensions and Any across its files", () => {
      const Type = compiledOn(tier, load(sourceOf(SCHEMA, tier.options)).Order);
      const json = {
        total: { "[shop.refund]": { amount: { cents: "5" } } },
        failure: { details: [{ "@type": "x/rules.Rule", least: 2 }, { "@type": "x/shop.Refund" }] },
      };
      const Whole = SCHEMA.message("shop.Order");
      const bytes = Whole.encode(fromJson(Whole, json));
      const order = Type.decode(bytes);
      assertSame(order, Whole.decode(bytes));
      expect(toJson(Type, order)).toEqual(json);
      assertSame(Type.encode(fromJson(Type, json)), bytes);
      assertSame(Type.encode(fromText(Type, toText(Whole, order))), bytes);
    });
  },
);

test.each(["a_pb.cjs", "b_pb.cjs"])("under lenient, CommonJS modules may require each other, from %s", (first) => {
  const files = {
    "a.proto": 'syntax = "proto3"; import "b.proto"; message A { B b = 1; } service S { rpc Run(B) returns (A); }',
    "b.proto": 'syntax = "proto3"; import "a.proto"; message B { A a = 1; }',
  };
  const importModule = importerOf(treeOf(parse(files, { lenient: true }), {}, new Map(), "commonjs"));
  importModule(first);
  assertSame([...importModule("a_pb.cjs").S.run.requestSerialize({ a: { b: {} } })], [10, 2, 10, 0]);
});

describe("import option", () => {
  const withRules = (imports) =>
    parse({
      "rules.proto": `${FILES["rules.proto"]} extend google.protobuf.MethodOptions { optional string path = 5000; }`,
      "via.proto": 'import public "rules.proto";',
      "kiln.proto": `edition = "2024"; ${imports}
        message Kiln { int32 shelves = 1 [(rules.rule).least = 2]; }
        service Kilns { rpc Fire(Kiln) returns (Kiln) { option (rules.path) = "/fire"; } }`,
    });
  const optionsIn = ({ $schema }) => $schema.message("Kiln").descriptor.fields[0].options;
  const RULE = { "[rules.rule]": { least: 2 } };

  test.each(["rules.proto", "via.proto"])("of %s needs no module, and a method keeps its options", (name) => {
    const tree = treeOf(withRules(`import option "${name}";`));
    const kiln = importerOf({ "kiln_pb.js": tree["kiln_pb.js"] })("kiln_pb.js");
    expect(kiln.Kiln.decode(Uint8Array.of(8, 3))).toEqual({ shelves: 3 });
    expect(kiln.Kilns.fire.options).toEqual({ "[rules.path]": "/fire" });
    expect(Object.keys(optionsIn(kiln))).toEqual([unknownFields]);
    expect(fromDescriptorSet(kiln.$schema.toDescriptorSet()).service("Kilns").methods).toHaveLength(1);
  });

  test("$schema has the options if the file is imported plainly too, and in one module for the whole schema", () => {
    const both = withRules('import "via.proto"; import option "rules.proto";');
    expect(optionsIn(importerOf(treeOf(both))("kiln_pb.js"))).toEqual(RULE);
    expect(optionsIn(load(sourceOf(withRules('import option "rules.proto";'))))).toEqual(RULE);
  });

  test("$schema has the options of a built-in file, with no module", () => {
    const schema = parse({
      "glaze.proto": `edition = "2024"; import option "google/protobuf/cpp_features.proto";
        message Glaze { string name = 1 [features.(pb.cpp).string_type = CORD]; }`,
    });
    const { $schema } = importerOf({ "glaze_pb.js": treeOf(schema)["glaze_pb.js"] })("glaze_pb.js");
    const optionsOf = (from) => from.message("Glaze").descriptor.fields[0].options;
    expect(optionsOf($schema).features).toHaveProperty(["[pb.cpp]"]);
    expect(optionsOf($schema)).toEqual(optionsOf(schema));
  });
});

describe("if only an import is written again", () => {
  const importWith = (source, tree = TREE) => importerOf({ ...tree, "money_pb.js": source })("shop/order_pb.js");
  const moneyWith = (options) => treeOf(SCHEMA, options)["money_pb.js"];

  test("the importer follows a change in its schema", () => {
    const changed = parse({ "money.proto": MONEY.replace("USD = 1;", "USD = 1; YEN = 2;") });
    const { Order } = importWith(treeOf(changed)["money_pb.js"]);
    const { total, unit } = Order.decode(Uint8Array.of(10, 2, 8, 5, 40, 2));
    expect([total, unit]).toEqual([{ cents: 5n }, 2]);
  });

  test.each([
    { int64: "string" },
    { enums: "name" },
    { keepCase: true },
    { defaults: false },
    { unknownFields: "drop" },
    { bytes: "view" },
    { wellKnown: "native" },
    { timestamps: "date" },
    { unknownKeys: "ignore" },
    { deterministic: true },
    { strings: "copy" },
    { buffers: "pooled" },
    { typedArrays: true },
    { allowPartial: true },
    { engine: "wasm" },
  ])("%j on either side throws on import, and names both", (options) => {
    const attempts = [() => importWith(moneyWith(options)), () => importWith(moneyWith({}), treeOf(SCHEMA, options))];
    for (const attempt of attempts) {
      const { message } = assertThrows(attempt, SchemaError);
      for (const part of [JSON.stringify(options), "{}", "generate them again"]) expect(message).toContain(part);
    }
  });

  test.each([{ maxDepth: 0 }, { engine: "js" }, { lean: true }])(
    "%j makes no difference to the importer",
    (options) => {
      const { Order } = importWith(moneyWith(options));
      expect(Order.decode(Order.encode({ total: { cents: 5 } })).total).toEqual({ cents: 5n });
    },
  );
});

describe("$schema", () => {
  test.each([
    ["a module for each file", () => importerOf(TREE)("shop/order_pb.js")],
    ["a lean one", () => importerOf(treeOf(SCHEMA, { lean: true }))("shop/order_pb.js")],
    ["one module", () => load(sourceOf(SCHEMA))],
  ])("of %s has files, defaults and custom options, and types that agree with the module's", (_, importIt) => {
    const { $schema, Order } = importIt();
    const { descriptor, encode } = $schema.message("shop.Order");
    expect($schema.message("shop.Status").descriptor.fields[0].options).toEqual({ "[rules.rule]": { least: 2 } });
    expect(descriptor.file).toMatchObject({ name: "shop/order.proto", options: { "[rules.owner]": "sales" } });
    expect(descriptor.fields[4].defaultValue).toBe(1);
    expect($schema.enum("money.Unit").values.map(({ name }) => name)).toEqual(["EUR", "USD"]);
    expect($schema.findMessage("shop.Nothing")).toBeUndefined();
    const value = { total: { cents: 5n }, failure: { code: 3 }, units: { a: 1 } };
    assertSame(encode(value), Order.encode(value));
    assertSame(fromDescriptorSet($schema.toDescriptorSet()).message("shop.Order").encode(value), Order.encode(value));
  });

  test("keeps apart two files that a bundler compiled under one name", () => {
    const inner = (name) => `package ${name}; message M { optional int32 ${name} = 1; }`;
    const whole = parse({
      "a.proto": inner("a"),
      "b.proto": inner("b"),
      "both.proto": 'import "a.proto"; import "b.proto"; message Both { optional a.M a = 1; optional b.M b = 2; }',
    });
    const alone = (name) => treeOf(parse({ "types.proto": inner(name) }))["types_pb.js"];
    const { $schema } = importerOf({ ...treeOf(whole), "a_pb.js": alone("a"), "b_pb.js": alone("b") })("both_pb.js");
    expect(new Set($schema.files.map(({ name }) => name)).size).toBe(3);
    expect($schema.message("Both").decode(Uint8Array.of(10, 2, 8, 1, 18, 2, 8, 2))).toEqual({
      a: { a: 1 },
      b: { b: 2 },
    });
  });
});

test.each(PAYLOADS.filter(({ name }) => ["transaction", "otlp-traces", "k8s-pod"].includes(name)))(
  "$name, whose types are in several files",
  ({ entry, includeDir, type, bytes }) => {
    const schema = loadSync(entry, { includeDirs: [includeDir] });
    const Whole = schema.message(type);
    const message = Whole.decode(bytes);
    const { file, name } = Whole.descriptor;
    for (const lean of [false, true]) {
      const Type = importerOf(treeOf(schema, { lean }))(file.name.replace(".proto", "_pb.js"))[name];
      expect(Type.engine).toMatchObject({ name: "js", specialized: true });
      assertSame(Type.decode(bytes), message);
      assertSame(Type.encode(message), Whole.encode(message));
    }
  },
);

test.each([false, true])("the declarations check programs, with lean: %s", (lean) => {
  const declarations = Object.entries(treeOf(SCHEMA, { lean })).filter(([path]) => path.endsWith(".d.ts"));
  const program = `import { type Money, Unit } from "./money_pb.js";
    import { Order, type Status } from "./shop/order_pb.js";
    import { Refund } from "./shop/refund_pb.js";
    const order = Order.decode(Order.encode({ total: { cents: 5, unit: "USD" }, units: { a: Unit.EUR } }));
    export const total: Money | undefined = order.total;
    export const status: Status | undefined = order.status;
    export const code: number | undefined = order.failure?.code;
    Refund.encode({ amount: order.total });
    // @ts-expect-error
    Order.encode({ unit: "YEN" });
    ${lean ? "// @ts-expect-error" : ""}
    Order.create();`;
  expect(errorsIn({ ...Object.fromEntries(declarations), "program.ts": program }, STRICTEST)).toEqual([]);
});
