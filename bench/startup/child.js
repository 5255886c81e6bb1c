/** One cold start. With `--expose-gc` it also reports the memory that the library and the schema keep. */
import { existsSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [library, includeDir, entry, typeName, payload] = process.argv.slice(2);
const bytes = readFileSync(payload);

/** Each imports its library, and gives the function that loads the type. */
const IMPORTS = {
  async wiretable() {
    const { loadSync } = await import("../../dist/node.js");
    return () => loadSync(entry, { includeDirs: [includeDir] }).message(typeName);
  },
  // It is CommonJS, and starts sooner from `require` than from `import`.
  protobufjs() {
    const { Root } = createRequire(import.meta.url)("protobufjs");
    const itsOwnFiles = fileURLToPath(new URL("../node_modules/protobufjs", import.meta.url));
    const root = new Root();
    root.resolvePath = (_, name) => join(existsSync(join(includeDir, name)) ? includeDir : itsOwnFiles, name);
    return () => root.loadSync(entry).lookupType(typeName);
  },
};

function usedMemory() {
  if (!globalThis.gc) return 0;
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const before = usedMemory();
const start = performance.now();
const load = await IMPORTS[library]();
const imported = performance.now();
const type = load();
const loaded = performance.now();
const fieldCount = Object.keys(type.decode(bytes)).length;
const total = performance.now() - start;
const heap = usedMemory() - before;

// Using the type again keeps it alive through the collection above.
if (fieldCount === 0 || !type.decode(bytes)) throw new Error("nothing was decoded");
writeSync(1, JSON.stringify({ total, load: loaded - imported, heap }));
