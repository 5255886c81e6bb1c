/** Compiles assembly/ to the two modules in build/, and writes the files through which the runtime imports them. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { kernelFingerprint } from "./fingerprint.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Writes build/NAME.wasm, and build/NAME.js with the same in base64. */
async function compile(name, entry, flags) {
  const { error, stderr } = await asc.main([
    entry,
    ...["--baseDir", root, "--outFile", `build/${name}.wasm`, "--runtime", "stub", "--noAssert"],
    ...["--enable", "simd", "--use", "abort=", "--initialMemory", "1", ...flags],
  ]);
  if (error) throw new Error(`the ${name} does not compile:\n${stderr}`);
  const base64 = readFileSync(join(root, `build/${name}.wasm`), "base64");
  writeFileSync(join(root, `build/${name}.js`), `export const base64 = "${base64}";\n`);
}

export async function buildKernel() {
  const fingerprint = kernelFingerprint(root);
  mkdirSync(join(root, "build"), { recursive: true });
  await compile("kernel", "assembly/index.ts", ["-O3s", "--converge", "--use", `SOURCE_HASH=${fingerprint}`]);
  await compile("transcoder", "assembly/transcode/index.ts", ["-O3s"]);
  writeFileSync(join(root, "build/fingerprint.js"), `export const fingerprint = ${fingerprint};\n`);
}
