/** A folder with a schema in it, in which the tests of `decode` and `encode` run the command. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { concat, lengthField, varintField } from "../support/wire.js";

const SHOP_PROTO = `syntax = "proto3";
  package shop;
  import "google/protobuf/any.proto";
  message Line { string sku = 1; int32 count = 2; }
  message Order { int64 id = 1; repeated Line lines = 2; map<string, Line> by_shelf = 3; google.protobuf.Any note = 4; }`;

export const AS_ORDER = ["--proto", "shop.proto", "--type", "shop.Order"];

/** One order in three forms. */
export const ORDER = {
  bytes: concat(varintField(1, 2n ** 53n + 1n), lengthField(2, lengthField(1, "é"), varintField(2, 2))),
  json: '{"id":"9007199254740993","lines":[{"sku":"é","count":2}]}',
  text: 'id: 9007199254740993\nlines {\n  sku: "\\303\\251"\n  count: 2\n}\n',
};

/** Holds shop.proto and `files`, by relative path, until the test ends. */
export function shopFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wiretable-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries({ "shop.proto": SHOP_PROTO, ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
