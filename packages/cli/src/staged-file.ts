/** A file that is written under another name beside its target, and takes the target's place only when it is whole. */

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The file that a write to `path` would reach, even through a link to one that is not there yet. */
function followLinks(path: string): string {
  const directory = fs.realpathSync.native(dirname(path));
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(directory, basename(path));
  return followLinks(resolve(directory, fs.readlinkSync(path)));
}

function copyPermissions({ mode, uid, gid }: fs.Stats, descriptor: number): void {
  try {
    fs.fchmodSync(descriptor, mode);
    fs.fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // Some file systems have neither modes nor owners, and a user cannot give a file to every group.
  }
}

export class StagedFile {
  readonly descriptor: number;
  private readonly target: string;
  private readonly temporary: string;

  /** `old` describes the file that is at `path` now, if there is one. */
  constructor(path: string, old: fs.Stats | undefined) {
    // A rename would replace even a read-only file.
    if (old) fs.accessSync(path, fs.constants.W_OK);
    else fs.mkdirSync(dirname(path), { recursive: true });
    this.target = followLinks(path);
    this.temporary = join(dirname(this.target), `.wiretable-${randomUUID()}.tmp`);
    this.descriptor = fs.openSync(this.temporary, "wx", old?.mode);
    for (const signal of SIGNALS) process.on(signal, this.stop);
    if (old) copyPermissions(old, this.descriptor);
  }

  /** The descriptor must be closed first. */
  commit(): void {
    fs.renameSync(this.temporary, this.target);
  }

  /** Removes what was not committed. */
  cleanUp(): void {
    for (const signal of SIGNALS) process.off(signal, this.stop);
    fs.rmSync(this.temporary, { force: true });
  }

  /** With no listener left, the signal ends the process as it would have. */
  private readonly stop = (signal: NodeJS.Signals): void => {
    this.cleanUp();
    process.kill(process.pid, signal);
  };
}
