/** Imports go one way: between packages, and between the rooms of the runtime. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** What each package may import from, besides itself. */
const PACKAGES = {
  runtime: [],
  formats: ["runtime"],
  compiler: ["runtime", "formats"],
  grpc: ["runtime", "formats", "compiler"],
  codegen: ["runtime", "formats", "compiler"],
  cli: ["runtime", "formats", "compiler", "codegen"],
  wiretable: ["runtime", "formats", "compiler", "grpc", "cli"],
};

/** Where the modules of Node may be imported. */
const FOR_NODE = ["runtime/src/host/", "compiler/src/load.ts", "grpc/", "cli/", "wiretable/"];

/** These import nothing else of the project, and any room may import them. */
const LEAVES = ["errors.ts", "host/"];

/** Each may import those before it. The last holds the files at the top of the runtime. */
const ROOMS = ["abi/", "wire/", "descriptor/", "message/", "table/", "engine/js/", "engine/wasm/", ""];

/** The host's file, which import conditions choose, and the build's outputs. They count as part of `host/`. */
const HOST_SPECIFIERS = ["#host", "@wiretable/kernel", "@wiretable/fingerprint", "@wiretable/sites"];

const RUNTIME = "packages/runtime/src/";

const sourcesIn = (directory) =>
  readdirSync(ROOT + directory, { recursive: true })
    .map((name) => `${directory}/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts"));

const SOURCES = readdirSync(`${ROOT}packages`)
  .map((name) => `packages/${name}/src`)
  .filter((directory) => existsSync(ROOT + directory))
  .flatMap(sourcesIn);

/** The path from the root of what `specifier` names, or undefined if that is outside the project. */
function resolve(from, specifier) {
  if (specifier.startsWith(".")) return `${posix.join(posix.dirname(from), specifier)}.ts`;
  if (HOST_SPECIFIERS.includes(specifier)) return `${RUNTIME}host/${specifier}`;
  const [, name, rest = "index"] = specifier.match(/^@wiretable\/(\w+)(?:\/(.+))?$/) ?? [];
  return name && `packages/${name}/src/${rest}.ts`;
}

const edge = (from, specifier) => ({ from, specifier, to: resolve(from, specifier) });

const importsOf = (from) =>
  ts.preProcessFile(readFileSync(ROOT + from, "utf8")).importedFiles.map(({ fileName }) => edge(from, fileName));

const packageOf = (path) => path.split("/")[1];

function roomOf(path) {
  const inner = path.slice(RUNTIME.length);
  return [...LEAVES, ...ROOMS].find((room) => (room ? inner.startsWith(room) : !inner.includes("/")));
}

/** Why an import is not allowed, or undefined if it is. */
function objectionTo({ from, specifier, to }) {
  const home = packageOf(from);
  if (!Object.hasOwn(PACKAGES, home)) return "its package has no place in the order";
  if (!to) {
    if (home === "grpc" && specifier === "long") return undefined;
    if (!specifier.startsWith("node:")) return "there are no run-time dependencies";
    return FOR_NODE.some((place) => from.startsWith(`packages/${place}`)) ? undefined : "this must run without Node";
  }
  if (packageOf(to) !== home) {
    if (specifier.startsWith(".")) return "another package is imported by its name";
    return PACKAGES[home].includes(packageOf(to)) ? undefined : "that package comes later";
  }
  if (specifier.startsWith(`@wiretable/${home}/`)) return "inside a package, imports are relative";
  if (home !== "runtime") return undefined;

  const [source, target] = [roomOf(from), roomOf(to)];
  if (source === undefined || target === undefined) return "a room has no place in the order";
  if (source === target) return undefined;
  if (LEAVES.includes(source)) return `${source} imports nothing`;
  return ROOMS.indexOf(target) < ROOMS.indexOf(source) ? undefined : "that room comes later";
}

test("every import goes the right way", () => {
  const imports = SOURCES.flatMap(importsOf);
  expect(imports.length).toBeGreaterThan(50);
  const objections = imports.filter(objectionTo).map((it) => `${it.from} imports ${it.specifier}: ${objectionTo(it)}`);
  expect(objections).toEqual([]);
});

test("engines read tables, never descriptors", () => {
  const engines = SOURCES.filter((path) => path.startsWith(`${RUNTIME}engine/`));
  const usesDescriptor = (path) =>
    /\b(File|Message|Field|Oneof|Enum)Descriptor\b|\.descriptor\b/.test(readFileSync(ROOT + path, "utf8"));
  expect(engines.length).toBeGreaterThan(0);
  expect(engines.filter(usesDescriptor)).toEqual([]);
});

test("the kernel imports nothing but itself and the layouts that it shares with the runtime", () => {
  const isShared = ({ to }) => to?.startsWith("assembly/") || to?.startsWith(`${RUNTIME}abi/`);
  const imports = sourcesIn("assembly").flatMap(importsOf);
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((it) => !isShared(it))).toEqual([]);
});

test.each([
  ["packages/runtime/src/schema.ts", "@wiretable/compiler/parser"],
  ["packages/formats/src/json.ts", "@wiretable/compiler/parser"],
  ["packages/formats/src/json.ts", "../../runtime/src/errors"],
  ["packages/formats/src/json.ts", "node:fs"],
  ["packages/compiler/src/parser.ts", "protobufjs"],
  ["packages/compiler/src/parser.ts", "@wiretable/codegen"],
  ["packages/codegen/src/index.ts", "node:fs"],
  ["packages/runtime/src/errors.ts", "./abi/op"],
  ["packages/runtime/src/host/server.ts", "../errors"],
  ["packages/runtime/src/wire/reader.ts", "../descriptor/model"],
  ["packages/runtime/src/table/lower.ts", "../schema"],
  ["packages/runtime/src/engine/js/decode.ts", "../wasm/memory"],
  ["packages/runtime/src/annex/file.ts", "../errors"],
])("the rules would object if %s imported %s", (from, specifier) => {
  expect(objectionTo(edge(from, specifier))).toBeTypeOf("string");
});
