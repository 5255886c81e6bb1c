/** Runs the manual's examples against the packed package. Those that need an RPC library or tsc are with its other tests. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as vite from "vite";
import { describe, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { blocksOf, PAGES, SHOP, squeeze, textOf } from "../support/manual.js";
import { PROTOC, PROTOC_INCLUDE } from "../support/protoc.js";
import { folderWith, linkPackages, run, shell } from "./project.js";

const shopWith = (files) => folderWith({ files: { ...SHOP, ...files } });
const node = async (cwd, ...args) => squeeze(await run(process.execPath, args, { cwd }));

/** What the comments after an example's `console.log`s say. */
const promisedBy = (code) =>
  squeeze(Array.from(code.matchAll(/console\.log\(.*\);\s+\/\/ (.*)/g), ([, text]) => text).join(""));

/** The set-up lines of docs/hosts.md are for other hosts, and test/hosts runs them there. */
const EXAMPLES = PAGES.filter((page) => page !== "docs/hosts.md").flatMap((page) =>
  blocksOf(page, "js").map((code, index) => ({ name: `${page}, example ${index + 1}`, code })),
);

test("the docs have examples", () => {
  expect(EXAMPLES.length).toBeGreaterThan(5);
});

test.each(EXAMPLES)("$name runs, and prints what its comments say", async ({ code }) => {
  expect(await node(shopWith({ "example.mjs": code }), "example.mjs")).toBe(promisedBy(code));
});

/** Serves what `answer` returns for a path, or 404, until the test ends. Returns the origin. */
async function serve(answer) {
  const server = createServer(({ url }, response) => {
    const body = answer(url);
    response.writeHead(body ? 200 : 404).end(body);
  });
  onTestFinished(() => server.close().closeAllConnections());
  await promisify(server.listen).call(server, 0, "127.0.0.1");
  return `http://127.0.0.1:${server.address().port}`;
}

test("the recipe that fetches a schema follows its imports", async () => {
  const files = { "/a.proto": 'import "b.proto";', "/b.proto": "message B {}" };
  const origin = await serve((path) => files[path]);
  const main = `import { fetchSchema } from "./recipe.js";
    console.log((await fetchSchema("${origin}", "a.proto")).files.map(({ name }) => name));
    await fetchSchema("${origin}", "c.proto").catch(({ name }) => console.log(name));`;
  const cwd = shopWith({ "recipe.js": blocksOf("docs/schemas.md", "js")[0], "main.js": main });
  expect(await node(cwd, "main.js")).toBe('["b.proto","a.proto"]SchemaError');
});

test("the Kafka consumer shares a request, follows references, and tries again after a failure", async () => {
  const files = {
    "order.proto": 'syntax = "proto3"; import "money.proto"; message Order { Money total = 1; }',
    "money.proto": 'syntax = "proto3"; message Money { int32 cents = 1; }',
  };
  const [ID, MONEY] = ["/schemas/ids/7", "/subjects/money/versions/1"];
  const registry = {
    [ID]: { schema: files["order.proto"], references: [{ name: "money.proto", subject: "money", version: 1 }] },
    [MONEY]: { schema: files["money.proto"] },
  };
  const requests = [];
  const origin = await serve((path) => (requests.push(path) > 1 ? JSON.stringify(registry[path]) : undefined));
  const main = `import { parse } from "wiretable";
    import { encodeConfluent } from "wiretable/confluent";
    import { createDecoder } from "./recipe.js";
    const record = encodeConfluent(parse(${JSON.stringify(files)}).message("Order"), 7, { total: { cents: 250 } });
    const decode = createDecoder("${origin}");
    await decode(record).catch(({ message }) => console.log(message));
    console.log(await Promise.all([record, null, record].map(decode)));`;
  const cwd = shopWith({ "recipe.js": blocksOf("docs/kafka.md", "js")[0], "main.js": main });
  expect(await node(cwd, "main.js")).toBe(`${ID}:404[{total:{cents:250}},null,{total:{cents:250}}]`);
  expect(requests).toEqual([ID, ID, MONEY]);
});

/** Builds main.js into dist/main.js, with the folder's vite.config.js. */
const buildWithVite = (root) =>
  vite.build({
    root,
    logLevel: "silent",
    build: { rolldownOptions: { input: join(root, "main.js"), output: { entryFileNames: "main.js" } } },
  });

describe("docs/compiled.md", () => {
  /** Each example names its file in its first line. */
  const files = Object.fromEntries(blocksOf("docs/compiled.md", "ts").map((code) => [/\w\S+/.exec(code)[0], code]));
  const [register, compile, generate] = blocksOf("docs/compiled.md", "sh");
  const printed = promisedBy(files["main.js"]);

  test("the Vite configuration builds the first example", async () => {
    const cwd = shopWith(files);
    await buildWithVite(cwd);
    expect(await node(cwd, "dist/main.js")).toBe(printed);
    expect(existsSync(join(cwd, "shop.d.proto.ts"))).toBe(true);
  });

  test("so does webpack, with the rule of the Next.js configuration", async () => {
    const cwd = shopWith(files);
    const { default: next } = await import(pathToFileURL(join(cwd, "next.config.js")));
    const config = { context: cwd, mode: "none", entry: "./main.js", output: { path: join(cwd, "dist") } };
    const stats = await promisify(webpack)(next.webpack({ ...config, module: { rules: [] } }));
    expect(stats.toJson().errors).toEqual([]);
    expect(await node(cwd, "dist/main.js")).toBe(printed);
  });

  test.each(["main.js", "warm.js", "schema.js", "limits.js"])("Node runs %s without a bundler", async (name) => {
    expect(squeeze(await shell(register.replace("main.js", name), shopWith(files)))).toBe(promisedBy(files[name]));
  });

  test("protoc writes a module with the given parameters", async () => {
    const cwd = shopWith({
      "main.js":
        'import { Order } from "./gen/shop_pb.js"; console.log(Order.decode(Uint8Array.of(8, 7)).id === "7", Object.keys(Order).sort());',
    });
    const script = `mkdir gen node_modules && ln -s ../../node_modules/.bin node_modules/.bin
      protoc() { "${PROTOC}" -I. -I"${PROTOC_INCLUDE}" "$@"; }
      ${generate}`;
    await shell(script, cwd);
    expect(await node(cwd, "main.js")).toBe('true["decode","encode","engine","typeName"]');
  });

  test("the command writes modules, and one of another release says to generate it again", async () => {
    const cwd = shopWith();
    await shell(compile, cwd);
    expect(existsSync(join(cwd, "gen/shop_pb.d.ts"))).toBe(true);
    await node(cwd, "shop.js");
    const path = join(cwd, "shop.js");
    writeFileSync(path, readFileSync(path, "utf8").replace(/(?<=moduleSettings\()\d+/, "0"));
    await expect(node(cwd, "shop.js")).rejects.toThrow(/SchemaError: .*generate it again/);
  });
});

describe("the README's table of cases", () => {
  const [table] = /^\| You have .*?\n\n/ms.exec(textOf("README.md"));
  const rows = table
    .trim()
    .split("\n")
    .slice(2)
    .map((row) => row.slice(2).split(" | "))
    .map(([name, cell]) => ({ name, lines: Array.from(cell.matchAll(/`(.+?)`/g), ([, line]) => line) }));

  const ROUND_TRIP = "console.log(Order.decode(Order.encode({ id: 7 })).id)";

  /** What a case's lines take for granted, and a use of what they make. */
  const SETTINGS = {
    "A typed gRPC server": {
      before: `import { Server } from "@grpc/grpc-js";
        const server = new Server(), handlers = { placeOrder() {}, watchOrders() {} };`,
      after: 'console.log(server.unregister("/shop.Orders/PlaceOrder"))',
      prints: "true",
    },
    "A browser app": {
      before: `const show = (order) => console.log(order.customer);
        globalThis.fetch = async (url, { headers, body }) => url === "/api/shop.Orders/PlaceOrder" && new Response(body, { headers });`,
      after: "",
      prints: "Ada",
    },
    "An edge worker": {
      after: `const init = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
        console.log(await (await fetch(new Request("http://shop.test/shop.Orders/PlaceOrder", init))).text())`,
      prints: '{"id":"7"}',
    },
    "Schemas known only at run time": {
      before: 'import { readFileSync } from "node:fs"; const bytes = readFileSync("shop.binpb");',
    },
    "A program on protobuf-es, Connect or proto-loader": {
      before: `import * as module from "node:module"; import * as theirs from "@bufbuild/protobuf";
        import { fromBinary } from "wiretable/protobuf-es";`,
      // A Node without the hooks runs the program as it is.
      after: 'console.log((theirs.fromBinary === fromBinary) === ("registerHooks" in module))',
      prints: "true",
    },
    "protobuf-es": {
      before: 'import { Int64ValueSchema as Id } from "@bufbuild/protobuf/wkt";',
      after: "console.log(fromBinary(Id, toBinary(Id, fromBinary(Id, Uint8Array.of(8, 7)))).value)",
    },
    "proto-loader": {
      after: 'console.log("shop.Orders" in protoLoader.loadSync("shop.proto", { longs: String }))',
      prints: "true",
    },
    "ts-proto": { prints: "7" },
  };

  test.each(rows)("$name", async ({ name, lines }) => {
    const { before = "", after = ROUND_TRIP, prints = "7n" } = SETTINGS[name] ?? {};
    const commands = lines.filter((line) => line.startsWith("npx "));
    const config = lines.filter((line) => /wiretable\/vite|plugins/.test(line));
    const start = lines.find((line) => line.startsWith("node "));
    const flags = start?.split(" ").slice(1, -1) ?? [];
    const code = lines.filter((line) => ![...commands, ...config, start].includes(line));
    const cwd = shopWith({ "main.js": [before, ...code, after].join("\n"), "vite.config.js": config.join("\n") });
    linkPackages(cwd, ["@grpc", "@bufbuild"]);
    await run(PROTOC, ["-I.", `-I${PROTOC_INCLUDE}`, "--include_imports", "-oshop.binpb", "shop.proto"], { cwd });
    await shell(commands.join("\n"), cwd);
    if (config.length > 0) await buildWithVite(cwd);
    expect(await node(cwd, ...flags, config.length > 0 ? "dist/main.js" : "main.js")).toBe(prints);
  });
});
