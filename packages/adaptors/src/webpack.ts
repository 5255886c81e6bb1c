import { compileProto, ProtoError } from "./compile";
import { type PluginOptions, settlePlugin } from "./options";

/** The part of a loader's context that is used here. */
interface LoaderContext {
  readonly resourcePath: string;
  readonly rootContext: string;
  getOptions(): PluginOptions;
  addDependency(path: string): void;
  addMissingDependency(path: string): void;
  emitWarning(warning: Error): void;
}

/** The tools print the stack, and the fault is in the schema. */
const withoutStack = (error: ProtoError): ProtoError => Object.assign(error, { stack: error.message });

/**
 * The loader with which `import { Order } from "./shop.proto"` gives compiled message types and services in webpack,
 * Rspack and Turbopack. Name it in a rule: `{ test: /\.proto$/, loader: "wiretable/loader", options }`.
 *
 * Returns the source of the module. A wrong option or a fault in a schema fails the build.
 */
export function webpackLoader(this: LoaderContext): string {
  try {
    return compileProto({
      path: this.resourcePath,
      root: this.rootContext,
      settings: settlePlugin(this.getOptions()),
      onRead: (path, isFound) => (isFound ? this.addDependency(path) : this.addMissingDependency(path)),
      onWarning: (warning) => this.emitWarning(withoutStack(warning)),
    });
  } catch (error) {
    throw error instanceof ProtoError ? withoutStack(error) : error;
  }
}
