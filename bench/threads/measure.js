/** Times the same call on several worker threads at once. Each has its own copy of the libraries and of the payload. */
import { once } from "node:events";
import { serialize } from "node:v8";
import { Worker } from "node:worker_threads";
import { prepare } from "../prepare.js";
import { raceTimers } from "../timing.js";

/** A tiny message, a typical one, packed numbers, and many strings. */
export const THREAD_PAYLOADS = ["small", "transaction", "time-series", "feed"];
export const THREAD_RIVALS = ["protobufjs", "default"];

const JOBS = ["decode", "encode"];
const COUNTS = [1, 2];

export const THREAD_CASES = JOBS.flatMap((job) =>
  COUNTS.map((count) => ({ name: `${job}, ${count} thread${count > 1 ? "s" : ""}`, job, count })),
);

const replyOf = async (worker) => (await once(worker, "message"))[0];

/** The nanoseconds between the ends of two calls, whichever threads make them. */
async function timeTogether(workers, request) {
  for (const worker of workers) worker.postMessage(request);
  const times = await Promise.all(workers.map(replyOf));
  return 1 / times.reduce((rate, nanoseconds) => rate + 1 / nanoseconds, 0);
}

async function measureJobs(payload, settings) {
  // Serialized by hand, since a structured clone would turn each `Buffer` into a `Uint8Array`, which slows protobufjs.
  const workerData = serialize({ payload, settings: { ...settings, jobs: JOBS } });
  const start = () => new Worker(new URL("./worker.js", import.meta.url), { workerData });
  const workers = Array.from({ length: Math.max(...COUNTS) }, start);
  try {
    await Promise.all(workers.map(replyOf));
    const jobs = {};
    for (const { name, job, count } of THREAD_CASES) {
      const timerOf = (rival) => (milliseconds) => timeTogether(workers.slice(0, count), { job, rival, milliseconds });
      jobs[name] = await raceTimers(
        Object.fromEntries(THREAD_RIVALS.map((rival) => [rival, timerOf(rival)])),
        settings,
      );
    }
    return jobs;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** Gives a row for each payload, with a job for each of `THREAD_CASES`. */
export async function measureThreads(payloads, settings) {
  const rows = [];
  for (const payload of payloads) {
    const jobs = await measureJobs(await prepare(payload, THREAD_RIVALS), settings);
    rows.push({ payload: payload.name, bytes: payload.bytes.length, jobs });
  }
  return rows;
}
