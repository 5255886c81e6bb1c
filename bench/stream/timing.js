/** Times the jobs of jobs.js in this process. Their calls are long and may be asynchronous, which `race` is not for. */
import { warmupFor } from "../measure.js";
import { raceTimers } from "../timing.js";
import { jobsFor } from "./jobs.js";

/** The loop around the messages is optimized only once it has been entered a few times. */
const WARMUP_SLICES = 5;

const timerFor = (call, count) => async (milliseconds) => {
  const start = performance.now();
  let calls = 0;
  do {
    await call();
    calls++;
  } while (performance.now() - start < milliseconds);
  return ((performance.now() - start) * 1e6) / (calls * count);
};

export async function timeJobs(payload, chunkSize, settings) {
  const makers = jobsFor(payload, chunkSize);
  const jobs = {};
  for (const job of settings.jobs) {
    const { count, calls } = await makers[job]();
    const timers = Object.fromEntries(Object.entries(calls).map(([rival, call]) => [rival, timerFor(call, count)]));
    await raceTimers(timers, { time: warmupFor(payload, job, settings), rounds: WARMUP_SLICES });
    jobs[job] = await raceTimers(timers, settings);
  }
  return jobs;
}
