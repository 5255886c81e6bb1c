/** The build shortens some property names wherever they stand, so each must be the project's own and internal. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { INTERNAL_NAMES } from "../../scripts/short-names.js";
import { PROJECT, ROOT } from "./project.js";

const INSTALLED = join(PROJECT, "node_modules/wiretable/dist");

/** What `pick` gives for the nodes of the files under `folder` whose paths match. */
function collect(folder, pattern, pick) {
  const found = new Set();
  function visit(node) {
    for (const name of pick(node)) found.add(name);
    ts.forEachChild(node, visit);
  }
  for (const path of readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name))) {
    visit(ts.createSourceFile(path, readFileSync(join(folder, path), "utf8"), ts.ScriptTarget.Latest));
  }
  return found;
}

const memberName = (node) => (ts.isTypeElement(node) || ts.isClassElement(node) ? [node.name?.text] : []);

/** A whole string may be a key, and generated source names properties after a dot or before a colon. */
function namesInText(node) {
  if (!ts.isStringLiteralLike(node) && !ts.isTemplateLiteralToken(node)) return [];
  if (ts.isStringLiteralLike(node) && !/\s/.test(node.text)) return [node.text];
  return node.text.replace(/\.proto("|$)/g, "").match(/(?<=(^|\S)\.)\w+|\w+(?=:)/g) ?? [];
}

test("none is in the public declarations", () => {
  const members = collect(INSTALLED, /\.d\.ts$/, memberName);
  expect(members).toContain("encodeInto");
  expect(INTERNAL_NAMES.filter((name) => members.has(name))).toEqual([]);
});

test("none is left in the built library, as a property or in a string", () => {
  const named = collect(INSTALLED, /^(?!cli|host).*\.js$/, (node) => {
    if (ts.isPropertyAccessExpression(node)) return [node.name.text];
    return namesInText(node);
  });
  expect([...named]).toEqual(expect.arrayContaining(["fullName", "i32", "typeName"]));
  expect(INTERNAL_NAMES.filter((name) => named.has(name))).toEqual([]);
});

test("each is still a property in the sources", () => {
  const keys = collect(join(ROOT, "packages/runtime/src"), /\.ts$/, (node) =>
    ts.isPropertyAssignment(node) || ts.isParameter(node) ? [node.name.text] : memberName(node),
  );
  expect(INTERNAL_NAMES.filter((name) => !keys.has(name))).toEqual([]);
});
