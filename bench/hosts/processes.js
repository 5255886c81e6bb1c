/** The programs of a browser that is started by its command line. */
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

/** The end of a program's complaints, kept to explain its exit. */
const KEPT_CHARACTERS = 2000;

/**
 * Calls `use(home, start)` with a temporary home folder. `start(path, args, env)` runs a program there, and gives its
 * `stdout` and `during(promise)`, which rejects if the program ends first. Programs and folder go when `use` ends.
 */
export async function withProcesses(use) {
  const home = mkdtempSync(join(tmpdir(), "wiretable-browser-"));
  const started = [];

  function start(path, args, env) {
    // No other variable is passed, so that the user's proxy, desktop session and profile stay out of reach.
    const child = spawn(path, args, { env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env } });
    let complaints = "";
    child.stdout.resume();
    child.stderr.on("data", (text) => {
      complaints = (complaints + text).slice(-KEPT_CHARACTERS);
    });
    const ended = new Promise((resolve) =>
      child.on("exit", (code, signal) => resolve(signal ?? code)).on("error", resolve),
    );
    started.unshift({ child, ended });
    const fail = (cause) => Promise.reject(new Error(`${basename(path)} ended early (${cause})\n${complaints}`));
    return { stdout: child.stdout, during: (promise) => Promise.race([promise, ended.then(fail)]) };
  }

  try {
    return await use(home, start);
  } finally {
    for (const { child, ended } of started) {
      child.kill();
      await ended;
    }
    // A browser's helper processes may write for a moment after it has gone.
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}
