/** React Native: bundled by Metro with its Babel preset, and run by Hermes. */
import { expect, test } from "vitest";
import { run } from "../../package/project.js";
import { COMPACT, expectReport, jsBecause, withCompiled } from "../payloads.js";
import { expectRefusals, REACT_NATIVE_SET_UP, RIGHT_USES } from "../set-up.js";
import { projectWith, runTool, TOOLCHAINS, toolPath } from "./project.js";

const entry = (imports, ready) => `import "./globals.js";
  import "./set-up.js";
  ${imports}
  import { probe } from "./probe/probe.js";
  probe({}, ${ready}).then((report) => print(JSON.stringify(report)), (error) => print(error.stack));`;

const uses = (imports) => `${imports}
  import { useText } from "./probe/uses-of-text.js";
  print(JSON.stringify(useText()));`;

const folder = projectWith({
  "babel.config.json": '{ "presets": ["module:@react-native/babel-preset"] }',
  "metro.config.js": `module.exports = {
    watchFolders: [${JSON.stringify(TOOLCHAINS)}],
    cacheStores: ({ FileStore }) => [new FileStore({ root: __dirname + "/.cache" })],
    resolver: {
      useWatchman: false,
      resolverMainFields: ["react-native", "browser", "main"],
      unstable_conditionNames: ["react-native"],
    },
    transformer: { babelTransformerPath: require.resolve("@react-native/metro-babel-transformer") },
  };`,
  // React Native has had these since 0.74. The last Hermes on npm is older.
  "globals.js": `import { fromByteArray, toByteArray } from "base64-js";
    globalThis.btoa = (text) => fromByteArray(Array.from(text, (unit) => unit.charCodeAt(0)));
    globalThis.atob = (text) => String.fromCharCode(...toByteArray(text));`,
  "set-up.js": REACT_NATIVE_SET_UP,
  "bare.js": uses(""),
  "incomplete.js": uses('import "fast-text-encoding";'),
  "replaced.js": uses('import "fast-text-encoding"; import "./set-up.js";'),
  "parsed.js": entry(""),
  "compiled.js": entry('import { compiled } from "./probe/compiled.js";', "compiled"),
});

async function reportOf(name) {
  await runTool(folder, "metro", "build", name, "--out", "bundle.js", "--platform", "android", "--minify", "false");
  const printed = await run(toolPath("hermes-engine-cli/linux64-bin/hermes"), ["-w", "bundle.js"], { cwd: folder });
  if (!printed.startsWith("{")) throw new Error(printed);
  return JSON.parse(printed);
}

test.each([
  ["no text codecs", "bare.js"],
  ["an incomplete polyfill", "incomplete.js"],
])("Hermes with %s: the error names the set-up", async (_, name) => {
  expectRefusals(await reportOf(name), ["decode", "encode", "toText", "parse"]);
});

test("the manual's set-up replaces an incomplete polyfill", async () => {
  expect(await reportOf("replaced.js")).toEqual(RIGHT_USES);
});

test.each([
  ["js", "parsed.js", jsBecause(/WebAssembly/)],
  ["compact with compiled modules", "compiled.js", COMPACT],
])("Hermes with the manual's set-up: %s", async (_, name, engine) => {
  await withCompiled(`${folder}/probe`);
  expectReport(await reportOf(name), engine, ["crypto", "shared", "resizable"]);
});
