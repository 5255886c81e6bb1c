/** Gives each way in the input past each limit, and prints what came of it. limits.test.js runs it on `dist/`. */
import { confluentType, encodeConfluent, readConfluent } from "../../dist/confluent.js";
import { fromSchema } from "../../dist/grpc.js";
import { parse } from "../../dist/index.js";
import { fromJson, fromJsonString, toJson, toJsonString } from "../../dist/json.js";
import { serviceDefinition } from "../../dist/service.js";
import * as stream from "../../dist/stream.js";
import { fromText, toText } from "../../dist/text.js";
import { binaryToJson, binaryToJsonBytes, jsonToBinary } from "../../dist/transcode.js";
import { TIERS, typeOn } from "../support/built-tiers.js";
import { concat, frame } from "../support/wire.js";
import { LIMITS, ORDINARY, PAST, PROTO } from "./past-limits.js";

const tier = TIERS.find(({ name }) => name === process.argv[2]);
const options = { ...LIMITS, ...tier.options };
const schema = parse({ "m.proto": `${PROTO} service S { rpc Call(M) returns (M); }` });
const M = typeOn(tier, schema, "M", LIMITS);
const { call } = serviceDefinition(schema.service("S"), options);
const grpc = fromSchema(schema, { ...LIMITS, arrays: true }).M;

async function drain(decode, bytes) {
  const framed = frame(bytes);
  const chunks = [];
  for (let at = 0; at < framed.length; at += 65_536) chunks.push(framed.subarray(at, at + 65_536));
  for await (const _ of decode(M, chunks));
}

function fromKafka(bytes) {
  const { indexes, payload } = readConfluent(concat([0, 0, 0, 0, 1, 0], bytes));
  return confluentType(schema, "m.proto", indexes, options).decode(payload);
}

/** By the form of their input. */
const WAYS_IN = {
  binary: {
    decode: M.decode,
    decodeAllDelimited: (bytes) => stream.decodeAllDelimited(M, frame(bytes)),
    decodeDelimited: (bytes) => drain(stream.decodeDelimited, bytes),
    decodeDelimitedBatches: (bytes) => drain(stream.decodeDelimitedBatches, bytes),
    binaryToJson: (bytes) => binaryToJson(M, bytes),
    binaryToJsonBytes: (bytes) => binaryToJsonBytes(M, bytes),
    Kafka: fromKafka,
    "a service": call.requestDeserialize,
    "wiretable/grpc": grpc.deserialize,
  },
  json: {
    fromJsonString: (json) => fromJsonString(M, json),
    jsonToBinary: (json) => jsonToBinary(M, json),
    "jsonToBinary, from bytes": (json) => jsonToBinary(M, Buffer.from(json)),
  },
  parsed: { fromJson: (json) => fromJson(M, json) },
  text: { fromText: (text) => fromText(M, text) },
  value: {
    encode: M.encode,
    byteLength: M.byteLength,
    encodeDelimited: (value) => stream.encodeDelimited(M, value),
    encodeAllDelimited: (value) => stream.encodeAllDelimited(M, [{}, value]),
    encodeConfluent: (value) => encodeConfluent(M, 1, value),
    "a service": call.responseSerialize,
    "wiretable/grpc": grpc.serialize,
  },
  printed: {
    toJson: (value) => toJson(M, value),
    toJsonString: (value) => toJsonString(M, value),
    toText: (value) => toText(M, value),
  },
};

async function outcomeOf(use, input) {
  try {
    await use(input);
    return "accepted";
  } catch ({ name, code }) {
    return `${name} ${code}`;
  }
}

// The first round meets a cold type, and the second a warm one. Ordinary input shows that a refusal leaves nothing behind.
for (const [limit, inputs] of [
  ...Object.entries(PAST),
  ["none", ORDINARY],
  ...Object.entries(PAST),
  ["none", ORDINARY],
]) {
  for (const [form, make] of Object.entries(inputs)) {
    const input = make();
    for (const [way, use] of Object.entries(WAYS_IN[form])) {
      console.log(JSON.stringify({ limit, form, way, outcome: await outcomeOf(use, input) }));
    }
  }
}
