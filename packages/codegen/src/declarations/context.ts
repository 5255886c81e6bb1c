import type { Settings } from "@wiretable/runtime/message";
import type { Comments } from "./comments";
import type { Helper } from "./helpers";
import type { Named } from "./names";

/** What the declarations of one file share. */
export interface Context {
  readonly settings: Settings;
  readonly comments: Comments;
  readonly names: ReadonlyMap<Named, string>;
  /** The helpers that the declarations so far refer to. */
  readonly used: Set<Helper>;
}

export function use(helper: Helper, { used }: Context): Helper {
  used.add(helper);
  return helper;
}

/** How to name a global, which a type of the schema may hide. */
export function globalName(name: string, { names }: Context): string {
  for (const taken of names.values()) if (taken === name) return `globalThis.${name}`;
  return name;
}
