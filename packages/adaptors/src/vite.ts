import { resolve } from "node:path";
import { type PluginOptions, settlePlugin } from "./options";
import { type RollupContext, transform } from "./rollup";

/** The part of the dev server that is used here. */
interface Server {
  readonly watcher: { on(event: "all", listener: (event: string, path: string) => void): unknown };
  readonly moduleGraph: { onFileChange(path: string): void };
}

/**
 * Returns a Vite plugin with which `import { Order } from "./shop.proto"` gives compiled message types and services,
 * in the dev server and in builds. Add it to `plugins`, and to `worker.plugins` if a web worker has such an import.
 *
 * Throws a `TypeError` for a wrong option. A fault in a schema fails the build, with its file and line.
 */
export function vitePlugin(options?: PluginOptions): { name: string } {
  const settings = settlePlugin(options);
  let root = process.cwd();
  /** For each path that was read, the modules that were compiled with it. */
  const readers = new Map<string, Set<string>>();

  const plugin = {
    name: "wiretable",
    // The dev server does not scan generated modules, and would reload the page when it met this import.
    config: () => ({ optimizeDeps: { include: [settings.module.lean ? "wiretable/lean" : "wiretable/compiled"] } }),
    configResolved(config: { root: string }) {
      root = config.root;
    },
    configureServer({ watcher, moduleGraph }: Server) {
      // When an import changes, Vite would only point the importer at the new module. But its code must be written again.
      watcher.on("all", (_event, path) => {
        for (const reader of readers.get(resolve(path)) ?? []) moduleGraph.onFileChange(reader);
      });
    },
    transform(this: RollupContext, _text: string, path: string) {
      const onRead = (read: string) => readers.set(read, (readers.get(read) ?? new Set<string>()).add(path));
      return transform(this, { path, root, settings, onRead });
    },
  };
  return plugin;
}
