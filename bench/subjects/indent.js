/** Indented JSON against compact. */
import { toJsonString } from "../../dist/json.js";
import { binaryToJson } from "../../dist/transcode.js";
import { mapValues, raceJobs } from "../timing.js";
import { reading } from "./transcode.js";
import { ourType } from "./types.js";

const TIMING = { warmup: 120, time: 70, rounds: 7 };
const LAYOUTS = { compact: { indent: 0 }, indented: { indent: 2 } };

export function measure(payload) {
  const { name, bytes } = payload;
  const type = ourType(payload);
  const callsOf = (write, input) =>
    mapValues(LAYOUTS, (options) => ({ run: reading((given) => write(type, given, options)), input }));
  const calls = { binaryToJson: callsOf(binaryToJson, bytes), toJsonString: callsOf(toJsonString, type.decode(bytes)) };
  return { payload: name, bytes: bytes.length, jobs: raceJobs(calls, TIMING) };
}
