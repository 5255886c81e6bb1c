import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { parse, parseAsync, SchemaError } from "wiretable";
import { load, loadSync } from "wiretable/node";
import { withFiles } from "../support/protoc.js";
import { FIXTURE_DIR, FIXTURES } from "./edits.js";

const MONEY = 'syntax = "proto3";\n// The amount.\nmessage Money {\n  int64 cents = 1;\n}\n';
const ORDER = 'syntax = "proto3";\nimport "money.proto";\nmessage Order {\n  Money total = 1;\n}\n';

const namesOf = (schema) => schema.files.map(({ name }) => name);

function inDirectory(directory, run) {
  const previous = process.cwd();
  process.chdir(directory);
  try {
    return run();
  } finally {
    process.chdir(previous);
  }
}

describe("parse", () => {
  test("takes files in any order, and lists each after its imports", () => {
    expect(namesOf(parse({ "order.proto": ORDER, "money.proto": MONEY }))).toEqual(["money.proto", "order.proto"]);
  });

  test("prefers a given file to a built-in one", () => {
    const schema = parse({ "a.proto": 'import "google/protobuf/any.proto";', "google/protobuf/any.proto": MONEY });
    expect(schema.message("Money").descriptor.file.name).toBe("google/protobuf/any.proto");
  });

  test("shows the line, a caret and a near name", () => {
    const text = 'syntax = "proto3";\r\nmessage Money {}\r\nmessage Order {\r\n\tMony total = 1;\r\n}';
    expect(() => parse({ "shop/order.proto": text })).toThrow(
      expect.objectContaining({
        message: 'shop/order.proto:4:2: unknown type "Mony"; did you mean "Money"?\n  \tMony total = 1;\n  \t^',
        file: "shop/order.proto",
        line: 4,
        column: 2,
      }),
    );
  });

  test("suggests a given file for a missing import", () => {
    expect(() => parse({ "order.proto": ORDER, "mony.proto": MONEY })).toThrow('did you mean "mony.proto"?');
  });

  test.each([[undefined], [new Uint8Array(1)], [[MONEY]], [{ "a.proto": 1 }]])("refuses %o as no text", (input) => {
    expect(() => parse(input)).toThrow(TypeError);
  });
});

describe("parseAsync", () => {
  test.each([
    ["a.proto", undefined],
    [[new URL("file:///a.proto")], () => ""],
  ])("refuses %j with %j", async (entries, readImport) => {
    await expect(parseAsync(entries, readImport)).rejects.toThrow("parseAsync takes import paths");
  });

  const files = {
    "top.proto": 'import "order.proto"; import "money.proto"; import "google/protobuf/any.proto";',
    "order.proto": ORDER,
    "money.proto": MONEY,
  };

  test.each([
    ["a path", "top.proto", ["top.proto", "order.proto", "money.proto"]],
    ["paths", ["money.proto", "order.proto"], ["money.proto", "order.proto"]],
    ["texts", { "top.proto": files["top.proto"] }, ["order.proto", "money.proto"]],
  ])("takes %s, and reads each other file once", async (_, entries, expected) => {
    const asked = [];
    const schema = await parseAsync(entries, async (path) => asked.push(path) && files[path]);
    expect(asked).toEqual(expected);
    expect(schema.message("Order").encode({ total: { cents: 1n } })).toEqual(Uint8Array.of(10, 2, 8, 1));
  });

  test("reports a missing import, a cycle, and the reader's own failure", async () => {
    await expect(parseAsync({ "order.proto": ORDER }, () => null)).rejects.toThrow("order.proto:2:1: cannot find");
    await expect(parseAsync("a.proto", () => 'import "a.proto";')).rejects.toThrow("a.proto -> a.proto");
    await expect(parseAsync("a.proto", () => Promise.reject(new RangeError("offline")))).rejects.toThrow(RangeError);
  });
});

describe("files on disk", () => {
  test("load gives what loadSync gives", async () => {
    const args = [Object.keys(FIXTURES), { includeDirs: [FIXTURE_DIR] }];
    expect((await load(...args)).toDescriptorSet()).toEqual(loadSync(...args).toDescriptorSet());
    await expect(load("absent.proto")).rejects.toThrow(SchemaError);
  });

  test("the first include directory that has a file wins", () => {
    withFiles({ "my protos/order.proto": ORDER, "b/money.proto": MONEY, "c/money.proto": "broken" }, (root) => {
      const includeDirs = ["my protos", "b", "c"].map((name) => join(root, name));
      for (const entry of ["order.proto", join(root, "my protos/order.proto")]) {
        expect(namesOf(loadSync(entry, { includeDirs }))).toEqual(["money.proto", "order.proto"]);
      }
    });
  });

  test("without include directories, imports are beside the entry, then in the working directory", () => {
    const files = {
      "shop/order.proto": `${ORDER}import "common/id.proto";`,
      "shop/money.proto": MONEY,
      "money.proto": "broken",
      "common/id.proto": "",
    };
    withFiles(files, (root) => {
      const schema = inDirectory(root, () => loadSync("./shop/order.proto"));
      expect(namesOf(schema)).toEqual(["money.proto", "common/id.proto", "shop/order.proto"]);
    });
  });

  test("a file that is an entry and an import under another name is loaded once", () => {
    withFiles({ "shop/order.proto": ORDER, "shop/money.proto": MONEY }, (root) => {
      const schema = inDirectory(root, () => loadSync(["shop/order.proto", "shop/money.proto"]));
      expect(namesOf(schema)).toEqual(["shop/money.proto", "shop/order.proto"]);
    });
  });

  test("two entries may have one base name", () => {
    withFiles({ "a/x.proto": "message A {}", "b/x.proto": "message B {}" }, (root) => {
      const { files } = loadSync([join(root, "a/x.proto"), join(root, "b/x.proto")]);
      expect(files.map(({ messages }) => messages[0].name)).toEqual(["A", "B"]);
    });
  });

  test("a missing file lists where it was sought", () => {
    withFiles({ "a/order.proto": ORDER }, (root) => {
      const includeDirs = [join(root, "a"), join(root, "b")];
      const places = `looked in ${includeDirs.join(", ")}`;
      expect(() => loadSync("order.proto", { includeDirs })).toThrow(
        `order.proto:2:1: cannot find the import "money.proto"; ${places}`,
      );
      expect(() => loadSync("other.proto", { includeDirs })).toThrow(`other.proto: cannot find the file; ${places}`);
    });
  });

  test("an import cannot leave the include directories", () => {
    withFiles({ "money.proto": MONEY }, (outside) => {
      const absolute = join(outside, "money.proto").replaceAll("\\", "/");
      for (const path of ["../money.proto", "x/../../money.proto", "..\\\\money.proto", absolute]) {
        withFiles({ "money.proto": MONEY, "in/a.proto": `import "${path}";` }, (root) => {
          expect(() => loadSync("a.proto", { includeDirs: [join(root, "in")] })).toThrow("an import path starts at");
        });
      }
    });
  });

  test("a wrong option is a TypeError", () => {
    expect(() => loadSync("a.proto", { includeDir: "." })).toThrow(TypeError);
    expect(() => loadSync("a.proto", { includeDirs: "." })).toThrow(TypeError);
    expect(() => loadSync("a.proto", { includeDirs: "" })).toThrow(TypeError);
  });
});

describe("a file as people save it", () => {
  const loadBytes = (content) => withFiles({ "a.proto": content }, (root) => loadSync(join(root, "a.proto")));

  test.each([
    ["a BOM", `\ufeff${MONEY}`],
    ["CRLF", MONEY.replaceAll("\n", "\r\n")],
    ["tabs", MONEY.replaceAll(" ", "\t")],
    ["no final newline", `${MONEY}// The end.`],
    ["Latin-1 in a comment", Buffer.from(MONEY.replace("amount", "café"), "latin1")],
  ])("with %s loads as the clean file does", (_, content) => {
    expect(loadBytes(content).toDescriptorSet()).toEqual(loadBytes(MONEY).toDescriptorSet());
  });

  test.each([
    ["UTF-16", Buffer.from(`\ufeff${MONEY}`, "utf16le")],
    ["UTF-16", Buffer.from(`\ufeff${MONEY}`, "utf16le").swap16()],
    ["UTF-16", Buffer.from(MONEY, "utf16le")],
    ["U+00A0", MONEY.replace(" = 1", "\u00a0= 1")],
    ["U+201C", MONEY.replace('"', "“")],
    ["lone CR", MONEY.replaceAll("\n", "\r")],
  ])("with %s gets a message that says so", (cause, content) => {
    expect(() => loadBytes(content)).toThrow(cause);
  });
});

test("parse refuses options, which belong to schema.message", () => {
  expect(() => parse(MONEY, { keepCase: true })).toThrow(/pass them to schema\.message/);
  expect([MONEY].map(parse).map(namesOf)).toEqual([["schema.proto"]]);
});

test("an import that lies beside two entries is refused, not bound to the first", () => {
  const files = { "a/order.proto": ORDER, "a/money.proto": MONEY, "b/bill.proto": ORDER.replace("Order", "Bill") };
  const loadBoth = (directory) => loadSync([join(directory, "a/order.proto"), join(directory, "b/bill.proto")]);
  withFiles(files, (directory) => expect(namesOf(loadBoth(directory))).toHaveLength(3));
  withFiles({ ...files, "b/money.proto": MONEY.replace("int64", "sint64") }, (directory) => {
    expect(() => loadBoth(directory)).toThrow(/^money\.proto: this import is in .*a and in .*b; /);
  });
});

describe.each([false, true])("a file beside the entry, with lenient: %s", (lenient) => {
  const files = {
    "api/bill.proto": 'syntax = "proto3"; import "lib/order.proto"; message Bill { Order order = 1; }',
    "api/order.proto": ORDER,
    "lib/order.proto": ORDER,
    "money.proto": MONEY,
    "api/money.proto": MONEY.replace("cents", "pence"),
  };
  const amountIn = (schema) => schema.message("Money").descriptor.fields[0].name;
  const loadAmong = (given, entry, options) =>
    withFiles(given, (directory) => inDirectory(directory, () => loadSync(entry, { lenient, ...options })));

  test("does not hide the working directory's from an importer in another folder", () => {
    expect(() => loadAmong(files, "api/bill.proto")).toThrow(/^money\.proto: this import is in .*; give includeDirs$/);
    expect(amountIn(loadAmong(files, "api/bill.proto", { includeDirs: ["."] }))).toBe("cents");
  });

  test("is taken by an importer in that folder, and where the two are the same", () => {
    expect(amountIn(loadAmong(files, "api/order.proto"))).toBe("pence");
    expect(amountIn(loadAmong({ ...files, "api/money.proto": MONEY }, "api/bill.proto"))).toBe("cents");
  });
});

test("a URL may be a string, as import.meta.resolve gives it", () => {
  withFiles({ "my protos/a.proto": "message A {}" }, (directory) => {
    const { href } = pathToFileURL(join(directory, "my protos"));
    expect(loadSync(`${href}/a.proto`).files[0].messages[0].name).toBe("A");
    expect(loadSync("a.proto", { includeDirs: [href] }).files[0].name).toBe("a.proto");
  });
});

test("paths may be URLs, and a missing one is named as it was sought", () => {
  withFiles({ "order.proto": ORDER, "money.proto": MONEY }, (directory) => {
    const includeDirs = [pathToFileURL(directory)];
    const schema = loadSync(pathToFileURL(join(directory, "order.proto")), { includeDirs });
    expect(namesOf(schema)).toEqual(["money.proto", "order.proto"]);
    expect(() => loadSync("./order.proto", { includeDirs })).toThrow(
      `looked for ${join(process.cwd(), "order.proto")}`,
    );
  });
});
