/** The syntax of a file: its edition, package, imports and services. */

import { seemsUtf16, Token, withoutBom } from "@wiretable/formats";
import { clip, SchemaError } from "@wiretable/runtime";
import { EDITION_NAMES, Edition, type MethodProto, type ServiceProto, suggest } from "@wiretable/runtime/descriptor";
import { readMessageName } from "./field";
import { acceptOptionStatement } from "./option";
import { append, type Located, Source } from "./source";
import { acceptDeclaration, readName } from "./types";

const KEYWORDS = ["message", "enum", "service", "extend", "import", "package", "option"];

export const MAX_PACKAGE_PARTS = 101;

function readEdition(source: Source): void {
  const { proto } = source;
  proto.syntaxAt = source.start;
  const keyword = source.next();
  source.expect("=");
  const { start } = source;
  const name = source.string();
  source.expect(";");
  const choices = Object.entries(EDITION_NAMES).filter(
    ([number]) => +number < Edition.Year2023 === (keyword === "syntax"),
  );
  const [number] =
    choices.find((choice) => choice[1] === name) ??
    source.fail(
      `unknown ${keyword} "${name}"; the choices are ${choices.map((choice) => choice[1]).join(", ")}`,
      start,
    );
  source.edition = +number;
  if (keyword === "edition") Object.assign(proto, { syntax: "editions", edition: +number });
  else if (name === "proto3") proto.syntax = name;
}

/** The statement may come late, as long as nothing has been read under other rules. */
function readLateEdition(source: Source): void {
  const { proto, edition, start } = source;
  const problem = `"${source.text}" must come first in a file`;
  if (proto.messageType || proto.enumType || proto.service || proto.extension) source.fail(problem);
  const isRepeated = proto.syntaxAt !== undefined;
  readEdition(source);
  if (isRepeated && source.edition !== edition) source.fail(problem, start);
  source.tolerate(problem, start);
}

/** Such a path names one file, and cannot lead out of an include directory. */
export function isImportPath(path: string): boolean {
  return !/\\|\0|^[a-z]:|(^|\/)\.{0,2}(\/|$)/i.test(path);
}

function readImport(source: Source): void {
  const { proto, edition } = source;
  const importAt = source.start;
  source.next();
  const modifier = ["public", "weak", "option"].includes(source.text) && source.text;
  if (modifier === (edition < Edition.Year2024 ? "option" : "weak")) {
    source.tolerate('"import option" takes the place of "import weak" from edition 2024 on', source.start);
  }
  if (modifier) source.next();
  const { start } = source;
  if (modifier !== "option" && proto.optionDependency) {
    source.tolerate('"import option" must follow all other imports', start);
  }
  const path = source.string();
  source.expect(";");
  if (!isImportPath(path)) {
    source.tolerate('an import path starts at an include directory, and has no ".", "..", "//" or "\\"', start);
  }
  const index = append(proto, modifier === "option" ? "optionDependency" : "dependency", path);
  source.importsAt.splice(modifier === "option" ? source.importsAt.length : index, 0, importAt);
  if (modifier === "public" || modifier === "weak") append(proto, `${modifier}Dependency`, index);
}

function readPackage(source: Source): void {
  const { proto } = source;
  if (proto.package) source.fail("a file can have only one package");
  proto.nameAt = source.start;
  source.next();
  proto.package = source.dottedName("the name of a package", false);
  if (proto.package.length > 511 || proto.package.split(".").length > MAX_PACKAGE_PARTS) {
    source.fail(`a package name can have at most 511 characters and ${MAX_PACKAGE_PARTS} parts`, proto.nameAt);
  }
  source.expect(";");
}

function readMethod(source: Source): MethodProto {
  source.expect("rpc");
  const method = readName(source) as Located<MethodProto>;
  for (const [type, streaming] of [
    ["inputType", "clientStreaming"],
    ["outputType", "serverStreaming"],
  ] as const) {
    if (method.inputType) source.expect("returns");
    source.expect("(");
    if (source.text === "stream") {
      if (source.startsDottedName()) method[`${type}KeywordAt`] = source.start;
      method[streaming] = true;
      source.next();
    }
    method[`${type}At`] = source.start;
    method[type] = readMessageName(source);
    source.expect(")");
  }
  if (source.accept("{")) {
    method.options = {};
    while (source.hasStatement()) if (!acceptOptionStatement(source, method, "Method")) source.expected('"option"');
  } else source.expect(";");
  return method;
}

function readService(source: Source): ServiceProto {
  const service: ServiceProto = readName(source);
  const hasBody = source.openBody();
  while (hasBody && source.hasStatement()) {
    if (!acceptOptionStatement(source, service, "Service")) append(service, "method", readMethod(source));
  }
  return service;
}

/**
 * Parses one file. Its names stay as they are written, and its options are not yet read. If it is `lenient`, its
 * imports may be any paths, such as `../a.proto`, and the caller must put the names of files in their place.
 */
export function parseFile(name: string, text: string, lenient = false): Source {
  if (typeof text !== "string") throw new TypeError(`the text of ${name} must be a string`);
  if (seemsUtf16(text)) {
    throw new SchemaError("the file is UTF-16 or binary; save it as UTF-8 text", name, 1, 1);
  }
  // protoc would read all that follows the first "//" as a comment.
  if (!text.includes("\n") && text.includes("\r") && text.includes("//")) {
    throw new SchemaError("the lines end in a lone CR; save the file with LF or CRLF", name, 1, 1);
  }
  const source = new Source(name, withoutBom(text), lenient);
  const { proto } = source;
  if (source.text === "syntax" || source.text === "edition") readEdition(source);
  while (source.kind !== Token.End) {
    if (source.accept(";") || acceptDeclaration(source, proto, 0) || acceptOptionStatement(source, proto, "File")) {
      continue;
    }
    if (source.text === "import") readImport(source);
    else if (source.text === "package") readPackage(source);
    else if (source.accept("service")) append(proto, "service", readService(source));
    else if (source.text === "syntax" || source.text === "edition") readLateEdition(source);
    else source.fail(`expected a declaration, found "${clip(source.text, 40)}"${suggest(source.text, KEYWORDS)}`);
  }
  return source;
}
