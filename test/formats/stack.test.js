/**
 * Input that is deeper than the stack. It runs the built `dist/`, outside the test runner's loader: that puts a getter
 * before each export of the sources, which swallows a stack overflow and returns undefined.
 */
import { createRequire } from "node:module";
import { describe, test } from "vitest";
import { assertSame, assertThrows } from "../support/assert.js";
import { SCHEMA } from "./schema.js";

const require = createRequire(import.meta.url);
const { DecodeError, EncodeError, fromDescriptorSet } = require("../../dist/index.cjs");
const { fromJson, fromJsonString, toJson, toJsonString } = require("../../dist/json.cjs");
const { fromText, toText } = require("../../dist/text.cjs");

const schema = fromDescriptorSet(SCHEMA.toDescriptorSet());
const WRITERS = [toJson, toJsonString, toText];
const TOO_DEEP = { code: "max-depth" };

const nest = (count, open, core, close) => open.repeat(count) + core + close.repeat(count);

describe.each([100, 2 ** 31 - 1])("a maxDepth of %i", (maxDepth) => {
  const [order, known] = ["shop.Order", "shop.Known"].map((name) => schema.message(name, { maxDepth }));
  const LEVELS = 50_000;

  test("gives a typed error for very deep input", () => {
    assertThrows(() => fromJsonString(order, nest(LEVELS, '{"parent":', "{}", "}")), DecodeError, TOO_DEEP);
    assertThrows(() => fromJsonString(known, `{"value":${nest(LEVELS, "[", "", "]")}}`), DecodeError, TOO_DEEP);
    assertThrows(() => fromJsonString(known, "[".repeat(LEVELS)), DecodeError, TOO_DEEP);
    assertThrows(() => fromText(order, nest(LEVELS, "parent {", "", "}")), DecodeError, TOO_DEEP);
    assertThrows(() => fromText(order, nest(LEVELS, "retired {", "", "}")), DecodeError, TOO_DEEP);
  });

  test("gives a typed error for a cycle", () => {
    const loop = {};
    loop.parent = loop;
    const struct = { fields: {} };
    struct.fields.a = { structValue: struct };
    const any = { "@type": "x/google.protobuf.Any" };
    any.value = any;
    for (const write of WRITERS) {
      assertThrows(() => write(order, loop), EncodeError, TOO_DEEP);
      assertThrows(() => write(known, { struct }), EncodeError, TOO_DEEP);
    }
    assertThrows(() => fromJson(order, loop), DecodeError, TOO_DEEP);
    assertThrows(() => fromJson(known, { struct: loop }), DecodeError, TOO_DEEP);
    assertThrows(() => fromJson(known, { any }), DecodeError, TOO_DEEP);
    assertSame(fromJson(known, { ignored: loop }, { ignoreUnknownFields: true }), known.create());
  });
});
