/** Runs the jobs of jobs.js on each payload, in a process of its own. */
import { frame } from "../../test/support/wire.js";
import { callInChild } from "../child.js";
import { prepare } from "../prepare.js";

const CHUNK_SIZE = 2 ** 16;
const SEVERAL = 3;

/** The jobs on one chunk say nothing about batches unless it holds several messages. */
export const fitsSeveral = ({ bytes }) => frame(bytes).length * SEVERAL <= CHUNK_SIZE;

/** Gives a row for each payload, with the times of one message. */
export async function measureStreams(payloads, settings) {
  const url = new URL("./timing.js", import.meta.url);
  const rows = [];
  for (const payload of payloads) {
    const args = [await prepare(payload, ["protobufjs", "default"]), CHUNK_SIZE, settings];
    const jobs = await callInChild(payload.name, { url, name: "timeJobs", args });
    rows.push({ payload: payload.name, bytes: payload.bytes.length, jobs });
  }
  return rows;
}
