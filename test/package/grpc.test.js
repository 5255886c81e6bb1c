/** `wiretable/grpc` as it is installed: with and without `long`, under Node's flags, and with the types of grpc-js. */
import { cpSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { blocksOf } from "../support/manual.js";
import { folderWith, PROJECT, ROOT, run, runNode } from "./project.js";

const GREETER = `syntax = "proto3";
  package hello;
  service Greeter { rpc SayHello(Request) returns (Reply); }
  message Request { string user_name = 1; }
  message Reply { string text = 1; int64 visits = 2; }`;

/** A project with its own copy of the package, so that the package finds these others beside it. */
function projectWith(packages, files) {
  const folder = folderWith({ files: { "greeter.proto": GREETER, ...files } });
  cpSync(join(PROJECT, "node_modules/wiretable"), join(folder, "node_modules/wiretable"), { recursive: true });
  for (const path of packages) {
    symlinkSync(realpathSync(join(ROOT, path)), join(folder, path.replace("test/", "")), "junction");
  }
  return folder;
}

/** A script that gets `loader`, and `load` for other packages, by one kind of import, and prints `result`. */
const SCRIPTS = {
  require: (body) => ({
    "main.cjs": `const loader = require("wiretable/grpc"), load = async (name) => require(name);
      (async () => { ${body}; console.log(JSON.stringify(result)); })();`,
  }),
  import: (body) => ({
    "main.mjs": `import * as loader from "wiretable/grpc";
      import { createRequire } from "node:module";
      const require = createRequire(import.meta.url), load = async (name) => (await import(name)).default;
      ${body}; console.log(JSON.stringify(result));`,
  }),
};

const VISITS = `const visits = (options) => loader.loadSync("greeter.proto", options)["hello.Reply"].deserialize(Buffer.of(16, 7)).visits`;

describe.each(Object.keys(SCRIPTS))("by %s", (kind) => {
  function runScript(packages, body, ...flags) {
    const files = SCRIPTS[kind](body);
    return runNode(projectWith(packages, files), ...flags, ...Object.keys(files));
  }

  test("a Long is of the class that proto-loader uses, or of the one that is given", async () => {
    const body = `${VISITS}; const Long = await load("long");
      const result = [visits() instanceof require("long"), visits({ longs: Long }) instanceof Long, String(visits())]`;
    expect(await runScript(["test/node_modules/long"], body)).toEqual([true, true, "7"]);
  });

  test("without long, only Long objects fail, and at once", async () => {
    const body = `${VISITS}; const result = [visits({ longs: String }), visits({ longs: Number })];
      result.push(Object.keys(loader.loadSync("google/protobuf/empty.proto")));
      await loader.load("greeter.proto").catch((error) => result.push(error.message))`;
    // A package manager's own NODE_PATH would lead to the repository's copy.
    const result = await runScript([], body, "--no-global-search-paths");
    expect(result).toEqual(["7", 7, ["google.protobuf.Empty"], expect.stringContaining('needs the package "long"')]);
  });

  test.each([
    ["--disallow-code-generation-from-strings", "wasm", false],
    ["--jitless", "js", true],
  ])("under %s it works on the %s engine", async (flag, name, specialized) => {
    const body = `const { serialize, deserialize } = loader.loadSync("greeter.proto", { longs: String, defaults: true })["hello.Reply"];
      const M = require("wiretable").parse("message M {}").message("M");
      for (let call = 0; call < 256; call++) M.encode({});
      const result = [M.engine, deserialize(serialize({ visits: -5 }))]`;
    expect(await runScript([], body, flag)).toMatchObject([
      { name, specialized },
      { text: "", visits: "-5" },
    ]);
  });
});

const tsc = (cwd, ...args) =>
  run(join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--target", "es2022", "--module", "nodenext", ...args], {
    cwd,
  });

const TYPED = `import { loadSync, type MessageTypeDefinition, type Options } from "wiretable/grpc";
  const options: Options = { longs: String, enums: String, bytes: Array, includeDirs: ["."] };
  const { serialize, deserialize } = loadSync("greeter.proto", options)["hello.Reply"] as MessageTypeDefinition;
  export const reply: object = deserialize(serialize({}));
  // @ts-expect-error: a constructor is meant, not its name
  loadSync("greeter.proto", { longs: "String" });`;

/** The unchanged rest of the program whose first lines the manual shows. */
const CALL = `const Greeter = hello.Greeter as grpc.ServiceClientConstructor;

  const server = new grpc.Server();
  const sayHello: grpc.UntypedHandleCall = (call: any, respond: any) => respond(null, { text: \`Hi, \${call.request.user_name}\` });
  server.addService(Greeter.service, { sayHello });
  server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
    if (error) throw error;
    const client = new Greeter(\`127.0.0.1:\${port}\`, grpc.credentials.createInsecure());
    client.sayHello({ user_name: "Ada" }, (error: Error | null, reply: object) => {
      console.log(error ?? reply); // { text: 'Hi, Ada', visits: '0' }
      server.forceShutdown();
    });
  });`;

test("the manual's example compiles under --strict with grpc-js, and runs", async () => {
  const files = {
    "example.mts": blocksOf("docs/grpc.md", "ts")[0] + CALL,
    "typed.cts": `${TYPED} export const bytes: Buffer = serialize({});`,
  };
  const cwd = projectWith(["test/node_modules/@grpc", "node_modules/@types"], files);
  expect(await tsc(cwd, "--skipLibCheck", ...Object.keys(files))).toBe("");
  const env = { ...process.env, no_grpc_proxy: "127.0.0.1" };
  expect(await run(process.execPath, ["example.mjs"], { cwd, env })).toBe("{ text: 'Hi, Ada', visits: '0' }\n");
});

test("a definition fits the types of proto-loader and @grpc/reflection, and there is a default export", async () => {
  const text = `import loader from "wiretable/grpc";
    import type { PackageDefinition } from "@grpc/proto-loader";
    import { ReflectionService } from "@grpc/reflection";
    const definition: PackageDefinition = loader.loadSync("greeter.proto", { longs: String });
    new ReflectionService(definition);
    console.log(Object.keys(definition).length);`;
  const cwd = projectWith(["test/node_modules/@grpc", "node_modules/@types"], { "a.mts": text, "b.cts": text });
  expect(await tsc(cwd, "--skipLibCheck", "a.mts", "b.cts")).toBe("");
  expect([await runNode(cwd, "a.mjs"), await runNode(cwd, "b.cjs")]).toEqual([3, 3]);
});

test("the declarations compile without the types of Node or the DOM", async () => {
  const cwd = folderWith({ files: { "typed.mts": TYPED } });
  expect(await tsc(cwd, "--noEmit", "--lib", "es2022", "--skipDefaultLibCheck", "typed.mts")).toBe("");
});
