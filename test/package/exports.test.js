import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { describe, expect, test } from "vitest";
import { folderWith, PROJECT, ROOT, run, runNode, TARBALL } from "./project.js";

/** Whatever is added here must keep working in every later release. */
const EXPORTS = {
  wiretable: [
    "DecodeError",
    "EncodeError",
    "SchemaError",
    "fromDescriptorSet",
    "fromFileDescriptors",
    "parse",
    "parseAsync",
    "unknownFields",
    "useKernel",
    "whichOneof",
  ],
  "wiretable/node": ["load", "loadSync"],
  "wiretable/grpc": [
    "IdempotencyLevel",
    "default",
    "fromJSON",
    "fromSchema",
    "isAnyExtension",
    "load",
    "loadFileDescriptorSetFromBuffer",
    "loadFileDescriptorSetFromObject",
    "loadSync",
  ],
  "wiretable/protobuf-es": ["fromBinary", "toBinary"],
  "wiretable/json": ["fromJson", "fromJsonString", "toJson", "toJsonString"],
  "wiretable/message": ["applyMask", "clone", "diff", "enumName", "equals", "merge", "propertyOf"],
  "wiretable/text": ["fromText", "toText"],
  "wiretable/wkt": [
    "durationFromMillis",
    "durationToMillis",
    "packAny",
    "structFromJson",
    "structToJson",
    "timestampFromDate",
    "timestampToDate",
    "unpackAny",
  ],
  "wiretable/service": ["reflectionOf", "serviceDefinition"],
  "wiretable/connect": ["RpcError", "combineHandlers", "createClient", "createHandler", "jsonCodec"],
  "wiretable/specialize": ["enableSpecializer"],
  "wiretable/stream": [
    "decodeAllDelimited",
    "decodeDelimited",
    "decodeDelimitedBatches",
    "encodeAllDelimited",
    "encodeDelimited",
  ],
  "wiretable/compiled": ["bothCodes", "compiledFile", "compiledModule", "compiledService", "kernelCode", "withOptions"],
  "wiretable/protobufjs": ["fromProtobufJson"],
  "wiretable/confluent": ["confluentType", "encodeConfluent", "readConfluent"],
  "wiretable/transcode": ["binaryToJson", "binaryToJsonBytes", "jsonToBinary"],
  "wiretable/define": ["define", "field"],
  "wiretable/vite": ["default"],
  "wiretable/rollup": ["default"],
  "wiretable/esbuild": ["default"],
  "wiretable/loader": ["default"],
};

/** Only generated modules import the first two, and the next two are imported for their effect. */
const UNLISTED = [
  "wiretable/generated",
  "wiretable/lean",
  "wiretable/register",
  "wiretable/accelerate",
  "wiretable/kernel.wasm",
  "wiretable/kernel.wasm?module",
  "wiretable/package.json",
];

const INSTALLED = join(PROJECT, "node_modules/wiretable");
const manifest = JSON.parse(readFileSync(join(INSTALLED, "package.json"), "utf8"));

test("the entry points are those listed", () => {
  const entries = Object.keys(manifest.exports).map((path) => path.replace(".", "wiretable"));
  expect(entries.sort()).toEqual([...Object.keys(EXPORTS), ...UNLISTED].sort());
});

describe.each(["node", "browser"])("under the condition %s", (condition) => {
  test.each(["await import", "require"])("each entry point exports what is listed, by %s", async (load) => {
    const script = `import { createRequire } from "node:module";
      const require = createRequire(import.meta.url);
      const names = {};
      for (const entry of process.argv.slice(2)) names[entry] = Object.keys(${load}(entry)).sort();
      console.log(JSON.stringify(names));`;
    const folder = folderWith({ files: { "list.js": script } });
    expect(await runNode(folder, `--conditions=${condition}`, "list.js", ...Object.keys(EXPORTS))).toEqual(EXPORTS);
  });
});

test("it installs nothing else", () => {
  expect(readdirSync(join(PROJECT, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["wiretable"]);
});

test("publint has nothing to say", async () => {
  const { messages } = await publint({ pkgDir: INSTALLED, pack: false, level: "suggestion" });
  expect(messages.map((message) => formatMessage(message, manifest, { color: false }))).toEqual([]);
});

test("attw finds the types of each entry point, under every kind of resolution", async () => {
  const attw = join(ROOT, "test/node_modules/.bin/attw");
  const report = await run(attw, [
    TARBALL,
    "--no-definitely-typed",
    "--no-color",
    "--exclude-entrypoints",
    "kernel.wasm",
    "register",
    "accelerate",
    "kernel.wasm?module",
  ]);
  expect(report).toContain("No problems found");
  for (const entry of Object.keys(EXPORTS)) expect(report).toContain(`"${entry}"`);
});

test("no entry point does anything when it is imported, so none changes another", async () => {
  expect(manifest.sideEffects).toBe(false);
  const script = `const before = await outcome();
    for (const entry of process.argv.slice(2)) await import(entry);
    console.log(JSON.stringify([before, await outcome()]));
    async function outcome() {
      const { fromDescriptorSet, parse } = await import("wiretable");
      const { files } = parse('import "google/protobuf/api.proto"; message M {}');
      // A set that lacks its import, and whose field has a number that protoc reserves.
      const FileSet = parse('import "google/protobuf/descriptor.proto";').message("google.protobuf.FileDescriptorSet");
      const message = { name: "M", field: [{ name: "a", number: 19000, type: "TYPE_INT32" }] };
      const set = FileSet.encode({ file: [{ name: "m", dependency: [files.at(-2).name], messageType: [message] }] });
      const schema = fromDescriptorSet(set);
      for (let call = 0; call < 256; call++) schema.message("M").encode({});
      return [schema.files.length, schema.message("M").engine.specialized];
    }`;
  const folder = folderWith({ files: { "imports.js": script } });
  for (const [condition, isSpecialized] of [
    ["node", true],
    ["browser", false],
  ]) {
    const outcomes = await runNode(folder, `--conditions=${condition}`, "imports.js", ...Object.keys(EXPORTS));
    expect(outcomes).toEqual([
      [5, isSpecialized],
      [5, isSpecialized],
    ]);
  }
});

test("a descriptor prints the names of its properties", async () => {
  const script = `import { parse } from "wiretable";
    console.log(JSON.stringify(Object.keys(parse("message M { optional int32 a = 1; }").message("M").descriptor.fields[0])));`;
  const keys = await runNode(folderWith({ files: { "keys.js": script } }), "keys.js");
  expect(keys).toContain("jsonName");
  expect(keys.filter((key) => key.length < 3)).toEqual([]);
});
