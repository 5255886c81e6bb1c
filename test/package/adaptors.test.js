/** `import { Order } from "./order.proto"` in each tool, with the plugins of the packed package. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import * as rollup from "rollup";
import * as vite from "vite";
import { describe, expect, test, vi } from "vitest";
import webpack from "webpack";
import { folderWith, PROJECT, ROOT, run, runNode } from "./project.js";
import { BROKEN_MONEY, money, PROTOS, reportOf, reportSource, writeFiles } from "./proto-app.js";

const NO_EVAL = "--disallow-code-generation-from-strings";
const MONEY = "protos/common/money.proto";
const OPTIONS = { int64: "string" };

const appWith = (files) =>
  writeFiles(folderWith({}), { ...PROTOS, "main.js": `${reportSource()} console.log(report);`, ...files });

const [forVite, forRollup, forEsbuild] = await Promise.all(
  ["vite", "rollup", "esbuild"].map(async (name) => {
    return (await import(pathToFileURL(join(PROJECT, `node_modules/wiretable/dist/${name}.js`)))).default;
  }),
);

const esbuildConfig = (root, options) => ({
  absWorkingDir: root,
  entryPoints: ["main.js"],
  outfile: "out/main.js",
  bundle: true,
  format: "esm",
  logLevel: "silent",
  plugins: [forEsbuild(options)],
});

const rollupConfig = (root, options) => ({
  input: join(root, "main.js"),
  output: { file: join(root, "out/main.js") },
  external: /^wiretable/,
  // The root of a Rollup project is the working directory.
  plugins: [
    forRollup({ ...options, includeDirs: (options.includeDirs ?? ["protos"]).map((name) => join(root, name)) }),
  ],
});

const viteConfig = (root, options, build) => ({
  root,
  configFile: false,
  logLevel: "silent",
  plugins: [forVite(options)],
  build: {
    outDir: "out",
    rolldownOptions: { input: join(root, "main.js"), output: { entryFileNames: "main.js" } },
    ...build,
  },
});

const webpackConfig = (root, options) => ({
  context: root,
  mode: "production",
  entry: "./main.js",
  output: { path: join(root, "out") },
  optimization: { minimize: false },
  module: { rules: [{ test: /\.proto$/, loader: "wiretable/loader", options }] },
});

/** `build` writes out/main.js, or throws the text of the tool's error. `watch` does so until the result is closed. */
const TOOLS = {
  vite: {
    build: (root, options) => vite.build(viteConfig(root, options)),
    watch: (root, options) => vite.build(viteConfig(root, options, { watch: {}, emptyOutDir: false })),
  },
  rollup: {
    async build(root, options) {
      const config = rollupConfig(root, options);
      await (await rollup.rollup(config)).write(config.output);
    },
    watch: (root, options) => rollup.watch(rollupConfig(root, options)),
  },
  esbuild: {
    build: (root, options) =>
      esbuild.build(esbuildConfig(root, options)).catch(({ errors: [{ text, location }] }) => {
        throw new Error(`${location?.file}:${location?.line}:${location?.column + 1}: ${text}`);
      }),
    async watch(root, options) {
      const context = await esbuild.context(esbuildConfig(root, options));
      await context.watch();
      return { close: context.dispose };
    },
  },
  webpack: {
    build: (root, options) =>
      new Promise((resolve, reject) =>
        webpack(webpackConfig(root, options), (error, stats) =>
          error || stats.hasErrors() ? reject(error ?? new Error(stats.toString("errors-only"))) : resolve(),
        ),
      ),
    watch(root, options) {
      const watching = webpack({ ...webpackConfig(root, options), cache: true }).watch({}, () => {});
      return { close: () => new Promise((resolve) => watching.close(resolve)) };
    },
  },
};

const PLACED = /money\.proto:3:26: unknown type "Cents"/;
const PATIENTLY = { timeout: 60_000, interval: 200 };

describe.each(Object.entries(TOOLS))("%s", (tool, { build, watch }) => {
  const outputOf = (root) => runNode(root, NO_EVAL, "out/main.js");
  const codeOf = (root) => readFileSync(join(root, "out/main.js"), "utf8");

  test("a build runs compiled code, and neither an Any nor an unused service keeps another type", async () => {
    const root = appWith();
    await build(root, OPTIONS);
    expect(await outputOf(root)).toEqual(reportOf("js"));
    // Without its minifier, webpack leaves in what is not used.
    if (tool !== "webpack") expect(codeOf(root)).not.toContain("unused_field");
  });

  test.each([
    [{ lean: true }, "js"],
    [{ engine: "wasm" }, "wasm"],
  ])("a build with %j runs on %s", async (options, engine) => {
    const root = appWith();
    await build(root, { ...OPTIONS, ...options, includeDirs: ["protos"] });
    expect(await outputOf(root)).toEqual(reportOf(engine));
  });

  test("a fault in an import is the tool's error, with the file and the line", async () => {
    await expect(build(appWith({ [MONEY]: BROKEN_MONEY }), OPTIONS)).rejects.toThrow(PLACED);
  });

  test("editing an import writes the code of its importer again", async () => {
    const root = appWith();
    const watcher = await watch(root, OPTIONS);
    try {
      await vi.waitFor(async () => expect(await outputOf(root)).toEqual(reportOf("js")), PATIENTLY);
      writeFiles(root, { [MONEY]: money("EUR = 0; USD = 1;") });
      await vi.waitFor(async () => expect(await outputOf(root)).toEqual(reportOf("js", { unit: 1 })), PATIENTLY);
    } finally {
      await watcher.close();
    }
  });
});

test("Vite's dev server serves modules, writes an importer again, and recovers from a fault", async () => {
  const root = appWith({ "report.js": reportSource() });
  const server = await vite.createServer({ ...viteConfig(root, OPTIONS), server: { middlewareMode: true, ws: false } });
  const report = async () => JSON.parse((await server.ssrLoadModule("/report.js")).report);
  const served = async () => (await server.transformRequest("/protos/order.proto")).code;
  try {
    expect(await report()).toEqual(reportOf("js"));
    expect(await served()).toMatch(/deps\/wiretable_generated\.js.*\/protos\/common\/money\.proto\?import/s);
    writeFiles(root, { [MONEY]: BROKEN_MONEY });
    const loc = { file: join(root, MONEY), line: 3 };
    await vi.waitFor(() => expect(served()).rejects.toMatchObject({ plugin: "wiretable", loc }), PATIENTLY);
    writeFiles(root, { [MONEY]: money("EUR = 0; USD = 1;") });
    await vi.waitFor(async () => expect(await report()).toEqual(reportOf("js", { unit: 1 })), PATIENTLY);
  } finally {
    await server.close();
  }
});

describe("with no includeDirs", () => {
  const common = (name) => `syntax = "proto3"; package ${name}; message Id { int32 ${name}_id = 1; }`;
  const ITEM = 'syntax = "proto3"; import "common.proto"; message Item { top.Id id = 1; }';
  const TREE = { "common.proto": common("top"), "stock/item.proto": ITEM, "shop/common.proto": common("shop") };
  const order = (imports, fields) =>
    `syntax = "proto3"; ${imports.map((name) => `import "${name}.proto";`).join("")} message Order { ${fields} }`;

  async function encode(files, value, entry = "shop/order.proto") {
    const main = `import { Order } from "./${entry}"; console.log(JSON.stringify([...Order.encode(${JSON.stringify(value)})]));`;
    const root = appWith({ ...TREE, ...files, "main.js": main });
    await TOOLS.esbuild.build(root, { declarations: true });
    return runNode(root, NO_EVAL, "out/main.js");
  }

  test.each([[["common", "stock/item"]], [["stock/item", "common"]]])(
    "each file takes the import nearest to it: %j",
    async (imports) => {
      const files = { "shop/order.proto": order(imports, "shop.Id id = 1; Item item = 2;") };
      expect(await encode(files, { id: { shopId: 1 }, item: { id: { topId: 2 } } })).toEqual([
        10, 2, 8, 1, 18, 4, 10, 2, 8, 2,
      ]);
    },
  );

  test("a file that imports its own name gets the one further up", async () => {
    const files = { "shop/common.proto": order(["common"], "top.Id id = 1;") };
    expect(await encode(files, { id: { topId: 1 } }, "shop/common.proto")).toEqual([10, 2, 8, 1]);
  });

  test("two copies of a file declare nothing twice", async () => {
    const files = {
      "shop/common.proto": common("top"),
      "shop/order.proto": order(["common", "stock/item"], "Item item = 1;"),
    };
    expect(await encode(files, { item: { id: { topId: 2 } } })).toEqual([10, 4, 10, 2, 8, 2]);
  });

  test("a fault is placed in the right one of two files", async () => {
    const files = { "common.proto": BROKEN_MONEY, "shop/order.proto": order(["common", "stock/item"], "") };
    await expect(encode(files, {})).rejects.toThrow(/^common\.proto:3:26: unknown type "Cents"/);
  });

  test("if the nearest is not the one that is meant, the error names both, and includeDirs", async () => {
    const files = { "shop/order.proto": order(["common"], "top.Id id = 1;") };
    await expect(encode(files, {})).rejects.toThrow(
      /top\.Id.*taken as .*shop.common\.proto: if you mean .*common\.proto, set includeDirs/,
    );
  });
});

test("with declarations, tsc finds the types of an import, and none is written into the package", async () => {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", allowArbitraryExtensions: true, types: [] };
  const root = appWith({
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["typed.ts"] }),
    "typed.ts": `import type { Money } from "./protos/common/money.proto";
      import { Order } from "./protos/order.proto";
      const order = Order.decode(Order.encode({ at: new Date(), unit: "EUR" }));
      export const all: [Money?, string?] = [order.total, order.at?.seconds];
      // @ts-expect-error
      Order.encode({ total: { note: { text: 1 } } });`,
  });
  await TOOLS.esbuild.build(root, { ...OPTIONS, declarations: true });
  expect(await run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")], { cwd: root })).toBe("");
  expect(readFileSync(join(root, "protos/common/money.d.proto.ts"), "utf8")).toContain("/** An amount. */");
  expect(existsSync(join(PROJECT, "node_modules/wiretable/dist/built-in/google/protobuf/any.d.proto.ts"))).toBe(false);
});

test("with lenient, files may import each other", async () => {
  const root = appWith({
    "a.proto": 'syntax = "proto3"; import "b.proto"; message A { B b = 1; } service S { rpc Run(B) returns (A); }',
    "b.proto": 'syntax = "proto3"; import "a.proto"; message B { A a = 1; }',
    "main.js": `import { S } from "./a.proto";
      console.log(JSON.stringify([S.run.requestType.engine.specialized, ...S.run.requestSerialize({ a: { b: {} } })]));`,
  });
  await expect(TOOLS.esbuild.build(root, {})).rejects.toThrow(/import cycle/);
  for (const lean of [false, true]) {
    await TOOLS.esbuild.build(root, { lenient: true, lean });
    expect(await runNode(root, NO_EVAL, "out/main.js")).toEqual([true, 10, 2, 10, 0]);
  }
});

test.each([
  ["auto", undefined, []],
  ["wasm", undefined, [expect.stringMatching(/^kernel.*\.wasm$/)]],
  ["wasm", { ".wasm": "empty" }, []],
])("esbuild under workerd needs no loader for the kernel: %s, %j", async (engine, loader, copied) => {
  const root = appWith();
  await esbuild.build({ ...esbuildConfig(root, { engine }), conditions: ["workerd"], loader });
  expect(readdirSync(join(root, "out")).sort()).toEqual([...copied, "main.js"]);
});

test("a plugin works from CommonJS, and refuses a wrong option when it is made", async () => {
  const plugin = createRequire(join(PROJECT, "config.cjs"))("wiretable/esbuild").default;
  const root = appWith();
  await esbuild.build({ ...esbuildConfig(root), plugins: [plugin(OPTIONS)] });
  expect(await runNode(root, NO_EVAL, "out/main.js")).toEqual(reportOf("js"));
  for (const wrong of [{ int64: "long" }, { lean: "yes" }, { includeDirs: "a" }, { pick: [] }, { declarations: 1 }]) {
    expect(() => plugin(wrong)).toThrow(Object.keys(wrong)[0]);
  }
});

describe("the warnings of lenient are the tool's own, each once", () => {
  const LENIENT = { lenient: true, includeDirs: ["."] };
  const FILES = {
    "a.proto": 'syntax = "proto3"; import "b.proto"; message A { B b = 1; }',
    "b.proto": 'syntax = "proto3";\nmessage B { option (gone) = 1; }',
    "main.js": 'import { A } from "./a.proto"; A.encode({});',
  };

  /** Each returns the texts of the warnings. */
  const WARNINGS = {
    async vite(root) {
      const warnings = [];
      const config = viteConfig(root, LENIENT);
      config.build.rolldownOptions.onwarn = ({ message }) => warnings.push(message);
      await vite.build(config);
      return warnings;
    },
    async rollup(root) {
      const warnings = [];
      await rollup.rollup({ ...rollupConfig(root, LENIENT), onwarn: ({ message }) => warnings.push(message) });
      return warnings;
    },
    async esbuild(root) {
      const { warnings } = await esbuild.build(esbuildConfig(root, LENIENT));
      return warnings.map(({ text, location: { file, line, column } }) => `${file}:${line}:${column + 1}: ${text}`);
    },
    webpack: (root) =>
      new Promise((resolve, reject) =>
        webpack({ ...webpackConfig(root, LENIENT), performance: false }, (error, stats) =>
          error ? reject(error) : resolve(stats.compilation.warnings.map(({ message }) => message)),
        ),
      ),
    node(cwd) {
      const env = { ...process.env, WIRETABLE_OPTIONS: JSON.stringify(LENIENT) };
      const { stderr } = spawnSync(process.execPath, ["--import", "wiretable/register", "main.js"], { cwd, env });
      return `${stderr}`.split("\n").filter((line) => line.startsWith("wiretable: warning:"));
    },
  };

  test.each(Object.entries(WARNINGS))("%s", async (_, warningsOf) => {
    expect(await warningsOf(appWith(FILES))).toEqual([expect.stringContaining("b.proto:2:20: unknown option (gone)")]);
  });
});

test("declarations are not written through a link to the schema", async () => {
  const root = appWith();
  symlinkSync(join(root, MONEY), join(root, "protos/order.d.proto.ts"));
  await expect(TOOLS.esbuild.build(root, { declarations: true })).rejects.toThrow("are the same file");
  expect(readFileSync(join(root, MONEY), "utf8")).toBe(PROTOS[MONEY]);
});
