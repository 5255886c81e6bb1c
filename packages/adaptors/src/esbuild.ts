import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { compileProto, PROTO, ProtoError } from "./compile";
import { type PluginOptions, type PluginSettings, settlePlugin } from "./options";

/** The part of esbuild's interface that is used here. */
export interface Build {
  readonly initialOptions: { absWorkingDir?: string; conditions?: string[]; loader?: Record<string, string> };
  onLoad(options: { filter: RegExp; namespace: string }, load: (args: { path: string }) => object): void;
}

function messageOf({ parts, file, line, column = 1 }: ProtoError): object {
  const text = parts.problem;
  if (!line) return { text, location: { file } };
  const lineText = readFileSync(file, "utf8").split(/\r?\n/)[line - 1];
  return { text, location: { file, line, column: column - 1, lineText } };
}

export function loadProtos(build: Build, root: string, settings: PluginSettings): void {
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
      const { initialOptions } = build;
      const { absWorkingDir = process.cwd(), conditions, loader } = initialOptions;
      // There the package imports its kernel, and esbuild wants a loader for it even if it then drops the import.
      if (conditions?.includes("workerd")) initialOptions.loader = { ".wasm": "copy", ...loader };
      loadProtos(build, absWorkingDir, settings);
    },
  };
}
