/** Imports go one way: between packages, and between the rooms of the runtime. */
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** What each package may import from, besides itself. */
const PACKAGES = {
  runtime: [],
  formats: ["runtime"],
  connect: ["runtime", "formats"],
  parser: ["runtime", "formats"],
  codegen: ["runtime", "formats", "parser"],
  grpc: ["runtime", "formats", "parser"],
  "protobuf-es": ["runtime"],
  accelerate: [],
  adaptors: ["runtime", "parser", "codegen"],
  cli: ["runtime", "formats", "parser", "codegen", "adaptors"],
  wiretable: ["runtime", "formats", "connect", "parser", "grpc", "protobuf-es", "accelerate", "adaptors", "cli"],
};

/** Where the modules of Node may be imported. */
const FOR_NODE = [
  "runtime/src/host/",
  "parser/src/load.ts",
  "parser/src/disk/",
  "grpc/",
  "accelerate/",
  "adaptors/",
  "cli/",
  "wiretable/",
];

/** These import nothing else of the project, and any room may import them. */
const LEAVES = ["errors.ts", "host/"];

/** Each may import those before it. `""` holds the files at the top of the runtime. */
// biome-ignore format: a list of names reads best in few lines
const ROOMS = [
  "abi/", "wire/", "descriptor/", "message/", "table/",
  "engine/shared/", "engine/js/", "engine/wasm/", "engine/one-pass/", "engine/compact/", "engine/generator/",
  "engine/specialize/", "codec/", "", "service/", "generated/", "index.ts",
];

const RUNTIME = "packages/runtime/src/";

/** The one file of `host/` that is no leaf. Only the codec imports it, as `#host/specializer`. */
const WITH_EVAL = `${RUNTIME}host/with-eval.ts`;

/** The host's file, which import conditions choose, and the build's outputs. They count as part of `host/`. */
const HOST_SPECIFIERS = [
  "#host",
  "#host/kernel",
  "#host/transcoder",
  "@wiretable/kernel",
  "@wiretable/transcoder",
  "@wiretable/fingerprint",
  "@wiretable/steps",
  "@wiretable/accessors",
  "@wiretable/json-accessors",
];

const read = (path) => readFileSync(ROOT + path, "utf8");

const sourcesIn = (directory) =>
  readdirSync(ROOT + directory, { recursive: true })
    .map((name) => `${directory}/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts"));

const SOURCES = readdirSync(`${ROOT}packages`).flatMap((name) => sourcesIn(`packages/${name}/src`));

/** The files that other packages may import, by specifier, as each package.json states them. */
const EXPORTS = new Map(
  readdirSync(`${ROOT}packages`).flatMap((name) =>
    Object.entries(JSON.parse(read(`packages/${name}/package.json`)).exports ?? {}).map(([subpath, file]) => [
      posix.join(`@wiretable/${name}`, subpath),
      posix.join("packages", name, file),
    ]),
  ),
);

/** The path from the root of what `specifier` names, or undefined if that is outside the project. */
function resolve(from, specifier) {
  if (specifier.startsWith(".")) return `${posix.join(posix.dirname(from), specifier)}.ts`;
  if (specifier === "#host/specializer") return WITH_EVAL;
  if (HOST_SPECIFIERS.includes(specifier)) return `${RUNTIME}host/${specifier}`;
  const [, name, rest] = specifier.match(/^@wiretable\/([\w-]+)(?:\/(.+))?/) ?? [];
  return EXPORTS.get(specifier) ?? (name && `packages/${name}/src/${rest}.ts`);
}

const edge = (from, specifier) => ({ from, specifier, to: resolve(from, specifier) });

const importsOf = (from) => ts.preProcessFile(read(from)).importedFiles.map(({ fileName }) => edge(from, fileName));

const packageOf = (path) => path.split("/")[1];

function roomOf(path) {
  if (path === WITH_EVAL) return "engine/specialize/";
  const inner = path.slice(RUNTIME.length);
  return [...LEAVES, ...ROOMS].find((room) => room && inner.startsWith(room)) ?? (inner.includes("/") ? undefined : "");
}

const importsOnlyTypes = (from, specifier) =>
  [...read(from).matchAll(/^import (type )?[^;]*?"(.+)";$/gm)].every(
    ([, type, source]) => type || source !== specifier,
  );

/** Why an import is not allowed, or undefined if it is. */
function objectionTo({ from, specifier, to }) {
  const home = packageOf(from);
  if (!Object.hasOwn(PACKAGES, home)) return "its package has no place in the order";
  if (!to) {
    if (home === "grpc" && specifier === "#long") return undefined;
    if (home === "protobuf-es" && importsOnlyTypes(from, specifier)) return undefined;
    if (!specifier.startsWith("node:")) return "there are no run-time dependencies";
    return FOR_NODE.some((place) => from.startsWith(`packages/${place}`)) ? undefined : "this must run without Node";
  }
  if (HOST_SPECIFIERS.includes(specifier)) return undefined;
  if (packageOf(to) !== home) {
    if (!EXPORTS.has(specifier)) return "only what another package exports may be imported";
    return PACKAGES[home].includes(packageOf(to)) ? undefined : "that package comes later";
  }
  if (specifier.startsWith(`@wiretable/${home}`)) return "inside a package, imports are relative";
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

test.each([
  ["packages/runtime/src/schema.ts", "@wiretable/parser"],
  ["packages/formats/src/json.ts", "@wiretable/parser"],
  ["packages/formats/src/json.ts", "../../runtime/src/errors"],
  ["packages/formats/src/json.ts", "@wiretable/runtime/errors"],
  ["packages/formats/src/json.ts", "node:fs"],
  ["packages/parser/src/parser.ts", "protobufjs"],
  ["packages/runtime/src/errors.ts", "./abi/op"],
  ["packages/runtime/src/host/server.ts", "../errors"],
  ["packages/runtime/src/wire/reader.ts", "../descriptor/model"],
  ["packages/runtime/src/table/lower.ts", "../schema"],
  ["packages/runtime/src/engine/js/decode.ts", "../wasm/memory"],
  ["packages/runtime/src/annex/file.ts", "../errors"],
])("the rules would object if %s imported %s", (from, specifier) => {
  expect(objectionTo(edge(from, specifier))).toBeTypeOf("string");
});

/** The files that `start` imports, directly or not. Imports of types count. */
function reachedFrom(start, graph) {
  const reached = new Set(graph.get(start));
  for (const path of reached) for (const to of graph.get(path) ?? []) reached.add(to);
  return reached;
}

test("no file imports itself, however indirectly", () => {
  const files = [...SOURCES, ...sourcesIn("assembly")];
  const graph = new Map(files.map((path) => [path, importsOf(path).map(({ to }) => to)]));
  expect(files.filter((path) => reachedFrom(path, graph).has(path))).toEqual([]);
});

test("each package exports only what another imports", () => {
  const namesIn = (text, pattern) =>
    [...text.matchAll(pattern)].flatMap(([, list]) => list.match(/\w+/g)).filter((name) => name !== "type");
  for (const [specifier, file] of [...EXPORTS].filter(([, path]) => path.endsWith("/index.ts"))) {
    const imported = namesIn(SOURCES.map(read).join(""), new RegExp(`\\{([^{}]*)\\} from "${specifier}"`, "g"));
    const exported = namesIn(read(file), /\{([^{}]*)\} from/g);
    expect(exported.length).toBeGreaterThan(0);
    expect(exported.filter((it) => !imported.includes(it))).toEqual([]);
  }
});

test("engines read tables and outlines, never descriptors", () => {
  const { options } = ts.getParsedCommandLineOfConfigFile(`${ROOT}tsconfig.json`, {}, ts.sys);
  const engines = SOURCES.filter((path) => path.startsWith(`${RUNTIME}engine/`));
  const linked = `${RUNTIME}run-time.ts`;
  const program = ts.createProgram(
    [...engines, linked].map((path) => ROOT + path),
    { ...options, types: [] },
  );
  const checker = program.getTypeChecker();
  // By its type, so that it does not matter what a descriptor is called or how it is reached.
  const isDescriptor = (node) =>
    ts.isIdentifier(node) &&
    /Descriptor$/.test(checker.getTypeAtLocation(node).getNonNullableType().symbol?.name ?? "");
  const holdsDescriptor = (node) => isDescriptor(node) || ts.forEachChild(node, holdsDescriptor);
  const usesDescriptor = (path) => !!holdsDescriptor(program.getSourceFile(ROOT + path));
  expect(usesDescriptor(linked)).toBe(true);
  expect(engines.length).toBeGreaterThan(0);
  expect(engines.filter(usesDescriptor)).toEqual([]);
});

test("the kernel imports nothing but itself and the layouts that it shares with the runtime", () => {
  const isShared = ({ to }) => to?.startsWith("assembly/") || to?.startsWith(`${RUNTIME}abi/`);
  const imports = sourcesIn("assembly").flatMap(importsOf);
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((it) => !isShared(it))).toEqual([]);
});
