/** Runs the command in `dist/`, so build first: `node scripts/build.js --no-types`. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/**
 * Gives `{ status, stdout, stderr, bytes }`, whether or not the command succeeds. `bytes` is standard output as a
 * `Buffer`. The options, such as `cwd` and `input`, are those of `spawnSync`.
 */
export function runCli(args, options) {
  const { error, status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    maxBuffer: 2 ** 28,
    ...options,
  });
  // A command that fails early need not read its input.
  if (error && error.code !== "EPIPE") throw error;
  return { status, stdout: `${stdout ?? ""}`, stderr: `${stderr}`, bytes: stdout };
}

/** As `runCli`, but throws unless the command succeeds with nothing on standard error. */
export function cli(args, options) {
  const result = runCli(args, options);
  if (result.status !== 0 || result.stderr) {
    throw new Error(`wiretable ${args.join(" ")} exited with ${result.status}:\n${result.stderr}`);
  }
  return result;
}
