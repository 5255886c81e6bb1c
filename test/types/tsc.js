/** Checks TypeScript that is held in memory, and that may import "wiretable". */
import { fileURLToPath } from "node:url";
import ts from "typescript";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url)).replaceAll("\\", "/");

const OPTIONS = {
  strict: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  paths: {
    wiretable: [path("../../packages/wiretable/src/index.ts")],
    "wiretable/*": [path("../../packages/wiretable/src/*")],
  },
};
for (const name of ["runtime", "formats", "parser"]) {
  OPTIONS.paths[`@wiretable/${name}`] = [path(`../../packages/${name}/src/index.ts`)];
  OPTIONS.paths[`@wiretable/${name}/*`] = [path(`../../packages/${name}/src/*`)];
}

/** All that a project may turn on besides `--strict`. */
export const STRICTEST = {
  exactOptionalPropertyTypes: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
  noUncheckedIndexedAccess: true,
  noImplicitReturns: true,
  noUnusedLocals: true,
};

const parsed = new Map();

/** `files` is text by name. Gives the program, and the parsed form of each of them. */
export function programOf(files, more) {
  const options = { ...OPTIONS, ...more };
  const texts = new Map(Object.entries(files).map(([name, text]) => [path(name), text]));
  const host = ts.createCompilerHost(options);
  const { fileExists, getSourceFile } = host;
  host.fileExists = (name) => texts.has(name) || fileExists(name);
  // Without it, the files in memory need no folders on disk.
  host.directoryExists = undefined;
  host.getSourceFile = (name, version) => {
    if (texts.has(name)) return ts.createSourceFile(name, texts.get(name), version, true);
    if (!parsed.has(name)) parsed.set(name, getSourceFile(name, version));
    return parsed.get(name);
  };
  const program = ts.createProgram([...texts.keys()], options, host);
  return { program, sources: [...texts.keys()].map((name) => program.getSourceFile(name)) };
}

/** What tsc finds wrong in `files`, each with the line at fault. */
export function errorsIn(files, options) {
  const { program, sources } = programOf(files, options);
  return sources
    .flatMap((source) => [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)])
    .map(({ file, start, messageText }) => {
      const { line } = file.getLineAndCharacterOfPosition(start);
      // A directive that is not needed is about the line after it.
      const lines = file.text.split("\n");
      const text = lines[lines[line].endsWith("@ts-expect-error") ? line + 1 : line].slice(0, 120);
      return `${file.fileName.split("/").pop()}: ${text}\n${ts.flattenDiagnosticMessageText(messageText, "\n").slice(0, 3000)}`;
    });
}
