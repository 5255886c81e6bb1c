import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli, runCli } from "../cli/run.js";
import { protocDescriptorSet, withFiles } from "../support/protoc.js";
import { generate } from "./generate.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));

const printed = (args, options) => cli(["types", ...args, "--out", "-"], options).stdout;

test.each([
  { flags: [], options: {} },
  { flags: ["--int64", "string", "--enums", "name"], options: { int64: "string", enums: "name" } },
  { flags: ["--keep-case"], options: { keepCase: true } },
])("writes the types for $flags, wherever it is run", ({ flags, options }) =>
  withFiles({}, (cwd) => {
    cli(["types", "--proto", join(HERE, "shop.proto"), "--out", "made/shop.ts", ...flags], { cwd });
    const text = readFileSync(join(cwd, "made/shop.ts"), "utf8");
    expect(text).toBe(generate(HERE, ["shop.proto"], options).types);
    expect(text).toContain("What a customer bought.");
    expect(text).not.toContain(HERE);
  }),
);

test("a descriptor set gives the same types, with the comments if it has source info", () => {
  const source = { includeDir: HERE, entry: "legacy.proto" };
  const files = { plain: protocDescriptorSet(source), rich: protocDescriptorSet(source, ["--include_source_info"]) };
  const fromText = printed(["--proto", "legacy.proto", "-I", HERE]);
  expect(fromText).toContain("/** Who brings it. */");
  withFiles(files, (cwd) => {
    expect(printed(["--descriptor-set", "rich"], { cwd })).toBe(fromText);
    expect(printed(["--descriptor-set", "plain"], { cwd })).toBe(fromText.replace("  /** Who brings it. */\n", ""));
  });
});

test("a bad schema is one line, and leaves the file as it was", () =>
  withFiles({ "a.proto": "message A { optional Mony m = 1; }", "a.ts": "old" }, (cwd) => {
    const { status, stderr } = runCli(["types", "--proto", "a.proto", "--out", "a.ts"], { cwd });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^.*a\.proto:1:22: .*Mony.*\n$/) });
    expect(readFileSync(join(cwd, "a.ts"), "utf8")).toBe("old");
  }));
