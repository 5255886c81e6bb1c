/** What bundlers keep of a compiled module, and that what they keep behaves as the whole module does. */
import { readFileSync } from "node:fs";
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

const SPECIALIZED = { name: "wasm", specialized: true };

const folder = folderWith({
  files: {
    "store.proto": STORE,
    "lone.proto": 'syntax = "proto2"; package store; message Price { optional int32 cents = 1; }',
    "price.js": printing("Price", "[Price.engine, Price.decode(Price.encode({ cents: 5 }))]"),
    "lone-price.js": printing("Price", "[Price.engine, Price.decode(Price.encode({ cents: 5 }))]", "./lone.js"),
    "item.js": printing(
      "Item",
      `[Item.engine, Item.descriptor.fields[0].options, toJson(Item, Item.decode(Item.encode(
        { prices: { eur: { cents: 5 } }, origin: { fileName: "a" }, "[store.Elsewhere.colour]": 1 })))]`,
    ),
    "box.js": printing("Box", 'toJson(Box, { content: { typeUrl: "x/store.Other7", value: Uint8Array.of(10, 0) } })'),
    "options.js": printing("FileOptions", 'FileOptions.decode(FileOptions.encode({ javaPackage: "a" })).javaPackage'),
  },
});

beforeAll(() =>
  Promise.all(["store", "lone"].map((name) => compileIn(folder, `${name}.js`, "--proto", `${name}.proto`))),
);

const gzipped = (code) => gzipSync(code, { level: 9 }).length;
const count = (code, pattern) => code.match(pattern)?.length ?? 0;

/** Each message's code has one. */
const BUILDER = /\bbuilder\(/g;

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
    expect(printed).toEqual([SPECIALIZED, { cents: 5 }]);
    expect(count(readFileSync(join(folder, "store.js"), "utf8"), BUILDER)).toBeGreaterThan(OTHERS);
    expect(count(code, BUILDER)).toBe(1);
    expect(code).not.toMatch(/Other\d|OTHER|Elsewhere/);
    expect(code).not.toMatch(/\beval\b|\bFunction\s*\(|["'`]returns["'`]|["'`]\s*const /);
    // The heads of the imported files stay.
    expect(gzipped(code) - gzipped(lone.code)).toBeLessThan(600);
  });

  test("a type keeps its extensions, its custom options, and the well-known types that are not built in", async () => {
    const { code, printed } = await built("item.js");
    expect(printed).toEqual([
      SPECIALIZED,
      { "[store.rule]": { least: 2 } },
      { prices: { eur: { cents: 5 } }, origin: { fileName: "a" }, "[store.Elsewhere.colour]": "RED" },
    ]);
    expect(code).not.toMatch(/Other\d/);
    expect((await built("options.js")).printed).toBe("a");
  });

  test("a type that has an Any keeps the schema of every message, but not the code", async () => {
    const { code, printed } = await built("box.js");
    expect(printed).toEqual({ content: { "@type": "x/store.Other7", otherPrice: {} } });
    expect(count(code, BUILDER)).toBe(2);
  });
});

test("with no WebAssembly, a compiled type is on the one-pass tier", async () => {
  const engine = { name: "js", specialized: true, reason: expect.stringContaining("WebAssembly") };
  expect(await runNode(folder, "--jitless", "price.js")).toEqual([engine, { cents: 5 }]);
});
