/**
 * Compares `wiretable/confluent` with Confluent's own client in both directions, over its mock registry, and stores the
 * client's records for the tests. The client is too large to install for every run of those.
 * Usage, after a build: `node scripts/compare-confluent.js DIR`, where DIR has `@confluentinc/schemaregistry` installed.
 */

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { confluentType, encodeConfluent, readConfluent } from "../dist/confluent.js";
import { fromFileDescriptors, parse } from "../dist/index.js";
import { FILES, MESSAGES } from "../test/schema/confluent/cases.js";

const require = createRequire(resolve(process.argv[2], "index.js"));
const {
  ProtobufDeserializer,
  ProtobufSerializer,
  SchemaRegistryClient,
  SerdeType,
} = require("@confluentinc/schemaregistry");
const { version } = require("@confluentinc/schemaregistry/package.json");
const { create, createFileRegistry, equals, fromBinary } = require("@bufbuild/protobuf");
const { FileDescriptorSetSchema } = require("@bufbuild/protobuf/wkt");

const AS_THEIRS = { mapEntries: "skipped" };

const schema = parse(FILES);
const types = createFileRegistry(fromBinary(FileDescriptorSetSchema, schema.toDescriptorSet()));
const client = SchemaRegistryClient.newClient({ baseURLs: ["mock://"] });
const serializer = new ProtobufSerializer(client, SerdeType.VALUE, { autoRegisterSchemas: true });
const deserializer = new ProtobufDeserializer(client, SerdeType.VALUE, {});

/** The registered file and its references, each as an encoded `FileDescriptorProto` in base64. */
async function filesOf({ schema: file, references = [] }) {
  const others = references.map(async ({ subject, version }) =>
    filesOf(await client.getSchemaMetadata(subject, version)),
  );
  return [file, ...(await Promise.all(others)).flat()];
}

const records = {};
let files;
for (const [name, value] of Object.entries(MESSAGES)) {
  const theirType = types.getMessage(name);
  serializer.registry.add(theirType);
  const record = await serializer.serialize("orders", create(theirType, value));
  const { schemaId, indexes, payload } = readConfluent(record);
  files = await filesOf(await client.getBySubjectAndId("orders-value", schemaId));
  const registered = fromFileDescriptors(files.map((file) => Buffer.from(file, "base64")));
  const Type = confluentType(registered, "shop.proto", indexes, AS_THEIRS);
  assert.deepEqual([Type.descriptor.fullName, Type.decode(payload)], [name, value]);

  const read = await deserializer.deserialize(
    "orders",
    Buffer.from(encodeConfluent(schema.message(name), schemaId, value, AS_THEIRS)),
  );
  assert.equal(read.$typeName, name);
  assert.ok(equals(theirType, read, create(theirType, value)));
  records[name] = record.toString("hex");
}
const fixture = { writtenBy: `@confluentinc/schemaregistry ${version}`, files, records };
writeFileSync(
  new URL("../test/schema/confluent/records.json", import.meta.url),
  `${JSON.stringify(fixture, null, 2)}\n`,
);
console.log(`${Object.keys(records).length} messages agree in both directions`);
