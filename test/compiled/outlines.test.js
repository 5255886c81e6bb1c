/** The `descriptor` of a generated type has each member of an outline, just as the schema's descriptor has it. */
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { loadSync } from "wiretable/node";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { load, sourceOf } from "./load.js";
import { RARE, WELL_KNOWN } from "./schemas.js";

const FIXTURES = fileURLToPath(new URL("../schema/fixtures", import.meta.url));

const FIELD = `name fullName number jsonName camelName kind repeated map required hasPresence packed delimited
  validatesUtf8 redacted defaultValue`.split(/\s+/);

const membersOf = (outline, names) => Object.fromEntries(names.map((name) => [name, outline[name]]));

const enumOf = (type) => ({
  ...membersOf(type, ["name", "fullName", "closed"]),
  values: type.values.map(({ name, number }) => [name, number]),
});

const fieldOf = (field) => ({
  ...membersOf(field, FIELD),
  hasDefault: !!field.hasDefault,
  message: field.map ? messageOf(field.message) : field.message?.fullName,
  enum: field.enum && enumOf(field.enum),
  oneof: field.oneof?.fullName,
  extendee: field.extendee?.fullName,
});

const messageOf = (type) => ({
  ...membersOf(type, ["name", "fullName", "reservedNames", "mapEntry", "messageSet"]),
  fields: type.fields.map(fieldOf),
  extendedBy: type.extendedBy.map(fieldOf),
  oneofs: type.oneofs.map(({ name, fullName, fields }) => [
    name,
    fullName,
    fields.map((it) => type.fields.indexOf(it)),
  ]),
});

function assertOutlines(schema, options, label) {
  const types = Object.values(load(sourceOf(schema, options))).filter(({ descriptor }) => descriptor);
  expect(types.length).toBeGreaterThan(0);
  for (const { descriptor, typeName } of types)
    expect(messageOf(descriptor), label).toStrictEqual(messageOf(schema.message(typeName).descriptor));
}

const SPELLINGS = `syntax = "proto2"; message M {
  optional int32 a_1 = 1; optional int32 b__c = 2; optional int32 _d = 3; optional int32 e_ = 4; optional int32 fG_h = 5;
  optional int32 I_J = 6 [json_name = "k", debug_redact = true]; reserved "old", "older";
  optional double zero = 7 [default = -0.0]; optional float nan = 8 [default = nan]; optional bytes raw = 9 [default = "\\377"];
  optional uint64 most = 10 [default = 18446744073709551615]; optional E e2 = 11; optional E e3 = 12 [default = NONE];
  enum E { option allow_alias = true; LAST = 5; NONE = 0; NIL = 0; BELOW = -1; } }`;

describe.each([{}, { keepCase: true, enums: "name", engine: "wasm" }])("with %j", (options) => {
  test("every kind of field, and odd names and defaults", () => {
    for (const text of [...KINDS_SCHEMAS.map((schema) => schema.text), WELL_KNOWN, RARE, SPELLINGS])
      assertOutlines(parse(text), options);
  });

  test.each(["proto2.proto", "editions.proto"])("%s", (entry) => {
    assertOutlines(loadSync(entry, { includeDirs: [FIXTURES] }), options);
  });

  test("random schemas", () => {
    const random = createRandom(`${SEED} ${JSON.stringify(options)}`);
    for (const text of times(60, () => randomSchema(random))) assertOutlines(parse(text), options, text);
  });
});
