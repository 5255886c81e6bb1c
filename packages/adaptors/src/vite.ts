import { resolve } from "node:path";
import { type Build, loadProtos } from "./esbuild";
import { type PluginOptions, settlePlugin } from "./options";
import { type RollupContext, transform } from "./rollup";

/** The part of the dev server that is used here. */
interface Server {
  readonly watcher: { on(event: "all", listener: (event: string, path: string) => void): unknown };
  readonly moduleGraph: { onFileChange(path: string): void };
}

/** The `this` of a hook that changes the configuration. There is none before Vite 7. */
type ConfigContext = { readonly meta?: { readonly rolldownVersion?: string } } | undefined;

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

  function transformProto(this: RollupContext, _text: string, path: string) {
    const onRead = (read: string) => readers.set(read, (readers.get(read) ?? new Set<string>()).add(path));
    return transform(this, { path, root, settings, onRead });
  }

  /** The dev server pre-bundles dependencies without Vite's plugins: with Rolldown from Vite 8, and before that with esbuild. */
  function preBundling(context: ConfigContext): object {
    // Vite keeps what it has pre-bundled until the name of a plugin changes.
    const name = `wiretable ${JSON.stringify(options ?? {})}`;
    return context?.meta?.rolldownVersion
      ? { rolldownOptions: { plugins: [{ name, transform: transformProto }] } }
      : { esbuildOptions: { plugins: [{ name, setup: (build: Build) => loadProtos(build, root, settings) }] } };
  }

  const plugin = {
    name: "wiretable",
    config(this: ConfigContext) {
      // The dev server does not scan generated modules, and would reload the page when it met this import.
      return { optimizeDeps: { include: ["wiretable/generated"], ...preBundling(this) } };
    },
    configEnvironment(this: ConfigContext, name: string) {
      return name === "client" ? undefined : { optimizeDeps: preBundling(this) };
    },
    configResolved(config: { root: string }) {
      root = config.root;
    },
    configureServer({ watcher, moduleGraph }: Server) {
      // When an import changes, Vite would only point the importer at the new module. But its code must be written again.
      watcher.on("all", (_event, path) => {
        for (const reader of readers.get(resolve(path)) ?? []) moduleGraph.onFileChange(reader);
      });
    },
    transform: transformProto,
  };
  return plugin;
}
