/** `--watch`: does a job again whenever a file that it depends on changes. */

import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { report } from "./errors";

/** Polling sees a file that is replaced, as editors do it, or that is not there yet, on any file system. */
const POLL_MILLISECONDS = 150;

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${ctimeNs}`;
  } catch {
    return "";
  }
}

/** Never returns. A failure is reported, and the next change may mend it. */
export async function watch(listPaths: () => string[], job: () => Promise<void>): Promise<never> {
  for (;;) {
    // The stamps come before the job reads, so that a change in between starts it again.
    const stamps = listPaths().map((path) => [path, stampOf(path)]);
    await job().then(
      () => report("compiled; waiting for changes"),
      (error: Error) => report(error.message),
    );
    while (stamps.every(([path, stamp]) => stampOf(path) === stamp)) await setTimeout(POLL_MILLISECONDS);
  }
}
