/** Between the binary format and JSON, each way. */
import assert from "node:assert/strict";
import * as es from "@bufbuild/protobuf";
import { fromJsonString, toJsonString } from "../../dist/json.js";
import { binaryToJson, jsonToBinary } from "../../dist/transcode.js";
import { reflectedType } from "../rivals/protobufjs.js";
import { SOURCES } from "../rivals/sources.js";
import { mapValues, raceJobs } from "../timing.js";
import { ourType, protobufEsType } from "./types.js";

const TIMING = { warmup: 150, time: 140, rounds: 7 };

/** The nearest that `toObject` comes to ProtoJSON. It leaves well-known types as plain messages, which is less work. */
const AS_JSON = { longs: String, enums: String, bytes: String, json: true };

const twoSteps = (type) => ({
  write: (bytes) => toJsonString(type, type.decode(bytes)),
  read: (text) => type.encode(fromJsonString(type, text)),
});

function rivalsFor(payload) {
  const [type, generic] = [ourType(payload), ourType(payload, { specialize: false })];
  const Type = reflectedType(payload, SOURCES.protobufjs(payload));
  const { type: descriptor, registry } = protobufEsType(payload);
  return {
    protobufjs: {
      write: (bytes) => JSON.stringify(Type.toObject(Type.decode(bytes), AS_JSON)),
      read: (text) => Type.encode(Type.fromObject(JSON.parse(text))).finish(),
    },
    // The transcoder generates no code, and is given the type that may not.
    transcode: { write: (bytes) => binaryToJson(generic, bytes), read: (text) => jsonToBinary(generic, text) },
    "two steps": twoSteps(type),
    "two steps, no eval": twoSteps(generic),
    "protobuf-es": {
      write: (bytes) => es.toJsonString(descriptor, es.fromBinary(descriptor, bytes), { registry }),
      read: (text) => es.toBinary(descriptor, es.fromJsonString(descriptor, text, { registry })),
    },
  };
}

/** V8 joins the pieces of a string only when it is read, so one character of each result is. */
export const reading = (write) => (input) => write(input).charCodeAt(1);

export function measure(payload) {
  const { name, bytes } = payload;
  const rivals = rivalsFor(payload);
  // Each reads its own text, flat as if it had come from a file. A fast wrong answer is no result.
  const texts = mapValues(rivals, ({ write }) => Buffer.from(write(bytes)).toString());
  const meaning = (encoded) => JSON.parse(rivals["two steps"].write(encoded));
  assert.equal(texts.transcode, texts["two steps"]);
  for (const [rival, { read }] of Object.entries(rivals)) {
    assert.deepEqual(meaning(read(texts[rival])), meaning(bytes), `${rival} changes ${name}`);
  }

  const calls = {
    "to JSON": mapValues(rivals, ({ write }) => ({ run: reading(write), input: bytes })),
    "from JSON": mapValues(rivals, ({ read }, rival) => ({ run: read, input: texts[rival] })),
  };
  return { payload: name, bytes: bytes.length, jobs: raceJobs(calls, TIMING) };
}
