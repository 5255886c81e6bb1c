/** A bundler drops the calls by which a module of the first release would be refused, if nothing uses their results. */
import { expect, test } from "vitest";
import { parse, SchemaError } from "wiretable";
import { assertThrows } from "../support/assert.js";
import { importerOf, treeOf } from "./load.js";

const SCHEMA = parse({
  "id.proto": "message Id {}",
  "order.proto": 'import "id.proto"; message Order { optional Id id = 1; }',
});

test("a module is refused if one that it imports has no $options", () => {
  const importModule = importerOf({ ...treeOf(SCHEMA), "id_pb.js": "export const Id = {};" });
  expect(assertThrows(() => importModule("order_pb.js"), SchemaError).message).toContain("generate it again");
});
