/** Minified bundles are ASCII, so they work whatever charset they are served with. */
import { beforeAll, describe, expect, test } from "vitest";
import { bundle, codeIn } from "./bundle.js";
import { compileIn } from "./compile.js";
import { folderWith, runNode } from "./project.js";

const folder = folderWith({
  files: {
    "menu.proto": String.raw`syntax = "proto2";
      message Dish {
        optional string name = 1 [default = "crème 100%41 %u0041 🍮"];
        optional bytes seal = 300 [default = "\x80\xff"];
        optional int32 price = 536870911;
      }
      message Plain { optional string text = 1 [default = "%41"]; }`,
    "main.js": `import { Dish, Plain } from "./menu.js";
      const [name, seal, price] = Dish.descriptor.fields;
      console.log(JSON.stringify([
        name.defaultValue, [...seal.defaultValue], price.number, Plain.descriptor.fields[0].defaultValue,
        Dish.decode(Dish.encode({ price: 5 })), Dish.engine.specialized,
      ]));`,
    "entries.js": ["", "/json", "/text", "/wkt", "/stream", "/define", "/specialize"]
      .map((entry, at) => `import * as e${at} from "wiretable${entry}"; console.log(e${at});`)
      .join("\n"),
    "escape.js": String.raw`console.log("caf\xe9");`,
  },
});

beforeAll(() => compileIn(folder, "menu.js", "--proto", "menu.proto"));

/** The first few runs of characters beyond ASCII, each after the code that leads to it. */
function nonAsciiIn(output) {
  const code = codeIn(output);
  return [...code.matchAll(/\P{ASCII}+/gu)].slice(0, 5).map(({ index }) => code.slice(index - 30, index + 5));
}

describe.each(["vite", "esbuild-utf8"])("minified by %s", (bundler) => {
  test("an escape in a literal becomes a raw character", async () => {
    expect(nonAsciiIn(await bundle(bundler, folder, ["escape.js"]))).toHaveLength(1);
  });

  test("a compiled module runs, and is ASCII with its runtime", async () => {
    const output = await bundle(bundler, folder, ["main.js"]);
    const printed = await runNode(output, "--disallow-code-generation-from-strings", "main.js");
    expect(printed).toEqual(["crème 100%41 %u0041 🍮", [128, 255], 536870911, "%41", { price: 5 }, true]);
    expect(nonAsciiIn(output)).toEqual([]);
  });

  test("every entry point for the web is ASCII", async () => {
    expect(nonAsciiIn(await bundle(bundler, folder, ["entries.js"]))).toEqual([]);
  });
});
