import { type ModuleOptions, type ModuleSettings, settleModule } from "@wiretable/codegen";

/** The options of a message type, and these. */
export interface PluginOptions extends ModuleOptions {
  /**
   * Where imports are sought, in this order, relative to the root of the project. Default: beside the file, and then in
   * each folder above it, up to that root.
   */
  includeDirs?: readonly string[];
  /** Accept schemas that protobufjs accepts and protoc refuses. */
  lenient?: boolean;
  /** Write `shop.d.proto.ts` beside `shop.proto`. TypeScript reads it with `allowArbitraryExtensions`. */
  declarations?: boolean;
}

export interface PluginSettings {
  readonly includeDirs: readonly string[];
  readonly lenient: boolean;
  readonly declarations: boolean;
  readonly module: ModuleSettings;
}

/** Throws a `TypeError` for a wrong option. */
export function settlePlugin(options: PluginOptions = {}): PluginSettings {
  const module = settleModule(options, ["includeDirs", "lenient", "declarations"]);
  const { includeDirs = [], lenient = false, declarations = false } = options;
  if (!Array.isArray(includeDirs) || includeDirs.some((directory) => typeof directory !== "string")) {
    throw new TypeError('option "includeDirs" must be an array of paths');
  }
  for (const [name, value] of Object.entries({ lenient, declarations })) {
    if (typeof value !== "boolean") throw new TypeError(`option "${name}" must be true or false`);
  }
  return { includeDirs, lenient, declarations, module };
}
