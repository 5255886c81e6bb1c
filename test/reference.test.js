/** docs/reference.md is complete. What it must list is read from the product. */
import { fileURLToPath } from "node:url";
import { COMMANDS } from "@wiretable/cli/commands/all";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { textOf, urlOf } from "./support/manual.js";

const manifest = JSON.parse(textOf("package.json"));
const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => path !== "./package.json")
  .map((path) => path.replace(".", "wiretable"));

/** The kernel is no TypeScript module, and what the other two export is private to generated modules. */
const MODULES = ENTRIES.filter((entry) => !/kernel\.wasm|\/(generated|lean)$/.test(entry));

const sourceOf = (entry) => fileURLToPath(urlOf(`packages/wiretable/src/${entry.split("/")[1] ?? "index"}.ts`));
const { config } = ts.readConfigFile(fileURLToPath(urlOf("tsconfig.json")), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fileURLToPath(urlOf("")));
const program = ts.createProgram(MODULES.map(sourceOf), options);
const checker = program.getTypeChecker();

/** The rest of `wiretable/compiled` only tells the user of an outdated module to generate it again. */
const isPublic = (symbol) => checker.getAliasedSymbol(symbol).name !== "refuseModule";

const exportsOf = (entry) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry)))).filter(isPublic);
const EXPORTS = new Map(MODULES.flatMap(exportsOf).map((symbol) => [symbol.name, symbol]));

const typeOf = (name) => checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(EXPORTS.get(name)));
const propertiesOf = (name) => typeOf(name).getProperties();

/** The strings among the values of a property. */
function choicesOf(property) {
  const type = checker.getTypeOfSymbol(property);
  return (type.types ?? [type]).filter((member) => member.isStringLiteral()).map(({ value }) => value);
}

const SECTIONS = textOf("docs/reference.md").split(/^(?=##?#? )/m);
const sectionWith = (title) => SECTIONS.find((text) => text.split("\n")[0].includes(title)) ?? "";

/** The first word of each code span. */
const namesIn = (text) => Array.from(text.matchAll(/`(.+?)`/g), ([, code]) => /^[\w-]*/.exec(code)[0]);

/** The rows of the tables in `text`, by each name in their first cell. */
function rowsOf(text) {
  const rows = text.match(/^\| .*/gm) ?? [];
  return new Map(rows.flatMap((row) => namesIn(row.split(" | ")[0]).map((name) => [name, row])));
}

const missing = (names, listed) => names.filter((name) => !listed.includes(name));

test("every entry point has a heading", () => {
  expect(ENTRIES.filter((entry) => !sectionWith(`\`${entry}\``))).toEqual([]);
});

test.each(MODULES)("every export of %s is under its heading", (entry) => {
  const names = exportsOf(entry).map(({ name }) => name);
  expect(missing(names, namesIn(sectionWith(`\`${entry}\``)))).toEqual([]);
});

test.each([
  ["Schema", "Schemas"],
  ["MessageType", "Message types"],
])("every member of %s is listed", (type, title) => {
  const table = sectionWith("`wiretable`")
    .split("#### ")
    .find((text) => text.startsWith(title));
  const names = propertiesOf(type).map(({ name }) => name);
  expect(missing(names, [...rowsOf(table).keys()])).toEqual([]);
});

describe("options", () => {
  const messageRows = rowsOf(sectionWith("Message type options"));

  test("those of a message type are listed, and no others, each with its values", () => {
    const properties = propertiesOf("MessageOptions");
    expect([...messageRows.keys()].sort()).toEqual(properties.map(({ name }) => name).sort());
    for (const property of properties) {
      for (const value of choicesOf(property)) expect(messageRows.get(property.name)).toContain(`\`"${value}"\``);
    }
  });

  // `MethodOptions` describes a method of a schema, and is passed to nothing.
  const types = [...EXPORTS.keys()].filter((name) => /^([A-Z]\w*)?Options$/.test(name) && name !== "MethodOptions");

  test.each(types)("those of %s are in the table that names it", (type) => {
    const section = SECTIONS.find((text) => /^### .*options/i.test(text) && text.includes(`\`${type}\``)) ?? "";
    const inherited = section.includes("message type options") ? messageRows.keys() : [];
    const names = propertiesOf(type).map(({ name }) => name);
    expect(names).not.toEqual([]);
    expect(missing(names, [...rowsOf(section).keys(), ...inherited])).toEqual([]);
  });
});

test("every command is listed", () => {
  const commands = COMMANDS.map(({ name }) => `wiretable ${name}`);
  for (const name of [...commands, ...Object.keys(manifest.bin)]) {
    expect(sectionWith("Command line")).toContain(`\`${name}`);
  }
});

test("every flag is listed, with the commands that take it", () => {
  const rows = rowsOf(sectionWith("Flags"));
  const listed = [...rows].flatMap(([flag, row]) => {
    const cell = row.split(" | ")[1];
    const commands = cell === "All" ? COMMANDS.map(({ name }) => name) : namesIn(cell);
    return commands.map((command) => `${command} ${flag}`);
  });
  const actual = COMMANDS.flatMap(({ name, flags }) =>
    Object.entries(flags).flatMap(([long, { short }]) => [
      `${name} --${long}`,
      ...(short ? [`${name} -${short}`] : []),
    ]),
  );
  expect(listed.sort()).toEqual(actual.sort());
});

test.each(["DecodeError", "EncodeError"])("every code of %s is listed", (error) => {
  const codes = choicesOf(typeOf(error).getProperty("code"));
  expect(codes).not.toEqual([]);
  expect(missing(codes, [...rowsOf(sectionWith("Error codes")).keys()])).toEqual([]);
});
