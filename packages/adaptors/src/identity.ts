import { fstatSync, statSync } from "node:fs";

/** What all the paths, links and descriptors of one ordinary file share. Undefined for anything else. */
export function identityOf(file: string | number): string | undefined {
  try {
    const stats = typeof file === "number" ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    // Whatever is wrong with the path is reported when it is read or written.
    return undefined;
  }
}
