/** Compiles assembly/ to build/kernel.wasm, and writes the modules through which the runtime imports it. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { codeFingerprint, kernelFingerprint } from "./fingerprint.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * The characters of minified JavaScript that need no escape. Any order works. This one started with the most frequent
 * first, and then took the random swaps that made the `fromDescriptorSet` bundle smaller.
 */
const COMMON = "a)=,i:tne|&o?1(5su}]r<.l{dc2;[0S!$Am-6+fjg84FEvJGp>3R~9^hzWyxbMk_Z7QDYK/P*BwCH%@qVOUITL#XN";

/**
 * The kernel as text. Servers take base64, which they decode fastest. A page pays for each gzipped byte, and gzip codes
 * a bundle with one table of frequencies. So `text` spells the commonest bytes with JavaScript's commonest characters,
 * which is 2 KB less than base64. Byte n is `alphabet[n]`; a rare one is a character past ASCII whose low byte is n.
 */
function moduleFor(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const used = [...counts.keys()].filter((byte) => counts[byte]).sort((a, b) => counts[b] - counts[a]);
  const alphabet = new Array(256).fill(" ");
  used.forEach((byte, rank) => {
    alphabet[byte] = COMMON[rank] ?? " ";
  });
  const spell = (byte) => alphabet[byte].trim() || String.fromCharCode(byte < 0x80 ? byte + 0x100 : byte);
  const forms = {
    base64: bytes.toString("base64"),
    alphabet: alphabet.join("").trimEnd(),
    text: Array.from(bytes, spell).join(""),
  };
  return Object.entries(forms)
    .map(([name, form]) => `export const ${name} = "${form}";\n`)
    .join("");
}

export async function buildKernel() {
  const fingerprint = kernelFingerprint(root);
  mkdirSync(join(root, "build"), { recursive: true });
  const { error, stderr } = await asc.main([
    "assembly/index.ts",
    ...["--baseDir", root, "--outFile", "build/kernel.wasm", "-O3s", "--converge", "--runtime", "stub", "--noAssert"],
    ...["--enable", "simd", "--use", "abort=", "--use", `SOURCE_HASH=${fingerprint}`, "--initialMemory", "1"],
  ]);
  if (error) throw new Error(`the kernel does not compile:\n${stderr}`);

  writeFileSync(join(root, "build/kernel.js"), moduleFor(readFileSync(join(root, "build/kernel.wasm"))));
  writeFileSync(
    join(root, "build/fingerprint.js"),
    `export const fingerprint = ${fingerprint};\nexport const codeFingerprint = "${codeFingerprint(root)}";\n`,
  );
}
