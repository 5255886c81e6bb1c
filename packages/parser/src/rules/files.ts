/** The rules for the imports and the options of a file. */

import { Edition, type FileNode, importsOf, type Node, Presence, tolerate } from "@wiretable/runtime/descriptor";

const LITE_RUNTIME = 3;

export function isLite(file: FileNode): boolean {
  return file.options.optimizeFor === LITE_RUNTIME;
}

export function checkFile(file: FileNode): void {
  const { options } = file;
  const seen = new Set<string>();
  for (const [index, name] of importsOf(file.proto).entries()) {
    if (seen.has(name)) tolerate(file, `"${name}" is imported twice`, index);
    seen.add(name);
  }
  if (file.features.fieldPresence === Presence.Required)
    tolerate(file, "fields cannot be required by default", "syntax");
  const liteImport = file.imports.findIndex(isLite);
  if (liteImport >= 0 && !isLite(file)) tolerate(file, "only a LITE_RUNTIME file can import one", liteImport);
  if (isLite(file) && file.services.length > 0 && (options.ccGenericServices || options.javaGenericServices)) {
    tolerate(file.services[0] as Node, "a LITE_RUNTIME file cannot have generic services");
  }
  if (options.javaStringCheckUtf8 && file.editionNumber >= Edition.Year2023) {
    tolerate(
      file,
      'editions have no "java_string_check_utf8"; features.(pb.java).utf8_validation takes its place',
      "syntax",
    );
  }
}
