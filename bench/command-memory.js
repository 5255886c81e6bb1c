/**
 * The peak memory of the command on streams of growing size: `node bench/command-memory.js [MEGABYTES...]`. A stream is
 * piped through `decode --delimited` and `encode --delimited`, and must come out as it went in.
 */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpus } from "node:os";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { BIN } from "../test/cli/run.js";
import { PAYLOADS } from "../test/support/payloads.js";
import { frame, repeatBytes } from "../test/support/wire.js";

const { bytes, type, entry, includeDir } = PAYLOADS.find(({ name }) => name === "person-full");
const MESSAGES_IN_BLOCK = 1000;
const BLOCK = repeatBytes(frame(bytes), MESSAGES_IN_BLOCK);

/** Runs before the command, and makes it tell on standard error what it used. */
const REPORTER =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

function start(command) {
  const args = [command, "--delimited", "-I", includeDir, "--proto", entry, "--type", type];
  const child = spawn(process.execPath, ["--import", REPORTER, BIN, ...args]);
  const usage = Promise.all([text(child.stderr), once(child, "exit")]).then(([said, [status]]) => {
    assert.equal(status, 0, said);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(said);
    return `${command} ${Math.round(maxRSS / 1024)} MiB, ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s of CPU`;
  });
  return { stdin: child.stdin, stdout: child.stdout, usage };
}

async function measure(megabytes) {
  const blocks = Array(Math.ceil((megabytes * 1e6) / BLOCK.length)).fill(BLOCK);
  const [decoder, encoder] = [start("decode"), start("encode")];
  const [sent, received] = [createHash("sha1"), createHash("sha1")];
  for (const block of blocks) sent.update(block);
  const usages = await Promise.all([
    decoder.usage,
    encoder.usage,
    pipeline(blocks, decoder.stdin),
    pipeline(decoder.stdout, encoder.stdin),
    pipeline(encoder.stdout, received),
  ]);
  assert.deepEqual(received.read(), sent.digest(), "the stream came out changed");
  console.log(`${megabytes} MB, ${blocks.length * MESSAGES_IN_BLOCK} messages: ${usages[0]}; ${usages[1]}`);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const megabytes of process.argv.length > 2 ? process.argv.slice(2) : [10, 100, 1000]) await measure(megabytes);
