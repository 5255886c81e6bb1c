/**
 * The checks of the build tools that are too heavy for the tests: Next.js with webpack and with Turbopack, Rspack, buf, and
 * protoc on google-proto-files. Build first. Arguments choose among the checks; `--in DIR` keeps what is installed.
 */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findHost } from "../test/hosts/find.js";
import { chromium } from "../test/node_modules/playwright-core/index.mjs";
import { PROTOS, reportOf, reportSource, writeFiles } from "../test/package/proto-app.js";
import { GOOGLE_DIR, GOOGLE_FILES } from "../test/schema/google-files.js";
import { PROTOC_INCLUDE, protoc } from "../test/support/protoc.js";

const PACKAGES = ["next@16.5.3", "react@19", "react-dom@19", "@rspack/core@2.3.7", "@bufbuild/buf@1.76.0"];
const ROOT = fileURLToPath(new URL("..", import.meta.url));

const { values, positionals } = parseArgs({ options: { in: { type: "string" } }, allowPositionals: true });
const cwd = values.in ?? mkdtempSync(join(tmpdir(), "wiretable-tools-"));
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
const bin = (name) => join(cwd, "node_modules/.bin", name);
const run = (command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const printedBy = (script) => JSON.parse(run(process.execPath, "--disallow-code-generation-from-strings", script));
const printing = (from) => `import { report } from "${from}"; console.log(report);`;

function install() {
  writeFiles(cwd, { ...PROTOS, "report.js": reportSource(), "package.json": '{ "private": true, "type": "module" }' });
  run("npm", "install", "--no-audit", "--no-fund", "--ignore-scripts", ...PACKAGES);
  const { files, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const copy = writeFiles(join(cwd, ".copy"), { "package.json": JSON.stringify({ ...manifest, files, scripts: {} }) });
  rmSync(join(copy, "dist"), { recursive: true, force: true });
  cpSync(join(ROOT, "dist"), join(copy, "dist"), { recursive: true });
  run("npm", "install", "--no-audit", "--no-fund", `./${run("npm", "pack", copy).trim()}`);
}

const ROUTE = `import { report } from "../../report.js";
  export const dynamic = "force-dynamic";
  export const GET = () => new Response(report);`;

const NEXT_APP = {
  ...PROTOS,
  "report.js": reportSource(),
  // With `"type": "module"`, Next.js cannot build any edge route with webpack.
  "package.json": "{}",
  "next.config.mjs": `const loader = { loader: "wiretable/loader", options: { int64: "string" } };
    export default {
      experimental: { cpus: 1 },
      turbopack: { rules: { "*.proto": { loaders: [loader], as: "*.js" } } },
      webpack(config) {
        config.module.rules.push({ test: /\\.proto$/, ...loader });
        return config;
      },
    };`,
  "app/layout.js": "export default ({ children }) => <html><body>{children}</body></html>;",
  "app/page.js": `"use client";
    import { useEffect, useState } from "react";
    import { report } from "../report.js";
    export default function Page() {
      const [text, setText] = useState();
      useEffect(() => setText(report), []);
      return text && <output>{text}</output>;
    }`,
  "app/server/route.js": ROUTE,
  "app/edge/route.js": `${ROUTE} export const runtime = "edge";`,
};

/** Waits until Next.js says that it is ready. */
async function originOf(server) {
  let printed = "";
  for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += text;
    if (printed.includes("Ready")) return /http:\/\/127\.0\.0\.1:\d+/.exec(printed)[0];
  }
  throw new Error(`next start ended:\n${printed}`);
}

async function next(bundler) {
  const app = writeFiles(join(cwd, "next-app"), NEXT_APP);
  rmSync(join(app, ".next"), { recursive: true, force: true });
  run(bin("next"), "build", app, bundler);
  const server = spawn(bin("next"), ["start", app, "-H", "127.0.0.1", "-p", "0"], { cwd, env });
  const browser = await chromium.launch({
    executablePath: findHost("chromium"),
    args: ["--disable-background-networking"],
  });
  try {
    const origin = await originOf(server);
    const page = await browser.newPage();
    await page.goto(origin);
    const reports = { client: JSON.parse(await page.textContent("output")) };
    for (const route of ["server", "edge"]) reports[route] = await (await fetch(`${origin}/${route}`)).json();
    assert.deepEqual(reports, { client: reportOf("js"), server: reportOf("js"), edge: reportOf("js") });
  } finally {
    await browser.close();
    server.kill();
  }
}

const CHECKS = {
  "next-turbopack": () => next("--turbopack"),
  "next-webpack": () => next("--webpack"),

  rspack() {
    writeFiles(cwd, {
      "main.js": printing("./report.js"),
      "rspack.js": `import { rspack } from "@rspack/core";
        const rules = [{ test: /\\.proto$/, loader: "wiretable/loader", options: { int64: "string" } }];
        rspack({ entry: "./main.js", output: { filename: "main.cjs" }, module: { rules } }, (error, stats) => {
          if (error || stats.hasErrors()) throw error ?? new Error(stats.toString());
        });`,
    });
    run(process.execPath, "rspack.js");
    assert.deepEqual(printedBy("dist/main.cjs"), reportOf("js"));
  },

  buf() {
    const plugin = { local: bin("protoc-gen-wiretable"), out: "gen", opt: ["int64=string"], strategy: "all" };
    writeFiles(cwd, {
      "buf.gen.yaml": JSON.stringify({ version: "v2", inputs: [{ directory: "protos" }], plugins: [plugin] }),
      "buf-report.js": `${reportSource("./gen/order_pb.js")} console.log(report);`,
    });
    run(bin("buf"), "generate");
    assert.deepEqual(printedBy("buf-report.js"), reportOf("js"));
    assert.match(readFileSync(join(cwd, "gen/common/money_pb.d.ts"), "utf8"), /An amount\./);
  },

  /** Every third folder of Google's APIs, with all that they import: generated, type-checked, and each type and method used. */
  google() {
    const folderOf = (file) => file.slice(0, file.lastIndexOf("/"));
    const folders = [...new Set(GOOGLE_FILES.map(folderOf))].filter(
      (name, at) => at % 3 === 0 && name.startsWith("google/"),
    );
    const wanted = new Set(
      GOOGLE_FILES.filter((file) => folders.includes(folderOf(file)) && !file.startsWith("google/protobuf/")),
    );
    for (const file of wanted) {
      for (const [, name] of readFileSync(join(GOOGLE_DIR, file), "utf8").matchAll(/^import (?:public )?"(.*)";/gm)) {
        if (!name.startsWith("google/protobuf/")) wanted.add(name);
      }
    }
    const out = join(cwd, "google-gen");
    rmSync(out, { recursive: true, force: true });
    mkdirSync(out);
    protoc([
      `--plugin=${bin("protoc-gen-wiretable")}`,
      `--wiretable_out=${out}`,
      `-I${PROTOC_INCLUDE}`,
      `-I${GOOGLE_DIR}`,
      ...wanted,
    ]);
    const modules = readdirSync(out, { recursive: true }).filter((name) => name.endsWith(".js"));
    const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", types: [] };
    writeFiles(out, {
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      "use.js": `const counts = { types: 0, methods: 0 };
        for (const path of ${JSON.stringify(modules)}) {
          const module = await import("./" + path);
          const values = Object.entries(module).flatMap(([name, it]) => (name[0] === "$" ? [] : [it]));
          for (const type of values.filter((value) => value.engine)) {
            if (!type.engine.specialized) throw new Error(path);
            if (!type.verify({}).length) type.decode(type.encode({}));
            counts.types++;
          }
          for (const method of values.filter((value) => !value.engine).flatMap(Object.values).filter((it) => it.path)) {
            const [, service, name] = method.path.split("/");
            const { input, output } = module.$schema.service(service).methods.find((it) => it.name === name);
            if (input.fullName !== method.requestType.typeName || output.fullName !== method.responseType.typeName) {
              throw new Error(method.path);
            }
            counts.methods++;
          }
        }
        console.log(JSON.stringify(counts));`,
    });
    run(process.execPath, "--max-old-space-size=4096", join(ROOT, "node_modules/typescript/bin/tsc"), "-p", out);
    const { types, methods } = printedBy(join(out, "use.js"));
    console.log(`${modules.length} modules, ${types} message types, ${methods} methods`);
  },
};

install();
for (const name of positionals.length ? positionals : Object.keys(CHECKS)) {
  try {
    await CHECKS[name]();
    console.log(`${name}: passed`);
  } catch (error) {
    console.log(`${name}: failed\n${error.stdout ?? ""}${error.message}`);
    process.exitCode = 1;
  }
}
if (!values.in) rmSync(cwd, { recursive: true });
