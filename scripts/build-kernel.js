/** Compiles assembly/ to build/kernel.wasm, and writes the modules through which the runtime imports it. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { kernelFingerprint } from "./fingerprint.js";

const root = fileURLToPath(new URL("..", import.meta.url));

export async function buildKernel() {
  const fingerprint = kernelFingerprint(root);
  mkdirSync(join(root, "build"), { recursive: true });
  const { error, stderr } = await asc.main([
    "assembly/index.ts",
    ...["--baseDir", root, "--outFile", "build/kernel.wasm", "-O3s", "--converge", "--runtime", "stub", "--noAssert"],
    ...["--enable", "simd", "--use", "abort=", "--use", `SOURCE_HASH=${fingerprint}`, "--initialMemory", "1"],
  ]);
  if (error) throw new Error(`the kernel does not compile:\n${stderr}`);

  const base64 = readFileSync(join(root, "build/kernel.wasm"), "base64");
  writeFileSync(join(root, "build/kernel.js"), `export const base64 = "${base64}";\n`);
  writeFileSync(join(root, "build/fingerprint.js"), `export const fingerprint = ${fingerprint};\n`);
}
