/** An import that is not found names the remedy, and only the lenient mode follows a path that climbs. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readSchema } from "@wiretable/cli/schema-flags";
import { expect, test, vi } from "vitest";
import { parse } from "wiretable";
import * as grpc from "wiretable/grpc";
import { load, loadSync } from "wiretable/node";
import { withFiles } from "../support/protoc.js";

vi.mock("node:fs", { spy: true });

const importing = (path) => `syntax = "proto3";\nimport "${path}";\nmessage M { int32 n = 1; }`;

function inFiles(files, run) {
  const previous = process.cwd();
  return withFiles(files, (directory) => {
    process.chdir(directory);
    try {
      return run(process.cwd());
    } finally {
      process.chdir(previous);
    }
  });
}

const byCommand = (entry, lenient = false) => readSchema({ proto: [entry], include: [], lenient });

// biome-ignore format: a table
test.each([
  ["protos/shop/v1/order.proto", "shop/v1/money.proto", "protos/shop/v1/money.proto", 'add "protos" to includeDirs'],
  ["order.proto", "Money.proto", "money.proto", 'did you mean "money.proto"?'],
  ["order.proto", "common/money.proto", "Common/Money.proto", 'did you mean "Common/Money.proto"?'],
  ["order.proto", "google/api/annotations.proto", "other.proto", "google-proto-files has it: add its directory to includeDirs"],
])("%s imports %s, and there is %s", (entry, target, other, remedy) => {
  inFiles({ [entry]: importing(target), [other]: "" }, () => {
    expect(() => loadSync(entry)).toThrow(remedy);
    expect(() => loadSync(entry, { lenient: true })).toThrow(remedy);
    expect(() => grpc.loadSync(entry)).toThrow(remedy);
    expect(() => byCommand(entry)).toThrow(remedy.replace("includeDirs", "-I"));
  });
});

test("the directory that is named is the one that helps", () => {
  inFiles({ "protos/shop/order.proto": importing("shop/money.proto"), "protos/shop/money.proto": "" }, () => {
    expect(loadSync("protos/shop/order.proto", { includeDirs: ["protos"] }).files).toHaveLength(2);
  });
});

test("a file of Google's that is not among the texts names its package", () => {
  expect(() => parse(importing("google/type/date.proto"))).toThrow("google-proto-files");
});

test("only the lenient mode reads a path that climbs", () => {
  inFiles({ "shop/order.proto": importing("../common/money.proto"), "common/money.proto": "" }, (root) => {
    const hasRead = () => readFileSync.mock.calls.some(([path]) => path === join(root, "common/money.proto"));
    expect(() => loadSync("shop/order.proto")).toThrow("the option lenient accepts this");
    expect(() => byCommand("shop/order.proto")).toThrow("; --lenient accepts this");
    expect(hasRead()).toBe(false);
    const { files, warnings } = loadSync("shop/order.proto", { lenient: true });
    expect(hasRead()).toBe(true);
    expect(files.map(({ name }) => name)).toEqual(["common/money.proto", "shop/order.proto"]);
    expect(warnings).toMatchObject([{ file: "shop/order.proto", line: 2, column: 8 }]);
    expect(byCommand("shop/order.proto", true).schema.files).toHaveLength(2);
  });
});

test("a file that a climbing path leads to takes its imports from its own directory", () => {
  const files = {
    "a/main.proto": 'import "near.proto"; import "../b/other.proto";',
    "a/near.proto": "message NearA {}",
    "b/other.proto": 'import "near.proto"; message Other { optional NearB near = 1; }',
    "b/near.proto": "message NearB {}",
  };
  inFiles(files, () => expect(loadSync("a/main.proto", { lenient: true }).findMessage("NearB")).toBeDefined());
});

test("a path that leads to two files is refused", () => {
  inFiles({ "in/sub/a.proto": importing("./b.proto"), "in/sub/b.proto": "", "in/b.proto": "" }, () => {
    expect(() => loadSync("sub/a.proto", { includeDirs: ["in"], lenient: true })).toThrow("this import could be");
  });
});

test("load takes the option too", async () => {
  const entry = new URL("../grpc/protos/shop/orders.proto", import.meta.url);
  const options = { includeDirs: [new URL("../grpc/protos", import.meta.url)], lenient: true };
  expect((await load(entry, options)).toDescriptorSet()).toEqual(loadSync(entry, options).toDescriptorSet());
});
