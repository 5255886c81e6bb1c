/** `wiretable compile` as users run it, with the modules that it writes running on dist/. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { parse } from "wiretable";
import { cli, runCli } from "../cli/run.js";
import { protocDescriptorSet, withFiles } from "../support/protoc.js";
import { errorsIn, STRICTEST } from "../types/tsc.js";

const SHOP = `syntax = "proto3";
  package shop;
  // What was bought.
  message Order {
    message Line { string sku = 1; }
    int64 order_id = 1;
    repeated Line lines = 2;
    State state = 3;
    bytes seal = 4;
  }
  enum State { OPEN = 0; PAID = 1; }`;

/** Gives `use` a project that holds `files` and has wiretable installed. */
function inProject(files, use) {
  return withFiles({ "package.json": '{ "type": "module" }', "shop.proto": SHOP, ...files }, (cwd) => {
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(fileURLToPath(new URL("../..", import.meta.url)), join(cwd, "node_modules/wiretable"), "junction");
    return use({
      cwd,
      compile: (...args) => cli(["compile", ...args], { cwd }),
      read: (name) => readFileSync(join(cwd, name), "utf8"),
      /** Runs `script`, which has the exports of `file` as `m`, where eval is refused. Gives the JSON of its value. */
      run(file, script) {
        writeFileSync(join(cwd, "main.js"), `import * as m from "./${file}"; console.log(JSON.stringify(${script}));`);
        return JSON.parse(
          execFileSync(process.execPath, ["--disallow-code-generation-from-strings", "main.js"], { cwd }),
        );
      },
    });
  });
}

test.each([
  ["shop.js", "shop.d.ts"],
  ["shop.mjs", "shop.d.mts"],
  ["shop.cjs", "shop.d.cts"],
])("%s has its declarations in %s, and is specialized with no eval", (name, declarations) => {
  inProject({}, ({ cwd, compile, run }) => {
    compile("--proto", "shop.proto", "--out", `gen/${name}`);
    expect(readdirSync(join(cwd, "gen")).sort()).toEqual([name, declarations].sort());
    const script = '[m.Order.engine, [...m.Order.encode({ lines: [m.Order_Line.create({ sku: "a" })] })], m.State]';
    expect(run(`gen/${name}`, script)).toEqual([
      { name: "js", specialized: true, reason: expect.stringContaining("module") },
      [18, 3, 10, 1, 97],
      { OPEN: 0, PAID: 1 },
    ]);
  });
});

test("the flags are the options of the types", () => {
  inProject({}, ({ compile, run }) => {
    const flags = "--int64 string --enums name --keep-case --bytes view --strings copy --unknown-fields drop";
    compile("--proto", "shop.proto", "-o", "shop.js", ...flags.split(" "));
    const script = `((bytes, order = m.Order.decode(bytes)) => [
      order.order_id, order.state, order.seal.buffer === bytes.buffer, m.Order.byteLength(order), m.Order.engine.specialized,
    ])(Uint8Array.of(8, 7, 24, 1, 34, 1, 0, 80, 1))`;
    expect(run("shop.js", script)).toEqual(["7", "PAID", true, 7, true]);
  });
});

test("the flags for well-known types, bytes, keys, maps and buffers are the options of the types", () => {
  const more = `syntax = "proto3"; import "google/protobuf/struct.proto"; import "google/protobuf/timestamp.proto";
    message M { google.protobuf.Struct s = 1; google.protobuf.Timestamp t = 2; bytes b = 3; map<string, int32> m = 4; }`;
  inProject({ "more.proto": more }, ({ compile, run }) => {
    const flags =
      "--well-known native --timestamps date --bytes base64 --unknown-keys error --deterministic --buffers pooled";
    compile("more.proto", "-o", "more.js", ...flags.split(" "));
    const script = `((bytes) => [
      m.M.decode(bytes), Object.keys(m.M.decode(bytes).m), bytes.buffer.byteLength > bytes.length, m.M.engine.specialized,
      (() => { try { m.M.encode({ x: 1 }); } catch (error) { return error.code; } })(),
    ])(m.M.encode({ s: { a: [null] }, t: new Date(5), b: "AQI=", m: { b: 1, a: 2 } }))`;
    const decoded = { s: { a: [null] }, t: "1970-01-01T00:00:00.005Z", b: "AQI=", m: { a: 2, b: 1 } };
    expect(run("more.js", script)).toEqual([decoded, ["a", "b"], true, true, "unknown-field"]);
  });
});

const TREE = {
  "protos/shop/order.proto": `syntax = "proto3"; import "money.proto"; import "google/protobuf/timestamp.proto";
    import "google/protobuf/empty.proto"; message Order { Money total = 1; google.protobuf.Timestamp at = 2; }`,
  "protos/money.proto": 'syntax = "proto3"; message Money { int32 cents = 1; }',
};

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.includes("."))
    .sort();

test.each([
  { flags: [], engine: { name: "js", specialized: true } },
  { flags: ["--engine", "wasm"], engine: { name: "wasm", specialized: true } },
  { flags: ["--lean"], engine: { name: "js", specialized: true } },
])("--out-dir with $flags writes a module for each file that is needed", ({ flags, engine }) => {
  inProject(TREE, ({ cwd, compile, run }) => {
    compile("-I", "protos", "shop/order.proto", "--out-dir", "gen", ...flags);
    const stems = ["google/protobuf/timestamp", "money", "shop/order"];
    expect(filesIn(join(cwd, "gen"))).toEqual(stems.flatMap((stem) => [`${stem}_pb.d.ts`, `${stem}_pb.js`]));
    const script = "[m.Order.engine, [...m.Order.encode({ total: { cents: 5 }, at: new Date(1000) })]]";
    expect(run("gen/shop/order_pb.js", script)).toMatchObject([engine, [10, 2, 8, 5, 18, 2, 8, 1]]);
  });
});

test("--descriptor-set - reads standard input", () => {
  inProject(TREE, ({ cwd, compile, read }) => {
    const input = protocDescriptorSet({ includeDir: join(cwd, "protos"), entry: "shop/order.proto" });
    cli(["compile", "--descriptor-set", "-", "--out-dir", "piped"], { cwd, input });
    compile("-I", "protos", "shop/order.proto", "--out-dir", "gen");
    expect(read("piped/shop/order_pb.js")).toBe(read("gen/shop/order_pb.js"));
  });
});

test.each(["esm", "cjs"])("with --module %s, Node imports files whose names would mean something in a URL", (kind) => {
  const files = {
    "main.proto": 'import "c#/a?%41.proto"; message Main { optional Odd odd = 1; }',
    "c#/a?%41.proto": "message Odd { optional int32 n = 1; }",
  };
  inProject(files, ({ compile, run }) => {
    compile("main.proto", "--out-dir", "gen", "--module", kind);
    const js = kind === "cjs" ? "cjs" : "js";
    expect(run(`gen/main_pb.${js}`, "[...m.Main.encode({ odd: { n: 1 } })]")).toEqual([10, 2, 8, 1]);
    expect(run(`gen/c_/a__41_pb.${js}`, "m.Odd.typeName")).toBe("Odd");
  });
});

test("--out-dir warns of an extension that another file's message will not decode, and not of a custom option", () => {
  const files = {
    "base.proto": "message Base { extensions 1 to 9; } extend Base { optional int32 own = 1; }",
    "more.proto": `import "base.proto"; import "google/protobuf/descriptor.proto";
      extend Base { optional int32 note = 2; } extend google.protobuf.FileOptions { optional int32 level = 5000; }`,
  };
  inProject(files, ({ cwd, run }) => {
    const { status, stderr } = runCli(["compile", "more.proto", "--out-dir", "gen"], { cwd });
    expect(status).toBe(0);
    expect(stderr).toMatch(/^wiretable: warning: more\.proto: note extends Base .*JSON.*\$schema.*--out\n$/);
    expect(run("gen/more_pb.js", 'm.$schema.message("Base").decode(Uint8Array.of(16, 5))')).toEqual({ "[note]": 5 });
    expect(runCli(["compile", "more.proto", "--out", "all.js"], { cwd }).stderr).toBe("");
  });
});

test("--out-dir writes nothing outside the folder, whatever a descriptor set calls its files", () => {
  inProject({}, ({ cwd }) => {
    const FileSet = parse('import "google/protobuf/descriptor.proto";').message("google.protobuf.FileDescriptorSet");
    const input = FileSet.encode({ file: [{ name: "../up.proto" }] });
    const { status, stderr } = runCli(["compile", "--descriptor-set", "-", "--out-dir", "gen"], { cwd, input });
    expect([status, stderr, existsSync(join(cwd, "up_pb.js"))]).toEqual([1, expect.stringContaining("outside"), false]);
  });
});

test.each([
  ["shop.proto", "--out is required, or --out-dir"],
  ["shop.proto --out a.js --out-dir gen", "--out cannot go with --out-dir"],
  ["shop.proto --out a.js --module cjs", "--module goes with --out-dir"],
  ["shop.proto --out-dir gen --module amd", "--module must be one of esm, cjs"],
  ["--descriptor-set - --out-dir gen --watch", "--watch needs"],
  ["--out-dir gen --watch", "--watch needs"],
])("compile %s is a usage error", (line, problem) => {
  inProject({}, ({ cwd }) => {
    expect(runCli(["compile", ...line.split(" ")], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(problem),
    });
  });
});

test.each(["shop.ts", "-", "shop"])("--out %s is a usage error", (out) => {
  inProject({}, ({ cwd }) => {
    const { status, stdout, stderr } = runCli(["compile", "--proto", "shop.proto", "--out", out], { cwd });
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain("--out must end in .js, .mjs or .cjs");
  });
});

test("a schema that is wrong leaves the old module as it was", () => {
  inProject({ "bad.proto": "message A { optional B b = 1; }", "shop.js": "old" }, ({ cwd, read }) => {
    const { status, stderr } = runCli(["compile", "--proto", "bad.proto", "--out", "shop.js"], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^wiretable: bad\.proto:1:22: unknown type "B".*\n$/)]);
    expect([read("shop.js"), existsSync(join(cwd, "shop.d.ts"))]).toEqual(["old", false]);
  });
});

test("the output is the same wherever the schema lies, however it was saved, and from protoc's descriptor set", () => {
  const outputOf = (files, argsIn) =>
    inProject(files, ({ cwd, compile, read }) => {
      compile(...argsIn(cwd), "--out", "shop.js");
      return [read("shop.js"), read("shop.d.ts")];
    });
  const fromSet = (cwd) => {
    const set = protocDescriptorSet({ includeDir: cwd, entry: "shop.proto" }, ["--include_source_info"]);
    writeFileSync(join(cwd, "shop.binpb"), set);
    return ["--descriptor-set", "shop.binpb"];
  };
  const usual = outputOf({}, () => ["--proto", "shop.proto"]);
  const saved = { "shop.proto": `\ufeff${SHOP.replaceAll("\n", "\r\n")}` };
  expect(outputOf(saved, (cwd) => ["--proto", join(cwd, "shop.proto")])).toEqual(usual);
  expect(outputOf({}, fromSet)).toEqual(usual);
});

test("the declarations check programs", () => {
  const declarations = inProject({}, ({ compile, read }) => {
    compile("--proto", "shop.proto", "--out", "shop.js");
    return read("shop.d.ts");
  });
  expect(declarations).toContain("/** What was bought. */\nexport declare const Order:");
  const program = `import { withOptions } from "@wiretable/runtime/generated/with-options";
    import { Order, type Order_Line, State } from "./shop";
    const order: Order = Order.decode(Order.encode({ orderId: 7, state: "PAID" }));
    export const lines: Order_Line[] = order.lines;
    export const isPaid: boolean = order.state === State.PAID;
    export const limited: bigint = withOptions(Order, { maxBytes: 9 }).decode(order.seal).orderId;
    export const asText: string = withOptions(Order, { int64: "string" }).decode(order.seal).orderId;
    // @ts-expect-error
    export const wrong: string = withOptions(Order, { maxBytes: 9 }).decode(order.seal).orderId;
    // @ts-expect-error
    Order.encode({ lines: [{ sku: 1 }] });
    // @ts-expect-error
    State.LOST;`;
  expect(errorsIn({ "shop.d.ts": declarations, "program.ts": program }, STRICTEST)).toEqual([]);
});

const NAMES = `Object Array Math BigInt Uint8Array Symbol Function undefined NaN default class globalThis __proto__
  constructor then __esModule ModuleMessage require exports module table helpers heap tape message_ Blank`.split(/\s+/);

const TEXT = `*/ </script><!-- \u2028\u2029 "'\`\${a}\\ \n//# sourceMappingURL=x é😀`;

test.each([
  ["odd.js", "auto"],
  ["odd.cjs", "auto"],
  ["odd.js", "wasm"],
])("in %s, with engine %s, the names and the text of a schema stay text", (name, engine) => {
  const literal = `"${[...Buffer.from(TEXT)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}"`;
  const messages = NAMES.map(
    (type) => `message ${type} {
      optional int64 __proto__ = 1; repeated float default = 2; optional .odd.${type} constructor = 3; optional bytes b = 4;
    }`,
  );
  const text = `syntax = "proto2"; package odd; import "google/protobuf/descriptor.proto";
    extend google.protobuf.FieldOptions { optional string note = 5000; }
    ${messages.join("\n")}
    // ${TEXT.replace("\n", "")}
    message Words {
      enum Kind { __proto__ = 0; default = 1; }
      optional string word = 1 [default = ${literal}, json_name = ${literal}, (note) = ${literal}];
    }`;
  const file = `<!-- \`\${a}\` '\u2028.proto`;
  inProject({ [file]: text }, ({ compile, read, run }) => {
    compile("--proto", file, "--keep-case", "--engine", engine, "--out", name);
    expect(read(name)).not.toMatch(/<\/script|<!--|sourceMappingURL=|`|[^\n -~]/);
    const declarations = read(name.replace(/\.(c?)js/, ".d.$1ts"));
    expect(errorsIn({ "odd.d.ts": declarations }, STRICTEST)).toEqual([]);

    const script = `((all) => ({
      types: Object.values(all).filter((type) => type.descriptor?.fields[0]?.name === "__proto__").map((type) => [
        type.descriptor.name, type.engine.specialized,
        [...type.encode(type.decode(Uint8Array.of(8, 1, 21, 0, 0, 128, 63, 26, 2, 8, 2, 34, 1, 0)))].join(),
      ]),
      outline: [all.Words.descriptor.fields[0]].flatMap((field) => [field.defaultValue, field.jsonName]),
      words: [all.$schema.message("odd.Words").descriptor.fields[0]].flatMap((field) => [field.defaultValue, field.jsonName, field.options["[odd.note]"], field.file.name]),
      kinds: Object.entries(all.Words_Kind),
    }))(${name.endsWith(".cjs") ? "m.default" : "m"})`;
    const { types, outline, words, kinds } = run(name, script);
    expect(types.sort()).toEqual(NAMES.map((type) => [type, true, "8,1,21,0,0,128,63,26,2,8,2,34,1,0"]).sort());
    expect(outline).toEqual([TEXT, TEXT]);
    expect(words).toEqual([TEXT, TEXT, TEXT, file]);
    expect(kinds).toEqual([
      ["__proto__", 0],
      ["default", 1],
    ]);
  });
});
