/** ProtoJSON against protobuf-es. */
import assert from "node:assert/strict";
import * as es from "@bufbuild/protobuf";
import * as json from "../../dist/json.js";
import { mapValues, raceJobs } from "../timing.js";
import { ourType, protobufEsType } from "./types.js";

const TIMING = { warmup: 120, time: 210, rounds: 7 };

/** A rival is a library with the four functions, what they take as a type and as options, and the decoded payload. */
const RIVALS = {
  "protobuf-es"(payload) {
    const { type, registry } = protobufEsType(payload);
    return { library: es, type, options: { registry }, message: es.fromBinary(type, payload.bytes) };
  },
  wiretable(payload) {
    const type = ourType(payload);
    return { library: json, type, message: type.decode(payload.bytes) };
  },
};

/** Both rivals read the same `text`. */
const JOBS = {
  // V8 joins the pieces of a string only when it is read, so each result is measured as a server would to send it.
  toJsonString: ({ library, type, options, message }) => ({
    run: (input) => Buffer.byteLength(library.toJsonString(type, input, options)),
    input: message,
  }),
  fromJsonString: ({ library, type, options }, text) => ({
    run: (input) => library.fromJsonString(type, input, options),
    input: text,
  }),
  toJson: ({ library, type, options, message }) => ({
    run: (input) => library.toJson(type, input, options),
    input: message,
  }),
  fromJson: ({ library, type, options }, text) => ({
    run: (input) => library.fromJson(type, input, options),
    input: JSON.parse(text),
  }),
};

const write = ({ library, type, options }, message) => library.toJsonString(type, message, options);
const read = ({ library, type, options }, text) => library.fromJsonString(type, text, options);

export function measure(payload) {
  const rivals = mapValues(RIVALS, (make) => make(payload));
  const [theirs, ours] = Object.values(rivals);
  const text = write(theirs, theirs.message);
  // A fast wrong answer is no result.
  const bytesOf = (json) => Buffer.from(es.toBinary(theirs.type, read(theirs, json)));
  for (const message of [ours.message, read(ours, text)]) {
    assert(bytesOf(write(ours, message)).equals(bytesOf(text)), `the rivals disagree about ${payload.name}`);
  }

  const calls = mapValues(JOBS, (callOf) => mapValues(rivals, (rival) => callOf(rival, text)));
  return { payload: payload.name, bytes: Buffer.byteLength(text), jobs: raceJobs(calls, TIMING) };
}
