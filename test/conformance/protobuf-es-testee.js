/**
 * Answers Google's conformance runner with the built `wiretable/protobuf-es`. That does all that is binary, and
 * protobuf-es itself the JSON of the same objects. The text format is skipped.
 */
import { create, createFileRegistry, fromJsonString, getExtension, toJsonString } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { DecodeError } from "../../dist/index.js";
import { loadSync } from "../../dist/node.js";
import { fromBinary, toBinary } from "../../dist/protobuf-es.js";
import { serve } from "./pipe.js";
import { INCLUDE, PROTOS } from "./runner.js";

const set = loadSync(PROTOS, { includeDirs: [INCLUDE] }).toDescriptorSet();
const registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, set));
const [Request, Response] = ["Request", "Response"].map((name) =>
  registry.getMessage(`conformance.Conformance${name}`),
);

const FORMATS = registry.getEnum("conformance.WireFormat").value;
const CATEGORIES = registry.getEnum("conformance.TestCategory").value;

function answer({ messageType, payload, requestedOutputFormat, testCategory }) {
  const schema = registry.getMessage(messageType);
  const [input, output] = [payload.case, FORMATS[requestedOutputFormat].name];
  if (input === "textPayload" || output === "TEXT_FORMAT") return { case: "skipped", value: "the text format" };
  const ignoreUnknownFields = CATEGORIES[testCategory].name === "JSON_IGNORE_UNKNOWN_PARSING_TEST";
  let message;
  try {
    message =
      input === "protobufPayload"
        ? fromBinary(schema, payload.value)
        : fromJsonString(schema, payload.value, { registry, ignoreUnknownFields });
    // To protobuf-es an extension is an unknown field until it is asked for, and only then can a bad one be refused.
    for (const { no } of message.$unknown ?? []) {
      const extension = registry.getExtensionFor(schema, no);
      if (extension) getExtension(message, extension);
    }
  } catch (error) {
    if (input === "protobufPayload" && !message && !(error instanceof DecodeError)) throw error;
    return { case: "parseError", value: error.message };
  }
  if (output === "PROTOBUF") return { case: "protobufPayload", value: toBinary(schema, message) };
  try {
    return { case: "jsonPayload", value: toJsonString(schema, message, { registry }) };
  } catch (error) {
    return { case: "serializeError", value: error.message };
  }
}

serve((request) => toBinary(Response, create(Response, { result: answer(fromBinary(Request, request)) })));
