/** Whole unary calls a second over loopback. The server echoes the payload. */
import { raceStacks } from "./echo.js";

const STACKS = ["proto-loader", "connect", "wiretable"];
const TIMING = { warmup: 5000, time: 2100, rounds: 7 };

export async function measure({ name, bytes }) {
  const call = await raceStacks(new URL("rpc-stack.js", import.meta.url), STACKS, [name], TIMING);
  return { payload: name, bytes: bytes.length, jobs: { call } };
}
