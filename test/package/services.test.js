/** The recipes of docs/services.md, the types of services, and `long` in a bundled server. */
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as protoLoader from "@grpc/proto-loader";
import * as esbuild from "esbuild";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { start } from "../hosts/start.js";
import { grpcClient, serveGrpc } from "../service/grpc.js";
import { blocksOf, squeeze, textOf } from "../support/manual.js";
import { folderWith, linkPackages, PROJECT, ROOT, run, runNode, shell } from "./project.js";

const PAGE = "docs/services.md";
const RECIPES = ["grpc-js", "nice-grpc", "nest"];

const cwd = folderWith({
  files: {
    "shop.proto": blocksOf(PAGE, "proto")[0],
    "tally.proto": textOf("test/service/tally.proto"),
    "served.mts": textOf("test/package/consumer/served.mts"),
    ...Object.fromEntries(blocksOf(PAGE, "ts").map((code, index) => [`${RECIPES[index]}.mts`, code])),
  },
});
const env = { ...process.env, no_grpc_proxy: "127.0.0.1" };

beforeAll(async () => {
  linkPackages(cwd, ["@grpc", "@nestjs", "nice-grpc", "nice-grpc-web"]);
  linkPackages(cwd, ["@types"], "node_modules");
  await shell(
    `wiretable compile --out-dir . shop.proto tally.proto
    wiretable compile --lean --out-dir lean tally.proto
    wiretable types --out tally-types.ts tally.proto`,
    cwd,
  );
  const flags = [
    "--strict",
    "--target",
    "es2022",
    "--module",
    "nodenext",
    "--skipLibCheck",
    "--experimentalDecorators",
  ];
  await run(join(ROOT, "node_modules/.bin/tsc"), [...flags, ...[...RECIPES, "served"].map((name) => `${name}.mts`)], {
    cwd,
  });
});

test.each(["tally_pb.d.ts", "tally-types.ts"])("%s keeps the comments of a service, and @deprecated", (file) => {
  const text = readFileSync(join(cwd, file), "utf8");
  expect(text).toMatch(/Counts things\. \*\/\nexport type Tally = \{\s+\/\*\* Adds one\. \*\/\s+readonly next:/);
  expect(text).toMatch(/@deprecated \*\/\s+readonly negate:/);
});

test("compiled and lean definitions have the options of their methods, and $schema has the rest", async () => {
  const script = `import { inspect } from "node:util";
    import { fromDescriptorSet } from "wiretable";
    import { reflectionOf } from "wiretable/service";
    import { $schema, Tally, Count } from "./tally_pb.js";
    import { Tally as Lean } from "./lean/tally_pb.js";
    console.log(JSON.stringify([
      ...[Tally, Lean].map(({ next }) => inspect(next.options)),
      $schema.service("tally.Tally").methods.find(({ name }) => name === "Sum").fullName, Tally.sum.requestType === Count, "descriptor" in Tally.sum,
      reflectionOf($schema).schemas.fileDescriptorProtos.at(-1).includes("Negate"),
    ]));`;
  const options = "{ idempotencyLevel: 'NO_SIDE_EFFECTS', '[tally.price]': 5n }";
  expect(await runNode(cwd, "--input-type=module", "--eval", script)).toEqual([
    ...[options, options],
    ...["tally.Tally.Sum", true, false, true],
  ]);
});

test.each(["grpc-js", "nice-grpc"])("the recipe for %s prints its order", async (name) => {
  expect(squeeze(await run(process.execPath, [`${name}.mjs`], { cwd, env }))).toBe('{id:7n,customer:"Ada"}');
});

test("the recipe for NestJS answers proto-loader", async () => {
  const { server, address } = await serveGrpc(() => {});
  await promisify(server.tryShutdown).call(server);
  await start(process.execPath, ["nest.mjs"], { cwd, env: { ...env, GRPC_ADDRESS: address }, ready: /(successfully)/ });
  const client = grpcClient(protoLoader.loadSync(join(cwd, "shop.proto"), { longs: String })["shop.Orders"], address);
  onTestFinished(() => client.close());
  expect(await promisify(client.getOrder).call(client, { id: 7 })).toEqual({ id: "7", customer: "Ada" });
});

const BUNDLERS = {
  esbuild: (folder, format) =>
    esbuild.build({
      absWorkingDir: folder,
      entryPoints: ["main.js"],
      bundle: true,
      platform: "node",
      format,
      outfile: "out/main.js",
    }),
  async webpack(folder) {
    const config = {
      context: folder,
      entry: "./main.js",
      target: "node",
      mode: "development",
      output: { path: join(folder, "out") },
    };
    expect((await promisify(webpack)(config)).toJson().errors).toEqual([]);
  },
};

test.each([
  ["esbuild", "esm"],
  ["esbuild", "cjs"],
  ["webpack", "cjs"],
])("a server bundled by %s as %s has long, and needs no file", async (bundler, format) => {
  const main = `import { parse } from "wiretable"; import { fromSchema } from "wiretable/grpc";
    const { deserialize } = fromSchema(parse("message M { optional int64 n = 1; }")).M;
    console.log(JSON.stringify(deserialize(Buffer.of(8, 7)).n));`;
  const folder = folderWith({ files: { "main.js": main } });
  cpSync(join(PROJECT, "node_modules/wiretable"), join(folder, "node_modules/wiretable"), { recursive: true });
  linkPackages(folder, ["long"]);
  await BUNDLERS[bundler](folder, format);
  rmSync(join(folder, "node_modules"), { recursive: true });
  writeFileSync(join(folder, "out/package.json"), JSON.stringify({ type: format === "esm" ? "module" : "commonjs" }));
  expect(await runNode(folder, "--no-global-search-paths", "out/main.js")).toEqual({
    low: 7,
    high: 0,
    unsigned: false,
  });
});
