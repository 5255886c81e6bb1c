/** A module must fit the release that runs it. One that does not says so as it loads. */
import { createHash } from "node:crypto";
import { GENERATION } from "@wiretable/runtime/generated";
import { describe, expect, test } from "vitest";
import { parse, SchemaError } from "wiretable";
import { assertThrows } from "../support/assert.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { importerOf, load, sourceOf, treeOf } from "./load.js";
import { OPTION_SETS, RARE, WELL_KNOWN, WIDE } from "./schemas.js";

/** If the text of modules has changed since a release, raise `GENERATION`. Then write both here. */
const RECORDED = { generation: 3, digest: "5e8cd69fc37fd644" };

const SERVICE = parse({
  "id.proto": 'syntax = "proto3"; message Id { int64 value = 1; }',
  "service.proto": 'import "id.proto"; service Ids { rpc Next(Id) returns (stream Id) { option deprecated = true; } }',
});

test("the text of modules is that of this generation", () => {
  const hash = createHash("sha256");
  const schemas = [...KINDS_SCHEMAS.map(({ text }) => text), WELL_KNOWN, RARE, WIDE].map((text) => parse(text));
  for (const options of [...OPTION_SETS, { lean: true }].flatMap((set) => [set, { ...set, engine: "wasm" }])) {
    for (const schema of schemas) hash.update(sourceOf(schema, options));
    for (const [path, text] of Object.entries(treeOf(SERVICE, options))) if (path.endsWith(".js")) hash.update(text);
  }
  expect({ generation: GENERATION, digest: hash.digest("hex").slice(0, 16) }).toEqual(RECORDED);
});

const assertRefused = (importIt) => expect(assertThrows(importIt, SchemaError).message).toContain("generate it again");

describe.each([-1, 1])("a module whose generation is off by %i", (offset) => {
  const aged = (source) => source.replace(`moduleSettings(${GENERATION},`, `moduleSettings(${GENERATION + offset},`);

  test.each([{}, { lean: true }, { engine: "wasm" }])("is refused, with %j", (options) => {
    assertRefused(() => load(aged(sourceOf(SERVICE, options))));
    const tree = treeOf(SERVICE, options);
    assertRefused(() => importerOf({ ...tree, "id_pb.js": aged(tree["id_pb.js"]) })("service_pb.js"));
  });
});
