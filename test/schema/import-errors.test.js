/** An import that is not found names the remedy, and only the lenient mode follows a path that climbs. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { readSchema } from "@wiretable/cli/schema-flags";
import { expect, test, vi } from "vitest";
import { parse } from "wiretable";
import * as grpc from "wiretable/grpc";
import { load, loadSync } from "wiretable/node";
import { withFiles } from "../support/protoc.js";

vi.mock("node:fs", { spy: true });

const NO_HINT = /looked in [^;\n]*\n/;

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

test("a directory above the file that has the import is named too, and a directory is no file", () => {
  const files = {
    "in/a.proto": importing("vendor/x/b.proto"),
    "in/vendor/x/b.proto": 'import "x/c.proto";',
    "in/vendor/x/c.proto": "",
    "in/d.proto": importing("in"),
  };
  inFiles(files, () => {
    for (const { loadSync: loadWith } of [{ loadSync }, grpc]) {
      expect(() => loadWith("a.proto", { includeDirs: ["in"] })).toThrow(
        `add "${join("in", "vendor")}" to includeDirs`,
      );
      expect(() => loadWith("d.proto", { includeDirs: ["in"] })).toThrow(NO_HINT);
    }
  });
});

test("the search for a hint looks only above the entry and inside the include directories", () => {
  const files = {
    "app/protos/a.proto": importing("sub/b.proto"),
    "lib/in/sub/b.proto": 'import "x/c.proto";',
    "lib/x/c.proto": "",
    "app/beside/x/c.proto": "",
  };
  inFiles(files, (root) => {
    const looks = [statSync, readdirSync].map((spy) => spy.mockClear());
    const options = { includeDirs: ["app/protos", "lib/in"] };
    expect(() => loadSync("a.proto", options)).toThrow(NO_HINT);
    const paths = looks.flatMap(({ mock }) => mock.calls.map(([path]) => path)).filter((path) => path.startsWith(root));
    const expected = ["app/protos", "app/x/c.proto", "lib/in", "lib/in/sub/x/c.proto", "x/c.proto"];
    expect([...new Set(paths.map((path) => relative(root, path)))].sort()).toEqual(expected.map((path) => join(path)));
  });
});

test("a file at the path of a built-in one's copy is kept if it declares other types", () => {
  const files = {
    "a.proto": 'import "google/protobuf/empty.proto"; import "own/google/protobuf/empty.proto";',
    "own/google/protobuf/empty.proto": "package own; message Empty {}",
  };
  inFiles(files, () => expect(loadSync("a.proto").findMessage("own.Empty")).toBeDefined());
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
