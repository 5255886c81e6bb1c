/** Schemas from protobufjs's JSON. That has no files, so each package gets one for each edition that it uses. */

import { type Schema, SchemaError, warningOf } from "@wiretable/runtime";
import {
  addImport,
  camelCase,
  EDITION_NAMES,
  Edition,
  type FieldNode,
  type FileProto,
  findInAnyFile,
  link,
  type NamedProto,
  type Node,
  type Pool,
  Refusal,
  standardType,
  tolerate,
} from "@wiretable/runtime/descriptor";
import type { Message } from "@wiretable/runtime/message";
import { classOf } from "@wiretable/runtime/wire";
import { schemaOf } from "../export";
import { allowingUnscopedNames } from "../lenient/unscoped";
import { MAX_PACKAGE_PARTS } from "../syntax/file";
import { fail, type Json, listAt, membersOf } from "./json";
import { optionsOf, setOption } from "./options";
import { isNamespace, type Reading, readDeclaration } from "./protos";

type Files = Map<string, FileProto>;

function createFile(name: string, packageName: string, editionName: string): FileProto {
  const found = Object.entries(EDITION_NAMES).find(([, other]) => other === editionName);
  const edition = Number((found ?? fail(packageName, `unknown edition "${editionName}"`))[0]);
  const syntax = edition < Edition.Year2023 ? { syntax: editionName } : { syntax: "editions", edition };
  return { name, package: packageName || undefined, ...syntax };
}

function readNamespace(reading: Reading, files: Files, parts: string[], json: Json): void {
  const packageName = parts.join(".");
  if (parts.length > MAX_PACKAGE_PARTS) fail(packageName, `a package name can have at most ${MAX_PACKAGE_PARTS} parts`);
  for (const [name, member] of membersOf(packageName, json, "nested")) {
    if (isNamespace(member)) {
      readNamespace(reading, files, [...parts, name], member);
      continue;
    }
    // As in protobufjs, a declaration that names no edition is proto3.
    const editionName = `${member.edition ?? "proto3"}`;
    const fileName = [...parts, `${editionName}.proto`].join("/");
    const file = files.get(fileName) ?? createFile(fileName, packageName, editionName);
    files.set(fileName, file);
    reading.origins.set(file, ["File", json]);
    readDeclaration({ ...reading, isEdition: !!file.edition }, file, packageName, name, json.nested as Json, 0);
  }
}

const isCustom = (name: string): boolean => /[([]/.test(name);

/** Each feature by its whole name. protobufjs cuts the name of an extension at its dots: `{ "(pb": { "cpp)": … } }`. */
function featuresIn(prefix: string, features: Json, depth = MAX_PACKAGE_PARTS): [name: string, value: unknown][] {
  return Object.entries(features).flatMap(([key, value]) => {
    const name = `${prefix}.${key}`;
    const isCut = depth > 0 && /[([][^)\]]*$/.test(name) && classOf(value) === "Object";
    return isCut ? featuresIn(name, value as Json, depth - 1) : [[name, value]];
  });
}

/** Returns the options that were left out. A feature decides the bytes, and cannot be. */
function setStandardOptions({ origins }: Reading): Map<NamedProto, string[]> {
  const dropped = new Map<NamedProto, string[]>();
  for (const [proto, [role, json]] of origins) {
    for (const [name, value] of optionsOf(proto.name, json)) {
      if (isCustom(name)) continue;
      proto.options ??= {};
      const isFeatures = name === "features" && classOf(value) === "Object";
      const parts = isFeatures ? featuresIn(name, value as Json) : [[name, value] as const];
      for (const [path, one] of parts) {
        if (!isCustom(path) && setOption(proto.options, standardType(`${role}Options`), path, one, () => undefined))
          continue;
        if (isFeatures && !isCustom(path)) fail(proto.name, `invalid ${path}`);
        dropped.set(proto, [...(dropped.get(proto) ?? []), path]);
      }
    }
  }
  return dropped;
}

/** Returns the options that were left out. */
function setCustomOptions(node: Node, json: Json): string[] {
  const { file, proto } = node;
  const type = file.schema.findMessage(`google.protobuf.${node.role}Options`);
  const findExtension = (name: string): FieldNode | undefined => {
    const found = findInAnyFile(file, name, node.fullName, (other) => other.role === "Field" && !!other.extendee);
    if (found) addImport(file, found.file);
    return found as FieldNode | undefined;
  };
  const dropped: string[] = [];
  for (const [name, value] of optionsOf(node.fullName, json)) {
    if (!isCustom(name)) continue;
    proto.options ??= {};
    node.options = proto.options;
    // protobufjs changes the case of an extension's name where it is declared, and not where it is used.
    const find = (written: string) => findExtension(written) ?? findExtension(written.replace(/\w+$/, camelCase));
    if (!type || !setOption(proto.options, type, name, value, find)) dropped.push(name);
  }
  return dropped;
}

function linkFiles(files: Files): Pool {
  try {
    return link(files.keys(), (name) => files.get(name), allowingUnscopedNames());
  } catch (error) {
    throw error instanceof Refusal ? new SchemaError(warningOf(error).message) : error;
  }
}

/** `methodOptions` are as they were written, by the proto of the method. */
export function compileJson(
  json: object,
  usesProtoNames: boolean,
): { schema: Schema; methodOptions: Map<object, Message> } {
  if (classOf(json) !== "Object" || typeof (json as Json).toJSON === "function") {
    throw new TypeError(`expected the parsed JSON of pbjs, or the result of root.toJSON(), got ${classOf(json)}`);
  }
  const reading: Reading = { usesProtoNames, origins: new Map() };
  const files: Files = new Map();
  readNamespace(reading, files, [], json as Json);
  if (!files.size && Object.keys(json).some((key) => key !== "nested" && key !== "options")) {
    fail("", 'not the JSON of a protobufjs root: it has no "nested"');
  }
  const dropped = setStandardOptions(reading);
  const pool = linkFiles(files);
  const methodOptions = new Map<object, Message>();
  for (const node of [...pool.files.values()].flatMap(({ nodes }) => nodes)) {
    const origin = reading.origins.get(node.proto)?.[1];
    if (!origin) continue;
    for (const name of [...(dropped.get(node.proto) ?? []), ...setCustomOptions(node, origin)]) {
      tolerate(node, `the option ${name} is unknown, or cannot have its value`);
    }
    if (node.role === "Field" && (origin.options as Json).default === null) {
      tolerate(node, "the default is left out: JSON has null for an infinity and for NaN");
    }
    if (node.role !== "Method") continue;
    const written = listAt(node.fullName, "parsedOptions", origin.parsedOptions) as Json[];
    methodOptions.set(node.proto, Object.fromEntries(written.flatMap((option) => Object.entries(option ?? {}))));
  }
  // The JSON has no imports, so it is no fault that they are missing.
  const faults = pool.leniency?.tolerated.filter(({ code }) => code !== "unknown-type") ?? [];
  return { schema: schemaOf(pool, faults.map(warningOf)), methodOptions };
}

/**
 * Returns the schema in the parsed JSON that protobufjs's `pbjs -t json` and `root.toJSON()` write. It is always
 * lenient, and lists what it accepted or left out in `schema.warnings`. The JSON has no files, so each package gets one
 * for each syntax or edition that it uses, such as `shop/proto3.proto`.
 *
 * @throws `SchemaError` if a declaration is invalid or a type is missing, and `TypeError` if `json` is no plain object.
 */
export function fromProtobufJson(json: object): Schema {
  return compileJson(json, true).schema;
}
