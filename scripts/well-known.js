/** Writes the data of the built-in `google/protobuf/*.proto` files from the protoc package: `node scripts/well-known.js`. */

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const require = createRequire(join(root, "test/package.json"));
const protocDir = dirname(require.resolve("protoc/protoc.cjs"));
const includeDir = join(protocDir, "include");

const [PROTO2, PROTO3] = [998, 999];
const LINE_WIDTH = 120;

/** The members of the runtime's enums `Label` and `FieldType`, in the order of their numbers, which start at 1. */
const LABELS = ["Optional", "Required", "Repeated"];
// biome-ignore format: a list of names reads best in few lines
const TYPES = [
  "Double", "Float", "Int64", "Uint64", "Int32", "Fixed64", "Fixed32", "Bool", "String", "Group", "Message", "Bytes",
  "Uint32", "Enum", "Sfixed32", "Sfixed64", "Sint32", "Sint64",
];

export const WELL_KNOWN_FILES = readdirSync(includeDir, { recursive: true })
  .filter((path) => path.endsWith(".proto"))
  .map((path) => path.replaceAll("\\", "/"))
  .sort();

/** The files as protoc compiles them, read by protobufjs so that nothing here rests on the data that it writes. */
function compileAll() {
  const directory = mkdtempSync(join(tmpdir(), "well-known-"));
  const output = join(directory, "set.binpb");
  const flags = [`-I${includeDir}`, `-o${output}`];
  execFileSync(process.execPath, [join(protocDir, "protoc.cjs"), ...flags, ...WELL_KNOWN_FILES]);
  const bytes = readFileSync(output);
  rmSync(directory, { recursive: true });
  const { root: types } = require("protobufjs").parse(
    readFileSync(join(includeDir, "google/protobuf/descriptor.proto"), "utf8"),
  );
  const FileDescriptorSet = types.lookupType("google.protobuf.FileDescriptorSet");
  return FileDescriptorSet.toObject(FileDescriptorSet.decode(bytes)).file;
}

/** An expression that `print` writes as it is. */
class Code {
  constructor(text) {
    this.text = text;
  }
}

const isEmpty = (value) => value === undefined || (value.constructor === Object && !Object.keys(value).length);

/** A call of a function of descriptor/well-known-parts.ts. Last arguments that are absent or `{}` are left out. */
class Call {
  constructor(name, ...args) {
    this.name = name;
    this.args = args.slice(0, args.findLastIndex((arg) => !isEmpty(arg)) + 1);
  }
}

/** The source of a value. An object or an array goes on one line if it fits after the `used` columns. */
function print(value, indent = "", used = 0) {
  if (value instanceof Code) return value.text;
  if (value instanceof Call) {
    let text = `${value.name}(`;
    for (const [index, arg] of value.args.entries()) {
      if (index) text += ", ";
      text += print(arg, indent, text.includes("\n") ? indent.length + 4 : used + text.length);
    }
    return `${text})`;
  }
  if (typeof value !== "object") return JSON.stringify(value);
  const isArray = Array.isArray(value);
  const inner = `${indent}  `;
  const members = Object.entries(value).map(([key, member]) => {
    const label = isArray ? "" : key === "..." ? key : `${key}: `;
    return label + print(member, inner, inner.length + label.length);
  });
  const line = isArray ? `[${members.join(", ")}]` : members.length ? `{ ${members.join(", ")} }` : "{}";
  if (!line.includes("\n") && used + line.length < LINE_WIDTH) return line;
  const lines = members.map((member) => `${inner}${member},\n`).join("");
  return isArray ? `[\n${lines}${indent}]` : `{\n${lines}${indent}}`;
}

/** A type's name without the scopes that it shares with the field. Both arguments start with a dot. */
function relativeName(typeName, scope) {
  while (!typeName.startsWith(`${scope}.`)) scope = scope.slice(0, scope.lastIndexOf("."));
  return typeName.slice(scope.length + 1);
}

/** The number of the member at `index`, unless it is the one after its predecessor's, or `first` for the first. */
function statedNumber(members, index, first) {
  const { number } = members[index];
  return number === (index ? members[index - 1].number + 1 : first) ? undefined : number;
}

function featureData({ retention, targets, editionDefaults, featureSupport }) {
  const spell = (value) => ({ true: true, false: false })[value] ?? value.toLowerCase();
  const defaults = Object.fromEntries(editionDefaults.map(({ edition, value }) => [edition, spell(value)]));
  const { editionIntroduced, ...support } = featureSupport;
  return new Call("feature", retention, targets, defaults, editionIntroduced, support);
}

/** Leaves out what linking puts back: the JSON name, and for a named type its scope and whether it is an enum. */
function fieldData({ name, number: _number, label, type, typeName, jsonName: _jsonName, ...rest }, scope, number) {
  let typeData = typeName ? relativeName(typeName, scope) : new Code(`FieldType.${TYPES[type - 1]}`);
  if (typeData === name.replace(/(?:^|_)(.)/g, (_, first) => first.toUpperCase())) typeData = "";
  const restData = rest.options?.editionDefaults ? featureData(rest.options) : rest;
  return new Call(LABELS[label - 1].toLowerCase(), name, typeData, isEmpty(rest) ? number : (number ?? 0), restData);
}

/** The words with which every one of `names` starts, each with its underscore. */
function sharedPrefix(names) {
  let prefix = names[0].replace(/[^_]*$/, "");
  while (!names.every((name) => name.startsWith(prefix))) prefix = prefix.replace(/[^_]*_$/, "");
  return prefix;
}

function enumData({ name, value: values, ...rest }) {
  const prefix = sharedPrefix(values.map((value) => value.name));
  const members = values.flatMap((value, index) => {
    if (value.options) return [value, ...(values[index + 1] ? [value.number + 1] : [])];
    return [statedNumber(values, index, 0) ?? [], value.name.slice(prefix.length).toLowerCase()].flat();
  });
  return new Call("enumeration", name, prefix.toLowerCase(), members, rest);
}

function rangeData(range) {
  const { start, end, options } = range;
  return options ? range : new Call("range", start, end === start + 1 ? undefined : end);
}

function messageData({ name, field: fields = [], ...rest }, outer) {
  const scope = `${outer}.${name}`;
  const members = fields.map((field, index) => fieldData(field, scope, statedNumber(fields, index, 1)));
  return new Call("message", name, members, containerData(rest, scope));
}

/** For a file or a message, whose full name is `scope`. */
function containerData(proto, scope) {
  const data = { ...proto };
  data.extension &&= data.extension.map((field) => fieldData(field, scope, field.number));
  data.enumType &&= data.enumType.map(enumData);
  for (const key of ["messageType", "nestedType"]) data[key] &&= data[key].map((type) => messageData(type, scope));
  for (const key of ["extensionRange", "reservedRange"]) data[key] &&= data[key].map(rangeData);
  return data;
}

/** The tests compare each file with protoc's, so they tell if one no longer fits `knownFile`. */
function fileData({ name: _name, ...file }) {
  const data = containerData(file, `.${file.package}`);
  const { package: _package, syntax: _syntax, options, ...own } = data;
  if (!options?.goPackage?.includes("/known/")) return data;
  const name = options.javaOuterClassname.replace(/Proto$/, "");
  return { "...": new Call("knownFile", name, options.ccEnableArenas), ...own };
}

function filesSource(files) {
  const entries = files.map((file) => `  "${file.name}": () => (${print(fileData(file), "  ", LINE_WIDTH)}),\n`);
  return `import { FieldType, type FileProto } from "./proto";
import { enumeration, feature, knownFile, message, optional, range, repeated, required } from "./well-known-parts";

/** By import path. Each function returns a new proto with no name, and costs nothing until its file is imported. */
// biome-ignore format: generated
export const BUILT_IN_FILES: Readonly<Record<string, () => Omit<FileProto, "name">>> = {
${entries.join("")}};
`;
}

/** The kind of an option that is one string or bool, if proto2 and proto3 allow it without condition. */
function plainKindOf({ name, label, type, options: { featureSupport = {}, targets } = {} }) {
  const isUnconditional =
    !targets &&
    name !== "map_entry" &&
    !(featureSupport.editionIntroduced > PROTO2) &&
    !(featureSupport.editionRemoved <= PROTO3);
  if (!isUnconditional || LABELS[label - 1] !== "Optional") return undefined;
  return { Bool: "bool", String: "string" }[TYPES[type - 1]];
}

function plainOptionsSource(descriptor) {
  const targets = descriptor.messageType
    .filter(({ name }) => name.endsWith("Options"))
    .map(({ name, field }) => [
      name.replace("Options", ""),
      Object.fromEntries(field.filter(plainKindOf).map((option) => [option.name, plainKindOf(option)])),
    ]);
  return `import type { Target } from "../syntax/source";

/** The standard options that are one string or bool, and that proto2 and proto3 allow without condition. */
// biome-ignore format: generated
export const PLAIN_OPTIONS: Readonly<Record<Target, Record<string, "string" | "bool">>> = ${print(Object.fromEntries(targets))};
`;
}

/** The text of each generated file, by its path. */
export function generate() {
  const files = compileAll();
  const descriptor = files.find(({ name }) => name === "google/protobuf/descriptor.proto");
  const header = `// Written by scripts/well-known.js from the schemas of protoc ${require("protoc/package.json").version} (Copyright Google LLC, BSD-3-Clause).\n\n`;
  return {
    [join(root, "packages/runtime/src/descriptor/well-known-data.ts")]: header + filesSource(files),
    [join(root, "packages/parser/src/options/plain-data.ts")]: header + plainOptionsSource(descriptor),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of Object.entries(generate())) writeFileSync(path, text);
}
