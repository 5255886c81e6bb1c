/**
 * Answers Google's conformance runner with the built package, on the tier named by the first argument. With `--transcode`,
 * binary and JSON go through `wiretable/transcode`. With `--module`, the types are those of that generated module.
 */
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { DecodeError, EncodeError } from "../../dist/index.js";
import { fromJsonString, toJsonString } from "../../dist/json.js";
import { loadSync } from "../../dist/node.js";
import { fromText, toText } from "../../dist/text.js";
import * as transcode from "../../dist/transcode.js";
import { assertOn, TIERS, typeOn } from "../support/built-tiers.js";
import { compareFromJson, compareToJson } from "../transcode/compare.js";
import { watchTranscoder } from "../transcode/watch.js";
import { serve } from "./pipe.js";
import { INCLUDE, PROTOS } from "./runner.js";

const tier = TIERS.find(({ name }) => name === process.argv[2]);
const { values } = parseArgs({
  args: process.argv.slice(3),
  options: { transcode: { type: "boolean" }, module: { type: "string" } },
});
const schema = loadSync(PROTOS, { includeDirs: [INCLUDE] });
const exported = values.module && Object.values(await import(pathToFileURL(values.module)));
const types = new Map();

/** A cold type warms up as the suite goes on. Any other must stay where it is. */
function typeNamed(fullName) {
  if (!types.has(fullName))
    types.set(
      fullName,
      exported ? exported.find(({ typeName }) => typeName === fullName) : typeOn(tier, schema, fullName),
    );
  if (tier.name !== "cold") assertOn(tier, types.get(fullName).engine, fullName);
  return types.get(fullName);
}

const Request = typeOn(tier, schema, "conformance.ConformanceRequest", { enums: "name" });
const Response = typeNamed("conformance.ConformanceResponse");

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

const isTranscoding = values.transcode;
const watch = isTranscoding && watchTranscoder();
const library = { ...transcode, fromJsonString, toJsonString };

/**
 * Puts the input through the transcoder, and throws unless the result or the error is that of the two steps. Returns
 * the response if it is the transcoder's to give. JSON comes back as JSON by way of bytes, and so goes through it twice.
 */
function transcoded(type, { protobufPayload, jsonPayload, testCategory, requestedOutputFormat }) {
  const ignoreUnknownFields = testCategory === "JSON_IGNORE_UNKNOWN_PARSING_TEST";
  const isJson = jsonPayload !== undefined;
  const bytes = isJson ? compareFromJson(library, type, jsonPayload, { ignoreUnknownFields }).result : protobufPayload;
  if (!bytes) return undefined;
  const json = compareToJson(library, type, bytes).result;
  if (requestedOutputFormat === "JSON") return json && { jsonPayload: json };
  return isJson && requestedOutputFormat === "PROTOBUF" ? { protobufPayload: bytes } : undefined;
}

/** Only the typed error of each direction counts as a refusal. Any other exception fails its test. */
function answer(request) {
  let message;
  try {
    const type = typeNamed(request.messageType);
    const response = isTranscoding && transcoded(type, request);
    if (response) return response;
    message = read(type, request);
    return WRITERS[request.requestedOutputFormat](type, message, request);
  } catch (error) {
    if (!message && error instanceof DecodeError) return { parseError: error.message };
    if (message && error instanceof EncodeError) return { serializeError: error.message };
    return { runtimeError: error.stack };
  }
}

serve((request) => Response.encode(answer(Request.decode(request))));
if (watch) console.error(`The transcoder took ${watch.taken} of ${watch.calls} calls.`);
