/** The timed side of the benchmark. Uses nothing of Node, so any host can run it. */
import { JOBS } from "./jobs.js";
import { RIVALS } from "./rivals/index.js";
import { race } from "./timing.js";

/** The warm-up that is asked for is for a payload with up to this many types. */
const TYPES_PER_WARMUP = 10;

/** These repeat calls that decoding and encoding have warmed up, so after them a share of the warm-up will do. */
const REPEATING_JOBS = ["encodeInto", "round-trip"];
const REPEATING_SHARE = 0.25;

/** Rounds of all calls, before any is timed, when payloads share the process. */
const MIXED_ROUNDS = 10;

/**
 * Libraries make a function for each type, and each is optimized only after thousands of calls. A payload of hundreds
 * of types, each used once, speeds up for seconds, by steps with long pauses between them.
 */
export function warmupFor({ outline }, job, { warmup, jobs }) {
  const isWarm = REPEATING_JOBS.includes(job) && jobs.includes("decode") && jobs.includes("encode");
  return warmup * (isWarm ? REPEATING_SHARE : Math.max(1, outline.length / TYPES_PER_WARMUP));
}

export async function loadCodecs(payload) {
  const codecs = [];
  for (const [rival, { source, output, fault }] of Object.entries(payload.entries)) {
    if (fault) continue;
    const codec = await RIVALS[rival].load(payload, source);
    const input = codec.input ?? payload.bytes;
    const written = codec.encode?.(codec.decode(input));
    if (output && (written.length !== output.length || output.some((byte, index) => byte !== written[index]))) {
      throw new Error(`${rival} on ${payload.name} does not write here the bytes that were checked`);
    }
    codecs.push({ rival, callFor: (job) => JOBS[job](codec, input, payload) });
  }
  return codecs;
}

const callsFor = (codecs, job) =>
  codecs.map(({ rival, callFor }) => ({ rival, ...callFor(job) })).filter(({ run }) => run);

/**
 * Measures payloads from `prepare` in this process. Gives for each `{ [job]: { [rival]: { nanoseconds, rounds } } }`.
 */
export async function measure(payloads, settings) {
  const loaded = [];
  for (const payload of payloads) loaded.push(await loadCodecs(payload));

  if (payloads.length > 1) {
    const calls = loaded.flatMap((codecs) => settings.jobs.flatMap((job) => callsFor(codecs, job)));
    for (let round = 0; round < MIXED_ROUNDS; round++) for (const { run, input } of calls) run(input);
  }

  return payloads.map((payload, index) => {
    const timeJob = (job) => {
      const calls = callsFor(loaded[index], job);
      const times = race(calls, { ...settings, warmup: warmupFor(payload, job, settings) });
      return Object.fromEntries(calls.map((call, at) => [call.rival, times[at]]));
    };
    return Object.fromEntries(settings.jobs.map((job) => [job, timeJob(job)]));
  });
}
