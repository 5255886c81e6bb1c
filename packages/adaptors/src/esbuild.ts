import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { compileProto, PROTO, ProtoError } from "./compile";
import { type PluginOptions, settlePlugin } from "./options";

/** The part of esbuild's interface that is used here. */
interface Build {
  readonly initialOptions: { readonly absWorkingDir?: string };
  onLoad(options: { filter: RegExp; namespace: string }, load: (args: { path: string }) => object): void;
}

function messageOf({ parts, file, line, column = 1 }: ProtoError): object {
  const text = parts.problem;
  if (!line) return { text, location: { file } };
  const lineText = readFileSync(file, "utf8").split(/\r?\n/)[line - 1];
  return { text, location: { file, line, column: column - 1, lineText } };
}

/**
 * Returns an esbuild plugin with which `import { Order } from "./shop.proto"` gives compiled message types and services.
 * Add it to `plugins`. The root of the project is `absWorkingDir`.
 *
 * Throws a `TypeError` for a wrong option. A fault in a schema fails the build, with its file and line.
 */
export function esbuildPlugin(options?: PluginOptions): { name: string; setup(build: unknown): void } {
  const settings = settlePlugin(options);
  return {
    name: "wiretable",
    setup(build: Build) {
      const root = build.initialOptions.absWorkingDir ?? process.cwd();
      build.onLoad({ filter: PROTO, namespace: "file" }, ({ path }) => {
        const watchFiles: string[] = [];
        const warnings: object[] = [];
        const onWarning = (warning: ProtoError) => warnings.push(messageOf(warning));
        try {
          const contents = compileProto({ path, root, settings, onRead: (read) => watchFiles.push(read), onWarning });
          return { contents, loader: "js", resolveDir: dirname(path), watchFiles, warnings };
        } catch (error) {
          if (error instanceof ProtoError) return { errors: [messageOf(error)], watchFiles };
          throw error;
        }
      });
    },
  };
}
