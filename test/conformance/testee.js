/**
 * Answers Google's conformance runner with the built package, on the tier named by the first argument. Each request
 * and response is a message after its length in four bytes.
 */
import { readSync, writeFileSync } from "node:fs";
import { DecodeError, EncodeError } from "../../dist/index.js";
import { fromJsonString, toJsonString } from "../../dist/json.js";
import { loadSync } from "../../dist/node.js";
import { fromText, toText } from "../../dist/text.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { INCLUDE } from "./runner.js";

const tier = TIERS.find(({ name }) => name === process.argv[2]);
const testMessages = ["proto2", "proto3", "proto2_editions", "proto3_editions", "edition2023", "edition_unstable"];
const schema = loadSync(
  ["conformance/conformance.proto", ...testMessages.map((name) => `google/protobuf/test_messages_${name}.proto`)],
  { includeDirs: [INCLUDE] },
);
const Request = typeOn(tier, schema, "conformance.ConformanceRequest", { enums: "name" });
const Response = typeOn(tier, schema, "conformance.ConformanceResponse");

function read(type, { protobufPayload, jsonPayload, textPayload, testCategory }) {
  if (protobufPayload !== undefined) return type.decode(protobufPayload);
  if (textPayload !== undefined) return fromText(type, textPayload);
  const ignoreUnknownFields = testCategory === "JSON_IGNORE_UNKNOWN_PARSING_TEST";
  return fromJsonString(type, jsonPayload, { ignoreUnknownFields });
}

const WRITERS = {
  PROTOBUF: (type, message) => ({ protobufPayload: type.encode(message) }),
  JSON: (type, message) => ({ jsonPayload: toJsonString(type, message) }),
  TEXT_FORMAT: (type, message, { printUnknownFields }) => ({
    textPayload: toText(type, message, { printUnknownFields }),
  }),
};

/** Only the typed error of each direction counts as a refusal. Any other exception fails its test. */
function answer(request) {
  let message;
  try {
    const type = typeOn(tier, schema, request.messageType);
    message = read(type, request);
    return WRITERS[request.requestedOutputFormat](type, message, request);
  } catch (error) {
    if (!message && error instanceof DecodeError) return { parseError: error.message };
    if (message && error instanceof EncodeError) return { serializeError: error.message };
    return { runtimeError: error.stack };
  }
}

/** Gives undefined at the end of the input. */
function take(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(0, bytes, filled, length - filled);
    if (!count) return undefined;
    filled += count;
  }
  return bytes;
}

for (let header = take(4); header; header = take(4)) {
  const response = Response.encode(answer(Request.decode(take(header.readUInt32LE()))));
  header.writeUInt32LE(response.length);
  writeFileSync(1, Buffer.concat([header, response]));
}
