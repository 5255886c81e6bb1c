import { type ModuleOptions, type ModuleSettings, settleModule } from "@wiretable/codegen";

/** How imported `.proto` files are compiled. The options of a message type, such as `int64`, hold for every type. */
export interface PluginOptions extends ModuleOptions {
  /**
   * The folders in which imports are looked up, in this order, relative to the root of the project. Default: the
   * folder of the file, and then each folder above it, up to that root.
   */
  includeDirs?: readonly string[];
  /** Accept schemas that protobufjs accepts and protoc rejects. Default: false. */
  lenient?: boolean;
  /** Write `shop.d.proto.ts` beside `shop.proto`. TypeScript reads it with `allowArbitraryExtensions`. Default: false. */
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
