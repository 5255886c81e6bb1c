/** Compiles assembly/ to the two modules in build/, and writes the files through which the runtime imports them. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { kernelFingerprint } from "./fingerprint.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The characters of a minified script, from the commonest, which gzip codes shortest. */
const BY_FREQUENCY = "en,to(sr ia=:)ld.ufp?m0cgy&1h|[}!_{]2>9bw38vS;64x/k+$I-@%O5KANE7zCDLBMFTUjPRYV^GWJ#Xq*ZQ";

const BASE = 86;

/** The inverse of `bytesOf` in packages/runtime/src/host/byte-text.ts. The commonest symbols get the commonest characters. */
export function byteTextOf(bytes) {
  const symbols = [...bytes].flatMap((byte) =>
    byte < BASE ? byte : [BASE + Math.floor(byte / BASE) - 1, byte % BASE],
  );
  // gzip spells out only what it has not seen, so a symbol counts where it starts a new run of four.
  const runs = new Map(symbols.map((symbol, at) => [`${symbols.slice(at, at + 4)}`, symbol]));
  const counts = Array.from(BY_FREQUENCY, () => 0);
  for (const symbol of runs.values()) counts[symbol]++;
  const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const alphabet = counts.map((_, symbol) => BY_FREQUENCY[ranked.indexOf(symbol)]);
  return [...alphabet, ...symbols.map((symbol) => alphabet[symbol])].join("");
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
