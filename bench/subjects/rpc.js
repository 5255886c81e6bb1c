/**
 * Whole unary calls a second over loopback. The server echoes the payload.
 * Each stack has a process of its own, which holds its server and its client, and the stacks take turns.
 */
import { fork } from "node:child_process";
import { once } from "node:events";
import { raceTimers } from "../timing.js";

const STACKS = ["proto-loader", "connect", "wiretable"];
const TIMING = { warmup: 5000, time: 2100, rounds: 7 };

export async function measure({ name, bytes }) {
  const children = STACKS.map((stack) => fork(new URL("rpc-stack.js", import.meta.url), [stack, name]));
  const reply = async (child) => (await once(child, "message"))[0];
  try {
    await Promise.all(children.map(reply));
    const timers = children.map((child) => (milliseconds) => child.send(milliseconds) && reply(child));
    for (const timer of timers) await timer(TIMING.warmup);
    const call = await raceTimers(Object.fromEntries(STACKS.map((stack, index) => [stack, timers[index]])), TIMING);
    return { payload: name, bytes: bytes.length, jobs: { call } };
  } finally {
    for (const child of children) child.kill();
  }
}
