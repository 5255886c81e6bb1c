/** Compiles the kernel or the transcoder from its debug.ts, with a check of its bounds before every load and store. */

import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { fingerprint } from "../build/fingerprint.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** A load or a store in the text format, such as `i64.load8_u offset=9`. */
const ACCESS = /^ *([ifv](\d+))\.(load|store)(\S*)(?: offset=(\d+))?.*$/gm;

async function compileToText(entry) {
  let text;
  const { error, stderr } = await asc.main(
    [
      `${entry}.ts`,
      ...["--baseDir", root, "--textFile", "debug.wat", "--debug", "--runtime", "stub", "--noAssert"],
      ...["--enable", "simd", "--use", "abort=", "--use", `SOURCE_HASH=${fingerprint}`, "--initialMemory", "1"],
    ],
    {
      writeFile(_name, contents) {
        text = contents;
      },
    },
  );
  if (error) throw new Error(`the debug kernel does not compile:\n${stderr}`);
  return text;
}

/** A function that takes the operands of one instruction, checks its address and then runs it. */
function guardSource(entry, name, [instruction, type, typeBits, verb, suffix, offset = 0]) {
  const [, bits = typeBits, lanes = 1] = suffix.match(/^(\d+)(?:x(\d+))?/) ?? [];
  const isLoad = verb === "load";
  return `(func ${name} (param i32) (${isLoad ? "result" : "param"} ${type})
    (call $${entry}/check${isLoad ? "Load" : "Store"}
      (i32.add (local.get 0) (i32.const ${offset})) (i32.const ${(bits * lanes) / 8}))
    local.get 0 ${isLoad ? "" : "local.get 1"} ${instruction})`;
}

function guardAccesses(entry, text) {
  if (/^ *memory\.(copy|fill)|_lane offset|(load|store)\d+_lane/m.test(text)) {
    throw new Error("the kernel has a kind of access that the debug build cannot check");
  }
  const guards = [];
  function guard(...match) {
    const name = `$guard${guards.length}`;
    guards.push(guardSource(entry, name, match));
    return `call ${name}`;
  }
  const functions = text
    .split(/^(?= \(func )/m)
    .map((source) => (source.startsWith(` (func $${entry}/`) ? source : source.replace(ACCESS, guard)));
  return functions.join("").replace(/\)\s*$/, () => `${guards.join("\n")})`);
}

async function buildChecked(entry) {
  const module = binaryen.parseText(guardAccesses(entry, await compileToText(entry)));
  const { SIMD128, MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
  module.setFeatures(SIMD128 | MutableGlobals | NontrappingFPToInt | SignExt);
  return new WebAssembly.Module(module.emitBinary());
}

/** Returns a `WebAssembly.Module` for `useKernel`. It takes the fingerprint of the last build. */
export const buildDebugKernel = () => buildChecked("assembly/debug");

export const buildDebugTranscoder = () => buildChecked("assembly/transcode/debug");
