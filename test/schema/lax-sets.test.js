/** Descriptor sets that protoc refuses and the linker accepts. Everything that takes a schema must work on them. */
import { join } from "node:path";
import { declareTypes, moduleDeclarations } from "@wiretable/codegen";
import { describe, expect, test } from "vitest";
import { fromDescriptorSet, parse } from "wiretable";
import { loadFileDescriptorSetFromBuffer } from "wiretable/grpc";
import { toJsonString } from "wiretable/json";
import { toText } from "wiretable/text";
import { compileType } from "../compiled/load.js";
import { outcomeOf } from "../safety/fuzz.js";
import { assertSame } from "../support/assert.js";
import { runProtoc, withFiles } from "../support/protoc.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomPayload } from "../support/random-wire.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { errorsIn } from "../types/tsc.js";

const FileSet = parse('import "google/protobuf/descriptor.proto";').message("google.protobuf.FileDescriptorSet");

const field = (name, number, more) => ({ name, number, label: "LABEL_OPTIONAL", type: "TYPE_INT32", ...more });
const holding = (typeName, more) => ({ type: "TYPE_MESSAGE", typeName, ...more });
const REPEATED = { label: "LABEL_REPEATED" };
const REQUIRED = { label: "LABEL_REQUIRED" };
const PROTO3 = { syntax: "proto3" };
const EDITIONS = { syntax: "editions", edition: "EDITION_2023" };
const RANGE = { extensionRange: [{ start: 2, end: 100 }] };

/** A file with the message `M`. */
const fileWith = (fields, message, file) => ({
  ...file,
  messageType: [{ name: "M", field: fields, ...message }, ...(file?.messageType ?? [])],
});

const entry = (name, value, more) => ({
  name,
  field: [field("key", 1), field("value", 2, value)],
  options: { mapEntry: true },
  ...more,
});
const MAP = field("a", 1, holding(".M.AEntry", REPEATED));
const enumOf = (...numbers) => ({
  enumType: [{ name: "E", value: numbers.map((number, at) => ({ name: `V${at}`, number })) }],
});
const ENUM = { type: "TYPE_ENUM", typeName: ".M.E" };

const FILES = {
  "a number that protobuf reserves": fileWith([field("a", 19000)]),
  "a reserved name and number": fileWith([field("a", 1)], {
    reservedName: ["a"],
    reservedRange: [{ start: 1, end: 2 }],
  }),
  "a range that runs backwards": fileWith([field("a", 1)], { extensionRange: [{ start: 9, end: 3 }] }),
  "a weak import that is not there": fileWith([field("a", 1)], {}, { weakDependency: [-1] }),
  "an import that is repeated": fileWith(
    [field("a", 1)],
    {},
    { dependency: times(2, () => "google/protobuf/empty.proto") },
  ),
  "an extension outside any range": fileWith([field("a", 1)], { extension: [field("b", 2, { extendee: ".M" })] }),
  "a required extension": fileWith([], { ...RANGE, extension: [field("b", 2, { extendee: ".M", ...REQUIRED })] }),
  "an extension in a oneof": fileWith([], {
    ...RANGE,
    extension: [field("b", 2, { extendee: ".M", oneofIndex: 0, proto3Optional: true })],
  }),
  "a group in a MessageSet": fileWith([], {
    ...RANGE,
    options: { messageSetWireFormat: true },
    extension: [field("b", 4, { extendee: ".M", type: "TYPE_GROUP", typeName: ".M" })],
  }),
  "a clash of JSON names": fileWith([field("a_b", 1), field("aB", 2), field("c", 3, { jsonName: "[\0]" })], {}, PROTO3),
  "an alias that is not allowed": fileWith([field("a", 1, ENUM)], enumOf(0, 1, 1)),
  "a oneof whose members are apart": fileWith(
    [field("a", 1, { oneofIndex: 0 }), field("b", 2), field("c", 3, { oneofIndex: 0 })],
    { oneofDecl: [{ name: "o" }] },
  ),
  "an empty oneof": fileWith([field("a", 1)], { oneofDecl: [{ name: "o" }] }),
  "an optional field with no oneof": fileWith([field("a", 1, { proto3Optional: true })], {}, PROTO3),
  "an optional field in a real oneof": fileWith(
    [field("a", 1, { oneofIndex: 0 }), field("b", 2, { oneofIndex: 0, proto3Optional: true })],
    { oneofDecl: [{ name: "o" }] },
    PROTO3,
  ),
  "a required field in proto3": fileWith(
    [field("a", 1, REQUIRED), field("b", 2, { type: "TYPE_STRING", ...REQUIRED })],
    {},
    PROTO3,
  ),
  "a group in proto3": fileWith([field("a", 1, { type: "TYPE_GROUP", typeName: ".M" })], {}, PROTO3),
  "a default in proto3": fileWith(
    [field("a", 1, { oneofIndex: 0, defaultValue: "5" })],
    { oneofDecl: [{ name: "o" }] },
    PROTO3,
  ),
  "features without an edition": fileWith([field("a", 1)], { options: { features: { fieldPresence: "IMPLICIT" } } }),
  "features with no known value": fileWith([field("a", 1, ENUM), field("b", 2, REPEATED)], enumOf(0, 1), {
    ...EDITIONS,
    options: { features: { fieldPresence: 0, enumType: 0, repeatedFieldEncoding: 0 } },
  }),
  "fields that are required by default": fileWith(
    [field("a", 1)],
    {},
    { ...EDITIONS, options: { features: { fieldPresence: "LEGACY_REQUIRED" } } },
  ),
  "packed strings": fileWith([field("a", 1, { type: "TYPE_STRING", options: { packed: true }, ...REPEATED })]),
  "a map whose entry is declared elsewhere": fileWith(
    [field("a", 1, holding(".Pair", REPEATED))],
    {},
    { messageType: [entry("Pair")] },
  ),
  "a type inside the entry of a map": fileWith([MAP], {
    nestedType: [entry("AEntry", holding(".M.AEntry.Inner"), { nestedType: [{ name: "Inner" }] })],
  }),
  "an extension of the entry of a map": fileWith([MAP], {
    nestedType: [entry("AEntry")],
    extension: [
      field("b", 3, { extendee: ".M.AEntry" }),
      field("c", 4, holding(".M", { extendee: ".M.AEntry", ...REPEATED })),
      field("d", 5, { extendee: ".M.AEntry", type: "TYPE_STRING", ...REQUIRED }),
    ],
  }),
};

const setOf = (file) => FileSet.encode({ file: [{ name: "a.proto", ...file }] });

describe.each(Object.keys(FILES))("%s", (title) => {
  const bytes = setOf(FILES[title]);

  /** Random payloads, each with what the js tier makes of it. At least one decodes. */
  function samplesOf(schema) {
    const Reference = schema.message("M", { engine: "js" });
    const random = createRandom(SEED);
    const payloads = times(300, () => randomPayload(random, Reference.descriptor));
    const samples = payloads.map((payload) => ({ payload, outcome: outcomeOf(Reference, payload) }));
    expect(samples.some(({ outcome }) => outcome.decoded)).toBe(true);
    return { Reference, samples };
  }

  test("protoc refuses it", () => {
    withFiles({ "in.binpb": bytes }, (root) => {
      const flags = [`--descriptor_set_in=${join(root, "in.binpb")}`, `-o${join(root, "out.binpb")}`];
      expect(runProtoc([...flags, "a.proto"]).status).not.toBe(0);
    });
  });

  test("the tiers and a compiled module agree, and read what they write", () => {
    const schema = fromDescriptorSet(bytes);
    const types = [...TIERS.map((tier) => typeOn(tier, schema, "M")), compileType(schema, "M")];
    const { Reference, samples } = samplesOf(schema);
    for (const { payload, outcome } of samples) {
      for (const Type of types) assertSame(outcomeOf(Type, payload), outcome, "decoded");
      const { decoded } = outcome;
      if (!decoded) continue;
      const written = Reference.encode(decoded);
      for (const Type of types) assertSame(Type.encode(decoded), written, "encoded");
      assertSame(Reference.decode(written), decoded, "read again");
      expect(JSON.parse(toJsonString(Reference, decoded))).toBeTypeOf("object");
      expect(toText(Reference, decoded)).toBeTypeOf("string");
    }
  });

  test("wiretable/grpc describes it, and reads what it writes", () => {
    const { M } = loadFileDescriptorSetFromBuffer(bytes);
    expect(M.type.name).toBe("M");
    for (const { payload, outcome } of samplesOf(fromDescriptorSet(bytes)).samples) {
      if (!outcome.decoded) continue;
      const message = M.deserialize(Buffer.from(payload));
      expect(M.deserialize(M.serialize(message))).toEqual(message);
    }
  });
});

test("their declarations are valid, and name every type", () => {
  const files = {};
  for (const [index, file] of Object.values(FILES).entries()) {
    const schema = fromDescriptorSet(setOf(file));
    files[`types${index}.ts`] = declareTypes(schema, {}, new Map());
    files[`module${index}.ts`] = moduleDeclarations(schema, {}, new Map());
  }
  expect(errorsIn(files)).toEqual([]);
  // An optional field may be undefined, but no type may be named so.
  expect(
    Object.values(files)
      .join("\n")
      .replace(/ \| undefined|^type \$Absent.*/gm, ""),
  ).not.toContain("undefined");
});
