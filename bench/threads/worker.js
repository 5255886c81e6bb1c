/** One thread: it warms up every call, says so, and then times the call that each message asks for. */
import { deserialize } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { loadCodecs, warmupFor } from "../measure.js";
import { timerFor, warmUp } from "../timing.js";

const { payload, settings } = deserialize(workerData);
const timers = {};
for (const { rival, callFor } of await loadCodecs(payload)) {
  timers[rival] = {};
  for (const job of settings.jobs) {
    timers[rival][job] = timerFor(callFor(job));
    warmUp(timers[rival][job], warmupFor(payload, job, settings));
  }
}

parentPort.on("message", ({ job, rival, milliseconds }) => parentPort.postMessage(timers[rival][job](milliseconds)));
parentPort.postMessage("ready");
