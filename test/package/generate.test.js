/** `protoc-gen-wiretable`, `compile --watch` and a lean bundle, from the packed package. */
import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { PAYLOADS } from "../support/payloads.js";
import { PROTOC, PROTOC_INCLUDE } from "../support/protoc.js";
import { concat, lengthField } from "../support/wire.js";
import { bundle, codeIn } from "./bundle.js";
import { folderWith, PROJECT, ROOT, run, runNode } from "./project.js";
import { BROKEN_MONEY, money, PROTOS, reportOf, reportSource, writeFiles } from "./proto-app.js";

const NO_EVAL = "--disallow-code-generation-from-strings";
const CLI = join(PROJECT, "node_modules/wiretable/dist/cli.js");

const appWith = (files) =>
  writeFiles(folderWith({}), {
    ...PROTOS,
    "main.js": `${reportSource("./gen/order_pb.js")} console.log(report);`,
    ...files,
  });

function protoc(cwd, parameter, ...protos) {
  const plugin = join(PROJECT, "node_modules/.bin/protoc-gen-wiretable");
  const flags = [`--plugin=${plugin}`, `--wiretable_out=${parameter}:gen`, "-Iprotos", `-I${PROTOC_INCLUDE}`];
  return run(PROTOC, [...flags, ...protos], { cwd: writeFiles(cwd, { "gen/README": "" }) });
}

const ALL = Object.keys(PROTOS).map((path) => path.replace("protos/", ""));
const modulesIn = (cwd) =>
  readdirSync(join(cwd, "gen"), { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .sort();

test.each([
  ["int64=string", "js"],
  ["int64=string,engine=wasm", "wasm"],
  ["int64=string,lean,keep_case=true,deterministic=false", "js"],
])("protoc with %s writes modules that run, with their comments", async (parameter, engine) => {
  const cwd = appWith();
  await protoc(cwd, parameter, ...ALL);
  expect(await runNode(cwd, NO_EVAL, "main.js")).toEqual(reportOf(engine));
  expect(readFileSync(join(cwd, "gen/common/money_pb.d.ts"), "utf8")).toContain("/** An amount. */");
});

test("protoc finds the plugin on the path of an npm script", async () => {
  const scripts = { generate: `"${PROTOC}" -Iprotos -I"${PROTOC_INCLUDE}" --wiretable_out=gen common/note.proto` };
  const cwd = appWith({ "package.json": JSON.stringify({ scripts }), "gen/README": "" });
  await run("npm", ["run", "generate"], { cwd });
  expect(modulesIn(cwd)).toEqual(["common/note_pb.js"]);
});

test("protoc and compile write the same CommonJS, which a TypeScript project of that kind requires", async () => {
  const cwd = appWith({
    "package.json": "{}",
    "main.ts": `import type { Money } from "./gen/common/money_pb.cjs";
      ${reportSource("./gen/order_pb.cjs")}
      export const total: Money | undefined = Order.decode(bytes).total;
      // @ts-expect-error
      export const cents: bigint | undefined = total?.cents;
      console.log(report);`,
  });
  await protoc(cwd, "int64=string,module=cjs", ...ALL);
  await run(
    process.execPath,
    [CLI, ..."compile -Iprotos order.proto --out-dir own --module cjs --int64 string".split(" ")],
    { cwd },
  );
  for (const name of ["order_pb.cjs", "common/money_pb.d.cts"]) {
    expect(readFileSync(join(cwd, "own", name), "utf8")).toBe(readFileSync(join(cwd, "gen", name), "utf8"));
  }
  const flags = "--strict --skipDefaultLibCheck --target es2022 --module node16 main.ts".split(" ");
  await run(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd });
  expect(await runNode(cwd, NO_EVAL, "main.js")).toEqual(reportOf("js"));
});

test("protoc gets the files that it names, and the well-known ones that those need", async () => {
  const cwd = appWith();
  await protoc(cwd, "", "order.proto");
  expect(modulesIn(cwd)).toEqual(["google/protobuf/any_pb.js", "google/protobuf/timestamp_pb.js", "order_pb.js"]);
});

test("protoc may send proto3 optional and editions, and an import option needs no module", async () => {
  const cwd = appWith({
    "protos/a.proto": 'syntax = "proto3"; message A { optional int32 n = 1; }',
    "protos/tag.proto":
      'import "google/protobuf/descriptor.proto"; extend google.protobuf.FieldOptions { optional int32 tag = 5000; }',
    "protos/b.proto": `edition = "2024"; import "a.proto"; import option "tag.proto";
      message B { A a = 1 [features.message_encoding = DELIMITED, (tag) = 1]; }`,
    "main.js":
      'import { B } from "./gen/b_pb.js"; console.log(JSON.stringify([B.engine, ...B.encode({ a: { n: 0 } })]));',
  });
  await protoc(cwd, "", "a.proto", "b.proto");
  expect(await runNode(cwd, NO_EVAL, "main.js")).toMatchObject([{ name: "js", specialized: true }, 11, 8, 0, 12]);
});

test.each([
  ["int46=string", /--wiretable_out: unknown flag.*--int64/],
  ["typed_arrays", /unknown flag --typed-arrays/],
  ["unknown_fields=false", /--unknown-fields must be one of keep, drop/],
])("the wrong parameter %s is protoc's error", async (parameter, error) => {
  await expect(protoc(appWith(), parameter, "order.proto")).rejects.toThrow(error);
});

test("compile --watch follows an import, and outlives a fault", async () => {
  const cwd = appWith();
  const args = [CLI, "compile", "-I", "protos", "order.proto", "--out-dir", "gen", "--int64", "string", "--watch"];
  const watcher = spawn(process.execPath, args, { cwd });
  let said = "";
  watcher.stderr.on("data", (text) => (said += text));
  const heard = (pattern) => vi.waitFor(() => expect(said).toMatch(pattern), { timeout: 60_000 });
  try {
    await heard(/compiled/);
    writeFiles(cwd, { "protos/common/money.proto": BROKEN_MONEY });
    await heard(/money\.proto:3:26/);
    expect(await runNode(cwd, "main.js")).toEqual(reportOf("js"));
    writeFiles(cwd, { "protos/common/money.proto": money("EUR = 0; USD = 1;") });
    await heard(/3:26.*compiled/s);
    expect(await runNode(cwd, "main.js")).toEqual(reportOf("js", { unit: 1 }));
  } finally {
    watcher.kill();
  }
});

test("a lean bundle of a Transaction has no kernel and no linker", async () => {
  const cwd = appWith({
    "main.js": `import { Transaction } from "./gen/workloads_pb.js";
      console.log(JSON.stringify([Transaction.engine.specialized, Transaction.decode(Transaction.encode({ id: "a" })).id]));`,
  });
  await run(
    process.execPath,
    [CLI, "compile", "--lean", "--out-dir", "gen", join(ROOT, "bench/workloads/workloads.proto")],
    { cwd },
  );
  const output = await bundle("esbuild", cwd, ["main.js"]);
  expect(await runNode(output, NO_EVAL, "main.js")).toEqual([true, "a"]);
  const code = codeIn(output);
  expect(code).not.toMatch(/WebAssembly|descriptor\.proto|import cycle/);
});

test.each(PAYLOADS.filter(({ name }) => name === "k8s-pod"))(
  "a bundle of $type, with the kernel, is at most 68 KiB",
  async ({ includeDir, entry }) => {
    const cwd = appWith({ "main.js": 'import { Pod } from "./pod.js"; console.log(Pod.decode(Pod.encode({})));' });
    await run(process.execPath, [CLI, "compile", "-I", includeDir, "--engine", "wasm", "--out", "pod.js", entry], {
      cwd,
    });
    const code = codeIn(await bundle("esbuild", cwd, ["main.js"]));
    expect(gzipSync(code, { level: 9 }).length / 1024).toBeLessThanOrEqual(68);
  },
);

test("the limits reach the modules of compile and of protoc, lean or not", async () => {
  const check = `import { Tree } from "./gen/tree_pb.js";
    const codeOf = (...bytes) => { try { Tree.decode(Uint8Array.from(bytes)); } catch ({ code }) { return code; } };
    console.log(JSON.stringify([codeOf(10, 2, 10, 0), codeOf(...Array(101).fill(0)), codeOf(...Array(50).fill([10, 0]).flat())]));`;
  const files = {
    "protos/tree.proto": 'syntax = "proto3"; message Tree { repeated Tree trees = 1; }',
    "main.js": check,
  };
  const flags =
    "compile -Iprotos tree.proto --out-dir gen --lean --max-depth 1 --max-bytes 100 --max-decoded-bytes 2000";
  for (const generate of [
    (cwd) => protoc(cwd, "max-depth=1,max_bytes=100,max-decoded-bytes=2000", "tree.proto"),
    (cwd) => run(process.execPath, [CLI, ...flags.split(" ")], { cwd }),
  ]) {
    const cwd = appWith(files);
    await generate(cwd);
    expect(await runNode(cwd, NO_EVAL, "main.js")).toEqual(["max-depth", "max-bytes", "max-decoded-bytes"]);
  }
});

test("the plugin prints the warnings of lenient", () => {
  // protoc would not send an empty enum. These are `file_to_generate`, `parameter` and `proto_file`.
  const file = lengthField(15, lengthField(1, "a.proto"), lengthField(5, lengthField(1, "E")));
  const input = concat(lengthField(1, "a.proto"), lengthField(2, "lenient"), file);
  const { status, stderr } = spawnSync(join(PROJECT, "node_modules/.bin/protoc-gen-wiretable"), { input });
  expect([status, `${stderr}`]).toEqual([0, "wiretable: warning: a.proto: E: an enum needs a value\n"]);
});
