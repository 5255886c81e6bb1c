/**
 * Lets V8's optimizer take the top-level constants of an ES module as constants. It does so only for a `const` that is
 * not exported, but esbuild declares all with `var`, and chunks export what they share. Each use of a buffer or of the
 * kernel's views would then load it again and check its class, which costs a small decode about 7%.
 */

import { readFileSync, writeFileSync } from "node:fs";
import ts from "typescript";

/** Every name that is assigned anywhere in the file, in any scope, which errs on the side of `var`. */
function assignedIn(file) {
  const names = new Set();
  const visit = (node) => {
    if (ts.isIdentifier(node) && ts.isAssignmentTarget(node)) names.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return names;
}

const isState = ({ initializer }) => ts.isNewExpression(initializer) || ts.isObjectLiteralExpression(initializer);

export function restoreConstants(path) {
  const text = readFileSync(path, "utf8");
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const assigned = assignedIn(file);
  const state = new Set();

  function declare(declaration) {
    const { name, initializer } = declaration;
    const isConstant = initializer && ts.isIdentifier(name) && !assigned.has(name.text);
    if (isConstant && isState(declaration)) state.add(name.text);
    return `${isConstant ? "const" : "var"} ${declaration.getText()};`;
  }

  /** An object is exported through a second name, so that its own stays private. */
  function exportList({ elements }) {
    const localOf = ({ name, propertyName = name }) => propertyName.text;
    const shared = elements.filter((element) => state.has(localOf(element)));
    const copies = shared.map(localOf).map((name) => `const ${name}$shared = ${name};\n`);
    const list = elements.map((element) =>
      shared.includes(element) ? `${localOf(element)}$shared as ${element.name.text}` : element.getText(),
    );
    return `${copies.join("")}export {\n  ${list.join(",\n  ")}\n};`;
  }

  function rewrite(statement) {
    if (ts.isVariableStatement(statement) && statement.getText().startsWith("var "))
      return statement.declarationList.declarations.map(declare).join("\n");
    if (ts.isExportDeclaration(statement) && !statement.moduleSpecifier) return exportList(statement.exportClause);
    return statement.getText();
  }

  const statements = file.statements.map(
    (statement) => text.slice(statement.pos, statement.getStart()) + rewrite(statement),
  );
  writeFileSync(path, statements.join("") + file.endOfFileToken.getFullText());
}
