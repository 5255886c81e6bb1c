/** The bytes that a page loads: bundled and minified by esbuild, then gzipped at level 9. */
import { bundle, gzippedSize, newFolder } from "../project.js";
import { mapValues } from "../timing.js";
import { ES_FUNCTIONS, LIBRARIES } from "./libraries.js";
import { bundleOf, POD, TICK, TRACKER } from "./schemas.js";

/** A title, a schema, and what a library exports for it, if it has a way. */
const COMPILED = [
  ["`Tick`, one small message", TICK, ({ type }) => type],
  ["`Tracker`, a service of 10 methods", TRACKER, ({ service }) => service],
  ["`Tracker`, with JSON", TRACKER, (library) => (name, from) => library.service(name, from) + library.json],
  ["Kubernetes' `Pod`", POD, ({ type }) => type],
];

const AT_RUN_TIME = {
  "At run time, from descriptors": {
    wiretable: 'export { fromDescriptorSet } from "wiretable";',
    "protobuf-es": `export { createFileRegistry } from "@bufbuild/protobuf";
      export { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt"; ${ES_FUNCTIONS}`,
  },
  "At run time, from `.proto` text": { wiretable: 'export { parse } from "wiretable";' },
  "At run time, from `define`": { wiretable: 'export { define, field } from "wiretable/define";' },
};

/** Gives rows of `{ title, bytes }`, where `bytes` is by library. */
export function measureSizes() {
  const compiled = COMPILED.filter(([, schema]) => schema).map(([title, schema, writerOf]) => ({
    title,
    bytes: mapValues(LIBRARIES, (library) => {
      const write = writerOf(library);
      return write ? gzippedSize(bundleOf(library, schema, write)) : null;
    }),
  }));
  const atRunTime = Object.entries(AT_RUN_TIME).map(([title, entries]) => ({
    title,
    bytes: mapValues(entries, (contents) => gzippedSize(bundle(contents, newFolder()))),
  }));
  return [...compiled, ...atRunTime];
}
