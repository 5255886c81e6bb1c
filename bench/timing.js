/** Times calls against each other. Uses nothing of Node, so any host can run it. */
import { Bench } from "tinybench";

/** A batch lasts about this long, so that reading the clock costs under a thousandth of it. */
const BATCH_MS = 0.5;

/** Warm-up goes in slices, until `STEADY_SLICES` in a row are no faster than `STILL_IMPROVING` times the best. */
const STEADY_SLICES = 2;
const MIN_SLICES = 6;
const STILL_IMPROVING = 0.95;
const MAX_SLICES = 30;

/** Every result is stored here, so the optimizer must really build it. */
const sink = { result: undefined };

let loopCount = 0;

/**
 * A loop for one call alone. Closures of one function share what the optimizer learns, so with a common loop the
 * first rival would be inlined and the later ones not. The number keeps the engine from reusing an equal source.
 */
function compileLoop() {
  const source = `for (let i = 0; i < count; i++) sink.result = run(input); // ${loopCount++}`;
  return new Function("run", "input", "count", "sink", source);
}

/** Gives a function that repeats the call for some milliseconds, and gives the mean nanoseconds of one. */
export function timerFor({ run, input }) {
  const loop = compileLoop();
  let count = 1;
  return (milliseconds) => {
    const bench = new Bench({ time: milliseconds, iterations: 1, warmup: false, throws: true });
    bench.add("batch", () => loop(run, input, count, sink), { async: false });
    const [task] = bench.runSync();
    const perCall = task.result.latency.mean / count;
    count = Math.ceil(BATCH_MS / perCall);
    return perCall * 1e6;
  };
}

/** Runs for `milliseconds`, and on for as long as the calls get faster. */
export function warmUp(timer, milliseconds) {
  timer(BATCH_MS); // Finds the size of a batch.
  let best = Number.POSITIVE_INFINITY;
  for (let slice = 0, steady = 0; slice < MIN_SLICES || (slice < MAX_SLICES && steady < STEADY_SLICES); slice++) {
    const time = timer(milliseconds / MIN_SLICES);
    steady = time < best * STILL_IMPROVING ? 0 : steady + 1;
    best = Math.min(best, time);
  }
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Who goes first changes, since each inherits the garbage of the one before. */
const turns = (runners, rounds) =>
  Array.from({ length: rounds }, (_, round) => (round % 2 ? runners.toReversed() : runners)).flat();

const resultOf = ({ times }) => ({ nanoseconds: median(times), rounds: times });

/**
 * Times `calls`, each `{ run, input }`, in turns, and gives `{ nanoseconds, rounds }` for each. `warmup` and `time`
 * are milliseconds for each call.
 *
 * A round's figure is a mean, so that it includes garbage collection. The result is the median of the rounds, so that
 * a moment of noise on the machine does not count.
 */
export function race(calls, { warmup, time, rounds }) {
  const runners = calls.map((call) => ({ timer: timerFor(call), times: [] }));
  for (const { timer } of runners) warmUp(timer, warmup);
  for (const { timer, times } of turns(runners, rounds)) times.push(timer(time / rounds));
  return runners.map(resultOf);
}

/** As `race`, for `timers` by name that are warm and may be asynchronous. Gives the results by name. */
export async function raceTimers(timers, { time, rounds }) {
  const runners = Object.entries(timers).map(([name, timer]) => ({ name, timer, times: [] }));
  for (const { timer, times } of turns(runners, rounds)) times.push(await timer(time / rounds));
  return Object.fromEntries(runners.map((runner) => [runner.name, resultOf(runner)]));
}

/** As `race`, for the `{ run, input }` of each rival by job. Gives the results by job and then by rival. */
export function raceJobs(jobs, timing) {
  const raceNamed = (calls) => {
    const results = race(Object.values(calls), timing);
    return Object.fromEntries(Object.keys(calls).map((rival, index) => [rival, results[index]]));
  };
  return mapValues(jobs, raceNamed);
}

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
