import { readFileSync } from "node:fs";
import { useKernel } from "../../dist/index.js";
import { typeOf } from "./wiretable.js";

/** Runs `use` on a new instance of the kernel, and gives that instance's exports and the arguments of its last scan. */
function recordScan(use) {
  const module = new WebAssembly.Module(readFileSync(new URL("../../dist/kernel.wasm", import.meta.url)));
  const { Instance } = WebAssembly;
  const kernel = new Instance(module).exports;
  let args;
  const scan = (...given) => {
    args = given;
    return kernel.scan(...given);
  };
  WebAssembly.Instance = class {
    exports = { ...kernel, scan };
  };
  try {
    useKernel(module);
    use();
  } finally {
    WebAssembly.Instance = Instance;
    useKernel(module);
  }
  return { kernel, args };
}

/** A limit: the input is copied in and scanned, and no object is made. The package has no such call, so one is replayed. */
export function load(payload, descriptorSet) {
  const { decode } = typeOf(payload, descriptorSet, { engine: "wasm", specialize: false });
  const { kernel, args } = recordScan(() => decode(payload.bytes));
  const [table, start, end, ceiling, depth, budget, share] = args;
  if (args.length !== 7 || end - start !== payload.bytes.length) throw new Error("the kernel's scan has changed");
  const memory = new Uint8Array(kernel.memory.buffer);
  const { scan } = kernel;
  const replay = (bytes) => {
    memory.set(bytes, start);
    return scan(table, start, end, ceiling, depth, budget, share);
  };
  // A record lies behind the input; anything less is a status.
  if (replay(payload.bytes) < end) throw new Error("the replayed scan fails");
  return { decode: replay };
}
