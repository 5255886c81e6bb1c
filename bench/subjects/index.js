/**
 * The comparisons beyond decoding and encoding. A subject's module exports `measure(input, ...args)`, which gives a row
 * `{ payload, bytes, jobs }`. The first rival of a job is its baseline.
 */
import { callInChild } from "../child.js";
import { EDITS } from "./edits.js";

const RPC_PAYLOADS = ["person-full", "otlp-traces"];

/** A module has its subject's name by default. The inputs are the payloads, unless `inputsOf` makes others from them. */
export const SUBJECTS = {
  json: {},
  transcode: {},
  indent: {},
  grpc: { args: ["none"] },
  "grpc-common": { module: "grpc", args: ["common"] },
  rpc: { inputsOf: (payloads) => payloads.filter(({ name }) => RPC_PAYLOADS.includes(name)) },
  helpers: {},
  edit: { inputsOf: (payloads) => payloads.filter(({ name }) => name in EDITS) },
  native: { inputsOf: () => [1, 100] },
};

/** Each input has a process of its own. */
export async function measureSubject(subject, payloads) {
  const { module = subject, args = [], inputsOf } = SUBJECTS[subject];
  const url = new URL(`./${module}.js`, import.meta.url);
  const rows = [];
  for (const input of inputsOf?.(payloads) ?? payloads) {
    rows.push(await callInChild(subject, { url, name: "measure", args: [input, ...args] }));
  }
  return rows;
}
