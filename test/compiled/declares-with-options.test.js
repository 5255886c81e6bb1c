/** The build leaves out of the declarations each statement that is marked as internal, with all that it exports. */
import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

test("wiretable/compiled declares withOptions, and nothing else", () => {
  const source = readFileSync(new URL("../../packages/wiretable/src/compiled.ts", import.meta.url), "utf8");
  const { outputText } = ts.transpileDeclaration(source, { compilerOptions: { stripInternal: true } });
  const { statements } = ts.createSourceFile("compiled.d.ts", outputText, ts.ScriptTarget.Latest);
  const names = statements.flatMap(({ exportClause }) => exportClause.elements.map(({ name }) => name.text));
  expect(names).toEqual(["withOptions"]);
});
