/** A payload's message type, in the libraries that several subjects compare. */
import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { loadSync } from "../../dist/node.js";
import { protocDescriptorSet } from "../../test/support/protoc.js";

export const ourType = ({ entry, includeDir, type }, options) =>
  loadSync(entry, { includeDirs: [includeDir] }).message(type, options);

export function protobufEsType(payload) {
  const registry = createFileRegistry(fromBinary(FileDescriptorSetSchema, protocDescriptorSet(payload)));
  return { type: registry.getMessage(payload.type), registry };
}
