/** The fingerprint of the kernel's sources, by which the runtime knows a kernel that was made for another release. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Of all the TypeScript under `folders`. It is the same whatever a checkout does to paths and the ends of lines. */
function digestOf(root, ...folders) {
  const hash = createHash("sha256");
  for (const folder of folders) {
    const names = readdirSync(join(root, folder), { recursive: true }).map((name) => name.replaceAll("\\", "/"));
    for (const name of names.filter((path) => path.endsWith(".ts")).sort()) {
      hash.update(`${name}\0${readFileSync(join(root, folder, name), "utf8").replaceAll("\r\n", "\n")}\0`);
    }
  }
  return hash.digest();
}

export const kernelFingerprint = (root) => digestOf(root, "assembly", "packages/runtime/src/abi").readUInt32LE() >>> 1;
