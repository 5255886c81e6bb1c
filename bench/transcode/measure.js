/** Times one payload, each way, for every rival. */
import assert from "node:assert/strict";
import * as es from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { fromJsonString, toJsonString } from "../../dist/json.js";
import { loadSync } from "../../dist/node.js";
import { binaryToJson, jsonToBinary } from "../../dist/transcode.js";
import { PAYLOADS } from "../../test/support/payloads.js";
import { protocDescriptorSet } from "../../test/support/protoc.js";
import { reflectedType } from "../rivals/protobufjs.js";
import { SOURCES } from "../rivals/sources.js";
import { race } from "../timing.js";

/** The nearest that `toObject` comes to ProtoJSON. It leaves well-known types as plain messages, which is less work. */
const AS_JSON = { longs: String, enums: String, bytes: String, json: true };

const twoSteps = (type) => ({
  write: (bytes) => toJsonString(type, type.decode(bytes)),
  read: (text) => type.encode(fromJsonString(type, text)),
});

function rivalsFor(payload, type, generic) {
  const Type = reflectedType(payload, SOURCES.protobufjs(payload));
  const registry = es.createFileRegistry(es.fromBinary(FileDescriptorSetSchema, protocDescriptorSet(payload)));
  const descriptor = registry.getMessage(payload.type);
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
const reading = (write) => (input) => write(input).charCodeAt(1);

export function measure(name, timing) {
  const payload = PAYLOADS.find((candidate) => candidate.name === name);
  const { bytes } = payload;
  const schema = loadSync(payload.entry, { includeDirs: [payload.includeDir] });
  const type = schema.message(payload.type);
  const rivals = rivalsFor(payload, type, schema.message(payload.type, { specialize: false }));
  // Each reads its own text, flat as if it had come from a file. A fast wrong answer is no result.
  const texts = Object.values(rivals).map(({ write }) => Buffer.from(write(bytes)).toString());
  const meaning = (encoded) => JSON.parse(rivals["two steps"].write(encoded));
  assert.equal(texts[1], texts[2]);
  Object.values(rivals).forEach(({ read }, index) => {
    assert.deepEqual(meaning(read(texts[index])), meaning(bytes), `rival ${index} changes ${name}`);
  });

  const row = {};
  function addSpeeds(job, callOf) {
    const [baseline, ...others] = race(Object.values(rivals).map(callOf), timing);
    others.forEach(({ nanoseconds }, index) => {
      row[`${job}: ${Object.keys(rivals)[index + 1]}`] = baseline.nanoseconds / nanoseconds;
    });
  }
  addSpeeds("To JSON", ({ write }) => ({ run: reading(write), input: bytes }));
  addSpeeds("From JSON", ({ read }, index) => ({ run: read, input: texts[index] }));

  for (const [write, input] of [
    [binaryToJson, bytes],
    [toJsonString, type.decode(bytes)],
  ]) {
    const callWith = (options) => ({ run: reading((given) => write(type, given, options)), input });
    const [compact, indented] = race([{ indent: 0 }, { indent: 2 }].map(callWith), timing);
    row[`Indented: ${write.name}`] = indented.nanoseconds / compact.nanoseconds;
  }
  return row;
}
