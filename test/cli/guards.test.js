/** The command keeps its inputs, obeys the limits, and tells what `--lenient` let through. */
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { frame, lengthField, nest, repeatBytes } from "../support/wire.js";
import { cli, runCli } from "./run.js";
import { shopFolder } from "./shop.js";

const FILES = {
  "a.proto": 'syntax = "proto3"; import "lib/b.proto"; message A { string s = 1; repeated A list = 2; B b = 3; }',
  "lib/b.proto": 'syntax = "proto3"; message B {}',
};
const AS_A = "--proto a.proto --type A";

const runIn = (cwd, line, input = "") => runCli(line.split(" "), { cwd, input });

describe("no command writes over", () => {
  test.each([
    [`decode ${AS_A} --out lib/b.proto`],
    [`decode ${AS_A} --out new/../lib/b.proto`],
    [`encode ${AS_A} --format text --out link`, "link", fs.symlinkSync],
    ["types a.proto --out link.ts", "link.ts", fs.linkSync],
    ["compile a.proto --out out.js", "out.d.ts", fs.symlinkSync],
    ["compile a.proto --out-dir .", "lib/b_pb.js", fs.symlinkSync],
  ])("an import: %s", (line, name, link) => {
    const cwd = shopFolder(FILES);
    link?.(join(cwd, "lib/b.proto"), join(cwd, name));
    const { status, stderr } = runIn(cwd, line);
    expect([status, fs.readFileSync(join(cwd, "lib/b.proto"), "utf8")]).toEqual([2, FILES["lib/b.proto"]]);
    expect(stderr).toContain("the schema and the output are the same file");
    expect(fs.readdirSync(cwd).filter((file) => /\.(js|tmp)$/.test(file))).toEqual([]);
  });

  test("a descriptor set, named or on standard input, or the input by way of a new folder", () => {
    const set = Buffer.from(parse(FILES).toDescriptorSet());
    const cwd = shopFolder({ "set.d.ts": set });
    const descriptor = fs.openSync(join(cwd, "set.d.ts"));
    const results = [
      runIn(cwd, "compile --descriptor-set set.d.ts --out set.js"),
      runIn(cwd, "decode --raw set.d.ts --out new/../set.d.ts"),
      runCli("types --descriptor-set - --out set.d.ts".split(" "), { cwd, stdio: [descriptor] }),
    ];
    fs.closeSync(descriptor);
    expect([results.map(({ status }) => status), fs.readFileSync(join(cwd, "set.d.ts"))]).toEqual([[2, 2, 2], set]);
  });
});

test.each([`decode ${AS_A}`, "compile a.proto --out a.js"])("%s prints the warnings of --lenient", (line) => {
  const cwd = shopFolder({ ...FILES, "lib/b.proto": 'syntax = "proto3";\nmessage B { option (gone) = 1; }' });
  const { status, stderr } = runIn(cwd, `${line} --lenient`);
  expect([status, stderr]).toEqual([0, "wiretable: warning: lib/b.proto:2:20: unknown option (gone)\n"]);
});

describe("limits", () => {
  const deep = nest(3, (inner) => lengthField(2, inner), new Uint8Array(0));
  const many = repeatBytes(lengthField(2), 1000);

  test.each([
    [`decode ${AS_A} --max-bytes 1999`, many],
    [`decode ${AS_A} --delimited --max-bytes 1999`, frame(many)],
    ["decode --raw --max-bytes 1999", many],
    [`decode ${AS_A} --max-depth 2`, deep],
    [`decode ${AS_A} --delimited --format text --max-depth 2`, frame(deep)],
    ["decode --raw --max-depth 1", Uint8Array.of(11, 11, 12, 12)],
    [`decode ${AS_A} --max-decoded-bytes 5000`, many],
    [`decode ${AS_A} --format text --max-decoded-bytes 5000`, many],
    [`encode ${AS_A} --max-bytes 9`, '{"s":"ab"}'],
    [`encode ${AS_A} --delimited --max-bytes 9`, '{"s":"ab"}\n'],
    [`encode ${AS_A} --delimited --format text --max-bytes 9`, "\n".repeat(1000)],
    [`encode ${AS_A} --max-depth 1`, '{"list":[{"list":[{}]}]}'],
    [`encode ${AS_A} --format text --max-depth 1`, "list { list {} }"],
    [`encode ${AS_A} --max-decoded-bytes 5000`, JSON.stringify({ list: Array(1000).fill({}) })],
    [`encode ${AS_A} --format text --max-decoded-bytes 5000`, "list {}".repeat(1000)],
  ])("%s refuses, and names the flag", (line, input) => {
    const { status, stdout, stderr } = runIn(shopFolder(FILES), line, input);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(line.split(" ").at(-2));
  });

  test.each([
    ["json", `{"s":"a"}\n${"\n".repeat(100)}{"s":"a"}`],
    ["text", 's:\n  "a" \n---\ns:    "a"\n---\n'],
  ])("messages of just --max-bytes pass in a stream of %s", (format, input) => {
    const args = `encode ${AS_A} --delimited --max-bytes 9 --format ${format}`.split(" ");
    expect([...cli(args, { cwd: shopFolder(FILES), input }).bytes]).toEqual([3, 10, 1, 97, 3, 10, 1, 97]);
  });

  test.each(["1e3", "4MB", "2147483648"])("--max-bytes %s is a usage error", (value) => {
    const { status, stderr } = runIn(shopFolder(FILES), `compile a.proto --out a.js --max-bytes ${value}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining("--max-bytes must be an integer from 0")]);
  });
});
