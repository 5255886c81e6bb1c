/** What the rivals load that do not take a descriptor set. Each is plain data, made outside the timed process. */
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import protobuf from "protobufjs";
import { PROTOC_INCLUDE } from "../../test/support/protoc.js";
import { newFolder } from "../project.js";
import { flatbuffersSource } from "./flatbuffers-source.js";
import { moduleSource } from "./modules.js";
import { pbfSource } from "./pbf-source.js";

const { resolve } = createRequire(import.meta.url);

function protobufjsJson({ entry, includeDir }) {
  const root = new protobuf.Root();
  root.resolvePath = (_importer, path) => join(existsSync(join(includeDir, path)) ? includeDir : PROTOC_INCLUDE, path);
  return JSON.stringify(root.loadSync(entry));
}

const generated = new Map();

/** Runs `pbjs` once for each schema. Gives the module's URL. */
function protobufjsStatic(payload) {
  const json = protobufjsJson(payload);
  if (!generated.has(json)) {
    const folder = newFolder();
    const name = `schema${generated.size}`;
    const [input, output] = ["json", "cjs"].map((extension) => join(folder, `${name}.${extension}`));
    writeFileSync(input, json);
    const without = ["verify", "convert", "delimited", "service", "comments", "beautify"].map((part) => `--no-${part}`);
    const flags = ["-t", "static-module", "-w", "commonjs", "--dependency", resolve("protobufjs/minimal.js")];
    execFileSync(process.execPath, [
      resolve("protobufjs-cli/bin/pbjs"),
      input,
      ...flags,
      "-r",
      name,
      "-o",
      output,
      ...without,
    ]);
    generated.set(json, pathToFileURL(output).href);
  }
  return generated.get(json);
}

/** A message as data for another format: a 64-bit integer is a `number` where that is exact. */
function toData(value, convert) {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : convert.huge(value);
  if (typeof value !== "object") return value;
  if (value instanceof Uint8Array) return convert.bytes(Buffer.from(value));
  if (Array.isArray(value)) return value.map((item) => toData(item, convert));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toData(item, convert)]));
}

const binaryData = ({ message }) => toData(message, { huge: BigInt, bytes: (bytes) => bytes });

export const SOURCES = {
  compiled: (payload) => moduleSource(payload, []),
  compact: (payload) => moduleSource(payload, []),
  "compiled-wasm": (payload) => moduleSource(payload, ["--engine", "wasm"]),
  protobufjs: protobufjsJson,
  "protobufjs-static": protobufjsStatic,
  pbf: pbfSource,
  json: ({ message }) => JSON.stringify(toData(message, { huge: String, bytes: (bytes) => bytes.toString("base64") })),
  msgpackr: binaryData,
  avsc: binaryData,
  flatbuffers: flatbuffersSource,
};
