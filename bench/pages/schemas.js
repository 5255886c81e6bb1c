/** The schemas that pages are measured on, and each library's code for them. */
import { fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { PAYLOADS } from "../../test/support/payloads.js";
import { protocDescriptorSet, protocEncode } from "../../test/support/protoc.js";
import { bundle, inRepository, newFolder } from "../project.js";

const includeDir = inRepository("bench/workloads");
const tick = { includeDir, entry: "tracker/v1/tick.proto", type: "tracker.v1.Tick" };
const TICK_TEXT = 'symbol: "ACME" price: 101.25 size: 300 time_ms: 1735689600000 buy: true';

/** Each is as a payload is. Those of the corpus are undefined if it is absent. */
export const TICK = { ...tick, bytes: protocEncode(tick, TICK_TEXT) };
export const TRACKER = { includeDir, entry: "tracker/v1/tracker.proto", type: "tracker.v1.Tracker" };
export const POD = PAYLOADS.find(({ name }) => name === "k8s-pod");
export const TRACES = PAYLOADS.find(({ name }) => name === "otlp-traces");

/** By generator, and then by entry. */
const folders = new Map();

function folderOf({ generate }, schema) {
  if (!folders.has(generate)) folders.set(generate, new Map());
  const generated = folders.get(generate);
  if (!generated.has(schema.entry)) {
    const files = fromBinary(FileDescriptorSetSchema, protocDescriptorSet(schema)).file.map(({ name }) => name);
    generated.set(schema.entry, newFolder());
    generate({ ...schema, files }, generated.get(schema.entry));
  }
  return generated.get(schema.entry);
}

/** The bundle of what `write(name, from)` gives for the schema's type, in the library's generated code. */
export function bundleOf(library, schema, write, options) {
  const contents = write(schema.type.split(".").at(-1), `./${library.fileOf(schema.entry)}`);
  return bundle(contents, folderOf(library, schema), options);
}
