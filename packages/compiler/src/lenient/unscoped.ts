/** In protobufjs, the name of a type may leave out any of its outer scopes. */

import { isType, type Leniency, type Node, type Pool, refuse, scopeOf } from "@wiretable/runtime";

function typesByName({ symbols }: Pool): Map<string, Node[]> {
  const types = new Map<string, Node[]>();
  for (const node of symbols.values()) {
    if (!isType(node) || node.options.mapEntry) continue;
    if (!types.has(node.name)) types.set(node.name, []);
    types.get(node.name)?.push(node);
  }
  return types;
}

/**
 * A leniency under which a name stands for the type that ends in it, within the innermost scope that has any such type.
 * Where that scope has several, protobufjs takes whichever was declared first, and this refuses.
 */
export function allowingUnscopedNames(): Leniency {
  let types: Map<string, Node[]> | undefined;
  return {
    tolerated: [],
    findType(name, user, part) {
      types ??= typesByName(user.file.schema);
      const isAbsolute = name[0] === ".";
      const ending = isAbsolute ? name : `.${name}`;
      const named = types.get(name.slice(name.lastIndexOf(".") + 1)) ?? [];
      const candidates = named.filter(({ fullName }) => fullName.endsWith(ending));
      for (let scope = isAbsolute ? "" : user.parent.fullName; ; scope = scopeOf(scope)) {
        const [first, second] = candidates.filter(({ fullName }) => !scope || fullName.startsWith(`${scope}.`));
        if (second)
          refuse(user, `"${name}" could be "${first.fullName}" or "${second.fullName}"; write it in full`, part);
        if (first || !scope) return first;
      }
    },
  };
}
