/** In protobufjs, the name of a type may leave out any of its outer scopes. */

import { isType, type Leniency, type Node, type Pool, refuse, scopeOf } from "@wiretable/runtime/descriptor";
import type { Located } from "../syntax/source";

function typesByName({ symbols }: Pool): Map<string, Node[]> {
  const types = new Map<string, Node[]>();
  for (const node of symbols.values()) {
    if (!isType(node)) continue;
    if (!types.has(node.name)) types.set(node.name, []);
    types.get(node.name)?.push(node);
  }
  return types;
}

/**
 * The type that ends in `name`, within the innermost scope that has any such type. Where that scope has several,
 * protobufjs takes whichever was declared first, and this refuses.
 */
function findByEnding(named: Node[], name: string, user: Node, part: string): Node | undefined {
  const isAbsolute = name[0] === ".";
  const matches = named.filter(({ fullName }) => `.${fullName}`.endsWith(isAbsolute ? name : `.${name}`));
  // protobufjs has no messages for the entries of maps, so any other type comes first.
  const declared = matches.filter(({ options }) => !options.mapEntry);
  const candidates = declared.length ? declared : matches;
  for (let scope = isAbsolute ? "" : user.parent.fullName; ; scope = scopeOf(scope)) {
    const [first, second] = candidates.filter(({ fullName }) => !scope || fullName.startsWith(`${scope}.`));
    if (second) refuse(user, `"${name}" could be "${first.fullName}" or "${second.fullName}"; write it in full`, part);
    if (first || !scope) return first;
  }
}

/** A leniency under which a name stands for the type that ends in it. */
export function allowingUnscopedNames(): Leniency {
  let types: Map<string, Node[]> | undefined;
  return {
    tolerated: [],
    findType(name, user, part) {
      types ??= typesByName(user.file.schema);
      const named = types.get(name.slice(name.lastIndexOf(".") + 1)) ?? [];
      if ((user.proto as object as Located<object>)[`${part}KeywordAt`] === undefined) {
        return findByEnding(named, name, user, part);
      }
      // protoc reads `stream.A` as a stream of `.A`, and protobufjs as one name. There is no `.A`, so it is a name.
      // A label such as `optional` has shaped its message by now and cannot be taken back, so that type stays unknown.
      if (user.role !== "Method") return undefined;
      delete user.proto[part === "inputType" ? "clientStreaming" : "serverStreaming"];
      return findByEnding(named, `stream${name}`, user, part);
    },
  };
}
