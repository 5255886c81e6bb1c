/** What bundlers keep of a compiled module, and that what they keep behaves as the whole module does. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { times } from "../support/random.js";
import { bundle, codeIn } from "./bundle.js";
import { compileIn } from "./compile.js";
import { folderWith, runNode } from "./project.js";

const OTHERS = 200;

const STORE = `syntax = "proto2";
  package store;
  import "google/protobuf/any.proto";
  import "google/protobuf/descriptor.proto";
  import "google/protobuf/source_context.proto";
  message Price { optional int32 cents = 1; }
  message Item {
    optional string name = 1 [(rule).least = 2];
    map<string, Price> prices = 2;
    optional google.protobuf.SourceContext origin = 3;
    extensions 100 to 199;
  }
  message Box { optional google.protobuf.Any content = 1; }
  message Rule { optional int32 least = 1; }
  message Elsewhere { extend Item { optional Colour colour = 100; } }
  enum Colour { RED = 1; }
  extend google.protobuf.FieldOptions { optional Rule rule = 5000; }
  ${times(OTHERS, (at) => `message Other${at} { optional Price other_price = 1; enum Kind { OTHER = 0; } }`).join("\n")}`;

const printing = (names, value, from = "./store.js") => `import { ${names} } from "${from}";
  ${value.includes("toJson") ? 'import { toJson } from "wiretable/json";' : ""}
  console.log(JSON.stringify(${value}));`;

const COMPACT = { name: "js", specialized: true, reason: expect.stringContaining("module") };

const folder = folderWith({
  files: {
    "store.proto": STORE,
    "lone.proto": 'syntax = "proto2"; package store; message Price { optional int32 cents = 1; }',
    "price.js": printing("Price", "[Price.engine, Price.decode(Price.encode({ cents: 5 }))]"),
    "lone-price.js": printing("Price", "[Price.engine, Price.decode(Price.encode({ cents: 5 }))]", "./lone.js"),
    "item.js": printing(
      "Item",
      `[Item.engine, toJson(Item, Item.decode(Item.encode(
        { prices: { eur: { cents: 5 } }, origin: { fileName: "a" }, "[store.Elsewhere.colour]": 1 })))]`,
    ),
    "kernel-price.js": printing("Price", "[Price.engine, Price.decode(Price.encode({ cents: 5 }))]", "./kernel.js"),
    "schema.js": printing("$schema", '$schema.message("store.Item").descriptor.fields[0].options'),
    "varied.js": `import { withOptions } from "wiretable/compiled";
      import { fromJsonString, toJsonString } from "wiretable/json";
      import { Item } from "./store.js";
      const Picked = withOptions(Item, { pick: ["name"] });
      let refusal;
      try { withOptions(Item, { engine: "wasm" }); } catch (error) { refusal = error.message; }
      console.log(JSON.stringify({
        limited: withOptions(Item, { maxBytes: 9 }).engine,
        picked: [Picked.engine, Picked.decode(Item.encode({ name: "a", origin: {} }))],
        json: JSON.parse(toJsonString(Item, fromJsonString(Item, '{"name":"a"}'))),
        refusal,
      }));`,
    "often.js": printing(
      "Price",
      "[Array.from({ length: 300 }, () => Price.decode(Price.encode({ cents: 5 }))).pop(), Price.engine]",
    ),
    "box.js": printing("Box", 'toJson(Box, { content: { typeUrl: "x/store.Other7", value: Uint8Array.of(10, 0) } })'),
    "options.js": printing("FileOptions", 'FileOptions.decode(FileOptions.encode({ javaPackage: "a" })).javaPackage'),
  },
});

beforeAll(() =>
  Promise.all([
    ...["store", "lone"].map((name) => compileIn(folder, `${name}.js`, "--proto", `${name}.proto`)),
    compileIn(folder, "kernel.js", "--proto", "store.proto", "--engine", "wasm"),
  ]),
);

const gzipped = (code) => gzipSync(code, { level: 9 }).length;
const count = (code, pattern) => code.match(pattern)?.length ?? 0;

/** Each message of the schema has its full name once. */
const MESSAGE = /["'`]store\.\w+["'`]/g;

describe.each(["esbuild", "vite"])("bundled by %s for a browser", (bundler) => {
  /** Gives the code of the bundle, and what it prints, which must be what the program prints unbundled. */
  async function built(entry) {
    const output = await bundle(bundler, folder, [entry]);
    const printed = await runNode(output, "--disallow-code-generation-from-strings", entry);
    expect(printed).toEqual(await runNode(folder, entry));
    return { code: codeIn(output), printed };
  }

  test("one type costs next to nothing more than in a schema of its own, with no parser and no eval", async ({
    annotate,
  }) => {
    const [{ code, printed }, lone] = [await built("price.js"), await built("lone-price.js")];
    await annotate(`${(gzipped(lone.code) / 1024).toFixed(2)} KiB`);
    expect(printed).toEqual([COMPACT, { cents: 5 }]);
    expect(count(readFileSync(join(folder, "store.js"), "utf8"), MESSAGE)).toBeGreaterThan(OTHERS);
    expect(count(code, MESSAGE)).toBe(1);
    expect(code).not.toMatch(/Other\d|OTHER|Elsewhere/);
    expect(code).not.toMatch(/\beval\b|\bFunction\s*\(|["'`]returns["'`]|["'`]\s*const /);
    expect(gzipped(code) - gzipped(lone.code)).toBeLessThan(50);
  });

  test("a type keeps its extensions and the well-known types that it uses", async () => {
    const { code, printed } = await built("item.js");
    expect(printed).toEqual([
      COMPACT,
      { prices: { eur: { cents: 5 } }, origin: { fileName: "a" }, "[store.Elsewhere.colour]": "RED" },
    ]);
    expect(code).not.toMatch(/Other\d/);
    expect((await built("options.js")).printed).toBe("a");
  });

  test("a type that has an Any keeps every message", async () => {
    const { code, printed } = await built("box.js");
    expect(printed).toEqual({ content: { "@type": "x/store.Other7", otherPrice: {} } });
    expect(count(code, MESSAGE)).toBeGreaterThan(OTHERS);
  });

  test("only a bundle that imports $schema has custom options", async () => {
    expect((await built("schema.js")).printed).toEqual({ "[store.rule]": { least: 2 } });
    expect((await built("item.js")).code).not.toContain("least");
  });

  test('with engine: "wasm", one type brings the kernel and its own builder alone, with no eval', async () => {
    const { code, printed } = await built("kernel-price.js");
    expect(printed).toEqual([{ name: "wasm", specialized: true }, { cents: 5 }]);
    expect(count(code, MESSAGE)).toBe(1);
    expect(code).not.toMatch(/\beval\b|\bFunction\s*\(/);
  });

  test('withOptions keeps compact code under other limits, and says what engine: "wasm" needs', async () => {
    const output = await bundle(bundler, folder, ["varied.js"]);
    expect(await runNode(output, "varied.js")).toEqual({
      limited: COMPACT,
      picked: [{ name: "js", specialized: false, reason: expect.stringContaining("no kernel") }, { name: "a" }],
      json: { name: "a" },
      refusal: expect.stringMatching(/no kernel.*generate the module/),
    });
  });
});

describe.each(["esbuild", "vite", "workerd", "edge-light"])("bundled for the web by %s", (bundler) => {
  async function tracesOfKernel(entry) {
    const output = await bundle(bundler, folder, [entry]);
    const files = readdirSync(output, { recursive: true }).filter((name) => name.endsWith(".wasm"));
    return [...files, ...(codeIn(output).match(/\.wasm|wasm_kernel|WebAssembly/g) ?? [])];
  }

  test("a module has no WebAssembly and imports no .wasm file, even with JSON and withOptions", async () => {
    for (const entry of ["price.js", "box.js", "varied.js"]) expect(await tracesOfKernel(entry), entry).toEqual([]);
  });

  test('one with engine: "wasm" has', async () => {
    expect(await tracesOfKernel("kernel-price.js")).toContain("WebAssembly");
  });
});

test.each([
  ["moves to the kernel on Node", [], { name: "wasm", specialized: true }],
  ["stays compact where eval is refused", ["--disallow-code-generation-from-strings"], COMPACT],
  ["stays compact under the condition browser", ["--conditions=browser"], COMPACT],
  [
    "moves to the one-pass tier with no WebAssembly",
    ["--jitless"],
    { name: "js", specialized: true, reason: expect.stringContaining("WebAssembly") },
  ],
])("a type that is used often %s", async (_, flags, engine) => {
  expect(await runNode(folder, ...flags, "often.js")).toEqual([{ cents: 5 }, engine]);
});
