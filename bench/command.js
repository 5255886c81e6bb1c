/** What the benchmark's commands share. */
import { cpus } from "node:os";

export const HARDWARE = `${cpus().length} × ${cpus()[0].model}`;

/** The heading of results that were taken on this Node. */
export const THIS_MACHINE = `Node ${process.versions.node}, ${HARDWARE}`;

/** Runs `main`. A failure is one line and an exit code. */
export async function runCommand(main) {
  try {
    await main();
  } catch (error) {
    console.error(`bench: ${error.message}`);
    process.exitCode = 1;
  }
}
