import { compileProto, PROTO, ProtoError, type Request } from "./compile";
import { type PluginOptions, settlePlugin } from "./options";

interface Log {
  message: string;
  id: string;
  loc?: { file: string; line: number; column: number };
}

/** The part of a plugin's context that is used here. */
export interface RollupContext {
  addWatchFile(path: string): void;
  warn(warning: Log): void;
  error(error: Log): never;
}

export interface Transformed {
  code: string;
  map: { mappings: "" };
}

function logOf({ message, file, line, column = 1 }: ProtoError): Log {
  return { message, id: file, loc: line ? { file, line, column: column - 1 } : undefined };
}

/** An id with a query, such as `?raw`, is left to other plugins. */
export function transform(context: RollupContext, request: Omit<Request, "onWarning">): Transformed | undefined {
  if (!PROTO.test(request.path) || request.path.startsWith("\0")) return undefined;
  const onRead: Request["onRead"] = (path, isFound) => {
    if (isFound) context.addWatchFile(path);
    request.onRead(path, isFound);
  };
  const onWarning = (warning: ProtoError): void => context.warn(logOf(warning));
  try {
    return { code: compileProto({ ...request, onRead, onWarning }), map: { mappings: "" } };
  } catch (error) {
    if (!(error instanceof ProtoError)) throw error;
    return context.error(logOf(error));
  }
}

/**
 * Returns a Rollup plugin with which `import { Order } from "./shop.proto"` gives compiled message types and services.
 * Add it to `plugins`. The root of the project is the working directory.
 *
 * Throws a `TypeError` for a wrong option. A fault in a schema fails the build, with its file and line.
 */
export function rollupPlugin(options?: PluginOptions): { name: string } {
  const settings = settlePlugin(options);
  const plugin = {
    name: "wiretable",
    transform(this: RollupContext, _text: string, path: string) {
      return transform(this, { path, root: process.cwd(), settings, onRead() {} });
    },
    // Rollup would keep the module of a file whose own text is the same, though the code depends on its imports too.
    shouldTransformCachedModule: ({ id }: { id: string }) => PROTO.test(id) || undefined,
  };
  return plugin;
}
