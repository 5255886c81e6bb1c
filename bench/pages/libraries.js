/**
 * The ways to put a schema in a page. `generate(schema, folder)` writes the code, and `fileOf(entry)` names its module
 * for a `.proto` file. The others give the source of a module that imports the file `from`, and exports:
 * - `type(name, from)`: a message type, with all that it takes to make, encode and decode one
 * - `service(name, from)`: the same for every type of a service, and its methods
 * - `json`: what JSON needs besides
 * - `decoder(name, from)`: `decode(bytes)`
 */
import { cli } from "../../test/cli/run.js";
import { PROTOC_INCLUDE, protoc } from "../../test/support/protoc.js";
import { inRepository } from "../project.js";

const exporting = (names, from) => `export { ${names} } from "${from}";`;
const decoding = (name, from, call) => `import { ${name} } from "${from}"; export const decode = (bytes) => ${call};`;
const ending = (suffix) => (entry) => entry.replace(/\.proto$/, suffix);

const wiretable = (...flags) => ({
  generate: ({ includeDir, entry }, folder) => cli(["compile", "-I", includeDir, "--out-dir", folder, ...flags, entry]),
  fileOf: ending("_pb.js"),
  type: exporting,
  service: exporting,
  json: exporting("toJsonString, fromJsonString", "wiretable/json"),
  decoder: (name, from) => decoding(name, from, `${name}.decode(bytes)`),
});

/** Runs a plugin of protoc on the schema's file and on those that it imports. */
const plugin =
  (name, options) =>
  ({ includeDir, files }, folder) =>
    protoc([
      `--plugin=protoc-gen-peer=${inRepository(`bench/node_modules/.bin/${name}`)}`,
      ...[`--peer_out=${options}:${folder}`, `-I${includeDir}`, `-I${PROTOC_INCLUDE}`, ...files],
    ]);

const ES = "@bufbuild/protobuf";
export const ES_FUNCTIONS = exporting("create, fromBinary, toBinary", ES);

const protobufEs = {
  generate: plugin("protoc-gen-es", "target=js"),
  fileOf: ending("_pb.js"),
  type: (name, from) => exporting(`${name}Schema`, from) + ES_FUNCTIONS,
  service: (name, from) => exporting(name, from) + ES_FUNCTIONS,
  json: exporting("toJsonString, fromJsonString", ES),
  decoder: (name, from) =>
    `import { fromBinary } from "${ES}";${decoding(`${name}Schema`, from, `fromBinary(${name}Schema, bytes)`)}`,
};

export const LIBRARIES = {
  wiretable: wiretable(),
  lean: wiretable("--lean"),
  wasm: wiretable("--engine", "wasm"),
  "protobuf-es": protobufEs,
  connect: {
    generate: protobufEs.generate,
    fileOf: protobufEs.fileOf,
    service: (name, from) =>
      protobufEs.service(name, from) +
      exporting("createClient", "@connectrpc/connect") +
      exporting("createConnectTransport", "@connectrpc/connect-web"),
    json: protobufEs.json,
  },
  // The types of these two always have their methods for JSON.
  "protobuf-ts": {
    generate: plugin("protoc-gen-ts", "long_type_bigint"),
    fileOf: ending(".ts"),
    type: exporting,
    service: exporting,
    json: "",
    decoder: (name, from) => decoding(name, from, `${name}.fromBinary(bytes)`),
  },
  "ts-proto": {
    // With its default of `number`, it throws on a time in nanoseconds.
    generate: plugin("protoc-gen-ts_proto", "forceLong=bigint,outputServices=generic-definitions"),
    fileOf: ending(".ts"),
    type: exporting,
    service: (name, from) => exporting(`${name}Definition`, from),
    json: "",
    decoder: (name, from) => decoding(name, from, `${name}.decode(bytes)`),
  },
};
