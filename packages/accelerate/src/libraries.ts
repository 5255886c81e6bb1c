/** The libraries that have a stand-in, and how each gets it. */

import Module, { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { warnOnce } from "./warn";

export interface Library {
  readonly versions: RegExp;
  /** The same, in words. */
  readonly supported: string;
  /**
   * Is called before the library's main module, at the URL `main`, is imported or required. Returns the URL to load.
   * `dist` is the folder of our own files.
   */
  replace(main: string, isImported: boolean, dist: URL): string;
}

/** The modules that have been given other exports. */
const replaced = new WeakSet<object>();

/** From now on the CommonJS module at `url` has the exports that `create` returns, for `require` and for `import`. */
function setExports(url: string | URL, create: (require: NodeJS.Require, path: string) => object): void {
  const require = createRequire(url);
  const path = fileURLToPath(url);
  if (replaced.has(require.cache[path] as object)) return;
  const exports = create(require, path);
  // Node may have entered it already without running it, to find the names that another module passes on.
  const module = Object.assign(require.cache[path] ?? new Module(path), { filename: path, loaded: true, exports });
  require.cache[path] = module;
  replaced.add(module);
}

const pathIn = (dist: URL, file: string): string => fileURLToPath(new URL(file, dist));

/** Only what it exports changes. Its own modules go on calling its own functions, as they do to read descriptors. */
const PROTOBUF_ES: Library = {
  versions: /^2\./,
  supported: "2.x",
  replace(main, isImported, dist) {
    if (isImported) {
      // A module's own exports hide those of an `export *`.
      const source = `export * from ${JSON.stringify(main)};
        export { fromBinary, toBinary } from ${JSON.stringify(new URL("protobuf-es.js", dist))};`;
      return `data:text/javascript,${encodeURIComponent(source)}`;
    }
    setExports(main, (require, path) => {
      const { fromBinary, toBinary } = require(pathIn(dist, "protobuf-es.cjs"));
      // Its exports are getters that cannot be redefined, so they go to a new object.
      const [own, ours] = [require(path), { fromBinary, toBinary }].map(Object.getOwnPropertyDescriptors);
      return Object.defineProperties({}, { ...own, ...ours });
    });
    return main;
  },
};

/** Runs a module apart from its entry in the cache, since Node gives an `import` the exports with which an entry ran. */
function ownExports(require: NodeJS.Require, path: string): Loaders {
  const entry = require.cache[path];
  delete require.cache[path];
  try {
    return require(path);
  } finally {
    if (entry) require.cache[path] = entry;
    else delete require.cache[path];
  }
}

/**
 * Whether the program has given proto-loader's protobufjs conversions of its own, as ts-proto's code for NestJS does for
 * `Timestamp` and `Struct`. The stand-in would not call them, and so would give other objects.
 */
function hasWrappers(require: NodeJS.Require): boolean {
  const wrappers = require.cache[require.resolve("protobufjs")]?.exports.wrappers ?? {};
  return Object.keys(wrappers).some((name) => name !== ".google.protobuf.Any");
}

type Loaders = Record<string, (...args: unknown[]) => unknown>;

const LOADERS = ["load", "loadSync", "fromJSON", "loadFileDescriptorSetFromBuffer", "loadFileDescriptorSetFromObject"];

/** Each asks when it is called, since a program adds its wrappers after it has imported the libraries. */
function loadersOf(standIn: Loaders, own: Loaders, require: NodeJS.Require): Loaders {
  function choose(): Loaders {
    if (!hasWrappers(require)) return standIn;
    warnOnce("leaves @grpc/proto-loader alone: the program has added to protobufjs's wrappers");
    return own;
  }
  return Object.fromEntries(LOADERS.map((name) => [name, (...args) => choose()[name](...args)]));
}

/** It is CommonJS, so Node finds the names for an `import` in its own file. */
const PROTO_LOADER: Library = {
  versions: /^0\.[78]\./,
  supported: "0.7 and 0.8",
  replace(main, _, dist) {
    setExports(main, (require, path) => {
      // It must run, since it adds descriptors and built-in files to a protobufjs that the program may use too.
      const own = ownExports(require, path);
      // The program need not have `long` where wiretable can find it, and expects the class that proto-loader has.
      const Long = require("long");
      setExports(new URL("require-long.cjs", dist), () => ({ requireLong: () => Long }));
      const { fromSchema: _ours, ...standIn } = require(pathIn(dist, "grpc.cjs")).default;
      const exports = { ...standIn, ...loadersOf(standIn, own, require), Long };
      return Object.defineProperty(exports, "__esModule", { value: true });
    });
    return main;
  },
};

export const LIBRARIES: ReadonlyMap<string, Library> = new Map([
  ["@bufbuild/protobuf", PROTOBUF_ES],
  ["@grpc/proto-loader", PROTO_LOADER],
]);
