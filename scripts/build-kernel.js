/** Compiles assembly/ to the two modules in build/, and writes the files through which the runtime imports them. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { kernelFingerprint } from "./fingerprint.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The inverse of `bytesOf` in packages/runtime/src/host/byte-text.ts. */
export function byteTextOf(bytes) {
  const [base, first, zero] = [86, 40, 100];
  const markOf = (byte) => (byte < base ? "" : String.fromCharCode(first - Math.floor(byte / base)));
  const digitOf = (byte) => String.fromCharCode(first + ((zero - first + byte) % base));
  return Array.from(bytes, (byte) => markOf(byte) + digitOf(byte)).join("");
}

/** Writes build/NAME.wasm, and build/NAME.js with the same as text. A host takes one of the two forms. */
async function compile(name, entry, flags) {
  const { error, stderr } = await asc.main([
    entry,
    ...["--baseDir", root, "--outFile", `build/${name}.wasm`, "--runtime", "stub", "--noAssert"],
    ...["--enable", "simd", "--use", "abort=", "--initialMemory", "1", ...flags],
  ]);
  if (error) throw new Error(`the ${name} does not compile:\n${stderr}`);
  const bytes = readFileSync(join(root, `build/${name}.wasm`));
  const texts = Object.entries({ base64: bytes.toString("base64"), byteText: byteTextOf(bytes) });
  const lines = texts.map(([form, text]) => `export const ${form} = ${JSON.stringify(text)};\n`);
  writeFileSync(join(root, `build/${name}.js`), lines.join(""));
}

export async function buildKernel() {
  const fingerprint = kernelFingerprint(root);
  mkdirSync(join(root, "build"), { recursive: true });
  await compile("kernel", "assembly/index.ts", ["-O3s", "--converge", "--use", `SOURCE_HASH=${fingerprint}`]);
  await compile("transcoder", "assembly/transcode/index.ts", ["-O3s"]);
  writeFileSync(join(root, "build/fingerprint.js"), `export const fingerprint = ${fingerprint};\n`);
}
