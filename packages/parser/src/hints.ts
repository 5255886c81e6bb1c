/** What to tell someone whose name for a type, an option or a file leads nowhere. */

import { type FileNode, isBuiltIn, isType, qualify, scopeOf, suggest } from "@wiretable/runtime/descriptor";
import { TYPE_KEYWORDS } from "./syntax/field";

/** The built-in file that declares `google.protobuf.${name}`, for the names that people often use. */
function builtInHome(name: string): string {
  let file = name.replace("Mask", "_mask").toLowerCase();
  if (name === "Value" || name === "ListValue" || name === "NullValue") file = "struct";
  else if (name.endsWith("Value")) file = "wrappers";
  else if (name.endsWith("Options")) file = "descriptor";
  return `google/protobuf/${file}.proto`;
}

/** The end of a sentence: empty, or starting with `;`. */
export function hintFor(file: FileNode, name: string, scope: string, isOption = false): string {
  const { symbols } = file.schema;
  const scopes: string[] = [];
  for (let outer = scope; outer; outer = scopeOf(outer)) scopes.push(outer);
  scopes.push("");
  const path = name.replace(/^\./, "");
  const meant = scopes.map((outer) => symbols.get(qualify(outer, path))).find((node) => node && node.role !== "File");
  if (meant && (isOption ? meant.role === "Field" : isType(meant))) {
    if (meant.file !== file && !file.imports.includes(meant.file)) return `; add: import "${meant.file.name}";`;
    return `; to be sure of the scope, write ".${meant.fullName}"`;
  }
  const home = builtInHome(path.replace("google.protobuf.", ""));
  if (path.startsWith("google.protobuf.") && isBuiltIn(home) && !file.schema.files.has(home)) {
    return `; add: import "${home}";`;
  }

  const candidates = isOption ? [] : [...TYPE_KEYWORDS.keys()];
  for (const [fullName, node] of [...symbols].reverse()) {
    if (!(isOption ? node.role === "Field" && node.extendee : isType(node) && !node.options.mapEntry)) continue;
    const shared = scopes.find((outer) => fullName.startsWith(`${outer}.`));
    candidates.push(shared ? fullName.slice(shared.length + 1) : fullName);
  }
  return suggest(path, candidates) || (isOption ? "; import the file that declares it" : "");
}

/** Google's files that are not built in, such as `google/api/annotations.proto`. */
export function isGoogleApi(name: string): boolean {
  return /^google\/(?!protobuf\/)/.test(name);
}

export const GOOGLE_API_HINT = "; the npm package google-proto-files has it";

/** For a file that is not among those that were given as text. */
export function adviseAmong(name: string, given: string[]): string {
  const near = suggest(name, given);
  if (near) return near;
  return isGoogleApi(name) ? GOOGLE_API_HINT : `; the files are ${given.slice(0, 20).join(", ") || "none"}`;
}
