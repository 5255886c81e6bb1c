/** What docs/migrating.md says to those who come from a code generator. */
import { expect, test } from "vitest";
import { parse } from "wiretable";
import { load, sourceOf } from "./load.js";

const SCHEMA = parse(`syntax = "proto3";
  enum Status { STATUS_UNSPECIFIED = 0; STATUS_PAID = 1; }
  message Order { int64 id = 1 [jstype = JS_STRING]; string USER_ID = 2; string line_1 = 3; string _x = 4; }`);

test("an enum keeps its prefix, jstype is ignored, and underscores go", () => {
  const { Order, Status } = load(sourceOf(SCHEMA));
  expect(Status).toEqual({ STATUS_UNSPECIFIED: 0, STATUS_PAID: 1 });
  expect(Order.decode(Uint8Array.of(8, 7))).toEqual({ id: 7n, USERID: "", line1: "", X: "" });
  expect(load(sourceOf(SCHEMA, { int64: "number" })).Order.decode(Uint8Array.of(8, 7)).id).toBe(7);
});
