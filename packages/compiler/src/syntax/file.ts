/** The syntax of a file: its edition, package, imports and services. */

import { seemsUtf16, Token, withoutBom } from "@wiretable/formats";
import { EDITION_NAMES, Edition, type MethodProto, SchemaError, type ServiceProto, suggest } from "@wiretable/runtime";
import { readMessageName } from "./field";
import { acceptOptionStatement } from "./option";
import { append, type Located, Source } from "./source";
import { acceptDeclaration, readName } from "./types";

const KEYWORDS = ["message", "enum", "service", "extend", "import", "package", "option"];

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

/** Such a path names one file, and cannot lead out of an include directory. */
export function isImportPath(path: string): boolean {
  return !/\\|\0|^[a-z]:|(^|\/)\.{0,2}(\/|$)/i.test(path);
}

function readImport(source: Source, allowsAnyPath: boolean): void {
  const { proto, edition } = source;
  source.importsAt.push(source.start);
  source.next();
  const modifier = ["public", "weak", "option"].includes(source.text) && source.text;
  if (modifier === (edition < Edition.Year2024 ? "option" : "weak")) {
    source.fail('"import option" takes the place of "import weak" from edition 2024 on');
  }
  if (modifier) source.next();
  const { start } = source;
  if (modifier !== "option" && proto.optionDependency) source.fail('"import option" must follow all other imports');
  const path = source.string();
  source.expect(";");
  if (!allowsAnyPath && !isImportPath(path)) {
    source.fail('an import path starts at an include directory, and has no ".", "..", "//" or "\\"', start);
  }
  const index = append(proto, modifier === "option" ? "optionDependency" : "dependency", path);
  if (modifier === "public" || modifier === "weak") append(proto, `${modifier}Dependency`, index);
}

function readPackage(source: Source): void {
  const { proto } = source;
  if (proto.package) source.fail("a file can have only one package");
  proto.nameAt = source.start;
  source.next();
  proto.package = source.dottedName("the name of a package", false);
  if (proto.package.length > 511 || proto.package.split(".").length > 101) {
    source.fail("a package name can have at most 511 characters and 101 parts", proto.nameAt);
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
    if (source.accept("stream")) method[streaming] = true;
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
  source.expect("{");
  while (source.hasStatement()) {
    if (!acceptOptionStatement(source, service, "Service")) append(service, "method", readMethod(source));
  }
  return service;
}

/**
 * Parses one file. Its names stay as they are written, and its options are not yet read. A caller that `allowsAnyPath`
 * in imports, such as `../a.proto`, must put import paths in their place.
 */
export function parseFile(name: string, text: string, allowsAnyPath = false): Source {
  if (typeof text !== "string") throw new TypeError(`the text of ${name} must be a string`);
  if (seemsUtf16(text)) {
    throw new SchemaError("the file is UTF-16 or binary; save it as UTF-8 text", name, 1, 1);
  }
  // protoc would read all that follows the first "//" as a comment.
  if (!text.includes("\n") && text.includes("\r") && text.includes("//")) {
    throw new SchemaError("the lines end in a lone CR; save the file with LF or CRLF", name, 1, 1);
  }
  const source = new Source(name, withoutBom(text));
  const { proto } = source;
  if (source.text === "syntax" || source.text === "edition") readEdition(source);
  while (source.kind !== Token.End) {
    if (source.accept(";") || acceptDeclaration(source, proto, 0) || acceptOptionStatement(source, proto, "File")) {
      continue;
    }
    if (source.text === "import") readImport(source, allowsAnyPath);
    else if (source.text === "package") readPackage(source);
    else if (source.accept("service")) append(proto, "service", readService(source));
    else if (source.text === "syntax" || source.text === "edition") {
      source.fail(`"${source.text}" must come first in a file`);
    } else source.fail(`expected a declaration, found "${source.text.slice(0, 40)}"${suggest(source.text, KEYWORDS)}`);
  }
  return source;
}
