/** What a file sees: itself, its imports, and whatever those import publicly. */

import { scopeOf } from "./names";
import type { FileNode } from "./nodes";

/** A file, or the name of a package. */
type Sight = FileNode | string;

/**
 * What a file shows to its importers: the first `size` keys of `order`, which maps each key to its place. A file adds
 * to the map of its largest public import where it can, so that a chain of `import public` has one map in all.
 */
interface Shown {
  readonly order: Map<Sight, number>;
  readonly size: number;
}

/** Only for files that have public imports. */
const shownBy = /* @__PURE__ */ new WeakMap<FileNode, Shown>();

function ownSights(file: FileNode): Sight[] {
  const sights: Sight[] = [file];
  for (let name = file.package; name; name = scopeOf(name)) sights.push(name);
  return sights;
}

function sightsOf(file: FileNode): Sight[] {
  const shown = shownBy.get(file);
  return shown ? [...shown.order.keys()].slice(0, shown.size) : ownSights(file);
}

/** To be called for each file after its imports. */
export function showPublicImports(file: FileNode): void {
  const sizeOf = (imported: FileNode): number => shownBy.get(imported)?.size ?? 0;
  const imports = file.proto.publicDependency?.map((index) => file.imports[index]);
  if (!imports) return;
  const largest = shownBy.get(imports.sort((a, b) => sizeOf(b) - sizeOf(a))[0]);
  const order = largest && largest.size === largest.order.size ? largest.order : new Map<Sight, number>();
  for (const next of [...imports, file]) {
    // A file that is there has brought all that it shows.
    if (!order.has(next)) for (const sight of sightsOf(next)) order.set(sight, order.get(sight) ?? order.size);
  }
  shownBy.set(file, { order, size: order.size });
}

export function visibleFrom(file: FileNode, imports: readonly FileNode[]): (sight: Sight) => boolean {
  const near = new Set([file, ...imports].flatMap(ownSights));
  const far = imports.flatMap((imported) => shownBy.get(imported) ?? []);
  return (sight) => near.has(sight) || far.some(({ order, size }) => (order.get(sight) ?? size) < size);
}
