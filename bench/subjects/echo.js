/** Races RPC stacks that echo a payload. Each has a process of its own, with both its ends, and they take turns. */
import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PAYLOADS } from "../../test/support/payloads.js";
import { protocDecode } from "../../test/support/protoc.js";
import { mapValues, raceTimers } from "../timing.js";

const CALLS_IN_FLIGHT = 16;

/** Runs the script `url` for each of `stacks`, with that name and `args`. Gives the results by stack. */
export function raceStacks(url, stacks, args, timing) {
  return raceChildren(Object.fromEntries(stacks.map((stack) => [stack, fork(url, [stack, ...args])])), timing);
}

/** The same for processes, by name, that have been started on such a script. It ends them. */
export async function raceChildren(byName, timing) {
  const children = Object.values(byName);
  const reply = async (child) => (await once(child, "message"))[0];
  try {
    await Promise.all(children.map(reply));
    const timers = mapValues(byName, (child) => (milliseconds) => child.send(milliseconds) && reply(child));
    for (const timer of Object.values(timers)) await timer(timing.warmup);
    return await raceTimers(timers, timing);
  } finally {
    for (const child of children) child.kill();
  }
}

/**
 * The work of such a script, which is sent milliseconds to call for, and answers the nanoseconds of a call. `start` is
 * given the directories that have echo.proto and its import, and gives `{ call, decode, encode }`.
 */
export async function timeEchoes(start, payloadName) {
  const payload = PAYLOADS.find(({ name }) => name === payloadName);
  const directory = mkdtempSync(join(tmpdir(), "wiretable-rpc-"));
  writeFileSync(
    join(directory, "echo.proto"),
    `syntax = "proto3"; import "${payload.entry}"; service Echoes { rpc Echo(${payload.type}) returns (${payload.type}); }`,
  );
  const { call, decode, encode } = await start([directory, payload.includeDir]);
  rmSync(directory, { recursive: true });

  const request = decode(payload.bytes);
  assert.equal(protocDecode(payload, encode(await call(request))), protocDecode(payload, payload.bytes));

  process.on("message", async (milliseconds) => {
    const began = performance.now();
    let count = 0;
    async function keepCalling() {
      for (; performance.now() - began < milliseconds; count++) await call(request);
    }
    await Promise.all(Array.from({ length: CALLS_IN_FLIGHT }, keepCalling));
    process.send(((performance.now() - began) * 1e6) / count);
  });
  process.send("ready");
}
