/** React Native: bundled by Metro with its Babel preset, and run by Hermes. */
import { test } from "vitest";
import { run } from "../../package/project.js";
import { expectReport, jsBecause, onePassBecause, withCompiled } from "../payloads.js";
import { projectWith, runTool, TOOLCHAINS, toolPath } from "./project.js";

const entry = (imports, ready) => `import "./globals.js";
  ${imports}
  import { probe } from "./probe/probe.js";
  probe({}, ${ready}).then((report) => print(JSON.stringify(report)), (error) => print(error.stack));`;

const folder = projectWith({
  "babel.config.json": '{ "presets": ["module:@react-native/babel-preset"] }',
  "metro.config.js": `module.exports = {
    watchFolders: [${JSON.stringify(TOOLCHAINS)}],
    cacheStores: ({ FileStore }) => [new FileStore({ root: __dirname + "/.cache" })],
    resolver: { useWatchman: false, unstable_conditionNames: ["react-native"] },
    transformer: { babelTransformerPath: require.resolve("@react-native/metro-babel-transformer") },
  };`,
  // React Native has had these since 0.74. The last Hermes on npm is older.
  "globals.js": `import { fromByteArray, toByteArray } from "base64-js";
    globalThis.btoa = (text) => fromByteArray(Array.from(text, (unit) => unit.charCodeAt(0)));
    globalThis.atob = (text) => String.fromCharCode(...toByteArray(text));`,
  "bare.js": entry(""),
  "polyfilled.js": entry('import "fast-text-encoding";'),
  "compiled.js": entry('import { compiled } from "./probe/compiled.js";', "compiled"),
});

test.each([
  ["with no text codecs: js", "bare.js", jsBecause(/WebAssembly/)],
  ["with a polyfill that refuses fatal: js", "polyfilled.js", jsBecause(/WebAssembly/)],
  ["with compiled modules: one-pass", "compiled.js", onePassBecause(/WebAssembly/)],
])("Hermes %s", async (_, name, engine) => {
  await withCompiled(`${folder}/probe`);
  await runTool(folder, "metro", "build", name, "--out", "bundle.js", "--platform", "android", "--minify", "false");
  const printed = await run(toolPath("hermes-engine-cli/linux64-bin/hermes"), ["-w", "bundle.js"], { cwd: folder });
  if (!printed.startsWith("{")) throw new Error(printed);
  expectReport(JSON.parse(printed), engine, ["crypto", "shared", "resizable"]);
});
