/** The modules of files as a tree of their own: `shop/order_pb.js` and `shop/order_pb.d.ts` for `shop/order.proto`. */

import { isImportPath } from "@wiretable/parser";
import { SchemaError } from "@wiretable/runtime";
import { type ModuleKind, SYNTAXES } from "../module/kinds";
import type { Links } from "./links";
import type { FileModules } from "./modules";

function stemOf(fileName: string): string {
  if (!isImportPath(fileName)) {
    throw new SchemaError("the module of this file would be outside the output; give its folder with -I", fileName);
  }
  // Node reads an import as a URL and most bundlers as a path, so no spelling of these characters suits both.
  return `${fileName.replace(/\.proto$/, "").replace(/[#?%]/g, "_")}_pb`;
}

function relativePath(from: string, to: string): string {
  const folders = from.split("/").slice(0, -1);
  const steps = to.split("/");
  while (steps.length > 1 && folders[0] === steps[0]) {
    folders.shift();
    steps.shift();
  }
  return ("../".repeat(folders.length) || "./") + steps.join("/");
}

/** Returns texts by path, for the files `wanted`, and for each file that those need and that `follows` accepts. */
export function moduleTree(
  modules: FileModules,
  wanted: readonly string[],
  follows: (fileName: string) => boolean,
  kind: ModuleKind,
): Map<string, string> {
  const [js, dts] = SYNTAXES[kind].extensions;
  const texts = new Map<string, string>();
  // The loop also meets the files that it adds.
  const names = new Set(wanted);
  for (const name of names) {
    const stem = stemOf(name);
    if (texts.has(stem + js)) throw new SchemaError(`another file's module is ${stem}${js} too`, name);
    const links: Links = {
      module(other) {
        if (follows(other)) names.add(other);
        return relativePath(stem, stemOf(other) + js);
      },
      isDeclared: () => true,
      runtime: (entry) => (entry ? `wiretable/${entry}` : "wiretable"),
    };
    texts.set(stem + js, modules.source(name, links, kind)).set(stem + dts, modules.declarations(name, links));
  }
  return texts;
}
