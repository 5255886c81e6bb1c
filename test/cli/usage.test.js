import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { protocDescriptorSet } from "../support/protoc.js";
import { cli, runCli } from "./run.js";
import { AS_ORDER, ORDER, shopFolder } from "./shop.js";

test("--version is that of the package", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  for (const args of [["--version"], ["-v"], ["decode", "--version"]]) expect(cli(args).stdout).toBe(`${version}\n`);
});

test("--help lists the commands, and each has its own", () => {
  const names = Array.from(cli(["--help"]).stdout.matchAll(/^ {2}(\w+) {2}/gm), ([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["decode", "encode"]));
  for (const name of names) expect(cli([name, "-h"]).stdout).toContain(`Usage:\n  wiretable ${name} --`);
  expect(cli(["help", "decode"]).stdout).toMatch(/^ +--format json\|text +ProtoJSON/m);
});

test.each([
  ["", "no command is given"],
  ["decoed", 'unknown command "decoed"; did you mean "decode"?'],
  ["decode --delimted", 'unknown flag --delimted; did you mean "--delimited"?'],
  ["decode --constructor", "unknown flag --constructor"],
  ["decode --raw -v", "unknown flag -v"],
  ["decode --raw=yes", "--raw takes no value"],
  ["decode --type --raw", "--type needs a value"],
  ["decode --raw --out", "--out needs a value"],
  ["decode --raw -o=", "-o needs a value"],
  ["decode --format yaml", '--format must be one of json, text; got "yaml"'],
  ["decode --type A --type B", "--type is given more than once"],
  ["decode --raw a.bin b.bin", 'unexpected argument "b.bin"'],
  ["decode --raw --type A", "--raw takes no schema and no --type"],
  ["decode --raw --format json", "--raw prints only the text format"],
  ["encode --proto a.proto", "--type is required"],
  ["encode --type A", "a schema is required: give --proto or --descriptor-set"],
  ["encode --type A -I. --descriptor-set a.pb", "--descriptor-set cannot go with --proto or -I"],
])("wiretable %s exits with 2", (line, problem) => {
  const topic = line.match(/^(de|en)code /)?.[0] ?? "";
  const stderr = `wiretable: ${problem} (see "wiretable ${topic}--help")\n`;
  expect(runCli(line.split(" ").filter(Boolean))).toMatchObject({ status: 2, stdout: "", stderr });
});

test.each([
  ["--proto shop.proto --type Order", 'unknown message "Order"; did you mean "shop.Order"?'],
  ["--proto bad.proto --type A", 'bad.proto:2:13: unknown type "Nope"\n'],
  ["--proto a/a.proto --proto b/b.proto --type A", "load the entries apart, or give -I\n"],
  ["--descriptor-set none.pb --type A", "cannot read none.pb: no such file or directory"],
  ["--descriptor-set shop.proto --type A", "shop.proto: not a descriptor set"],
  ["--raw none.bin", "cannot read none.bin: no such file or directory"],
  ["--raw .", "cannot read .: illegal operation on a directory"],
  ["--raw a\n\x1b[2J", "cannot read a\\x0a\\x1b[2J: no such file"],
])("wiretable decode %j exits with 1, and says why in one line", (line, problem) => {
  const cwd = shopFolder({
    "bad.proto": 'syntax = "proto3";\nmessage A { Nope a = 1; }',
    "a/a.proto": 'import "both.proto";',
    "a/both.proto": "",
    "b/b.proto": "",
    "b/both.proto": "message B {}",
  });
  const result = runCli(["decode", ...line.split(" ")], { cwd });
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^wiretable: .*\n$/) });
  expect(result.stderr).toContain(problem);
});

test.each([
  ["-I=protos -o=out.bin", "out.bin"],
  ["-Iprotos -o==out.bin", "=out.bin"],
  ["-I protos -o =out.bin", "=out.bin"],
  ["--include=protos --out==out.bin", "=out.bin"],
])("%s writes %s", (flags, name) => {
  const cwd = shopFolder({ "protos/a.proto": 'syntax = "proto3"; message A { int32 n = 1; }' });
  cli(["encode", "--proto", "a.proto", "--type", "A", ...flags.split(" ")], { cwd, input: '{"n":1}' });
  expect(readFileSync(join(cwd, name), "hex")).toBe("0801");
});

test("--proto and -I repeat", () => {
  const cwd = shopFolder({
    "a/first.proto": 'syntax = "proto3"; message First {}',
    "b/second.proto": 'syntax = "proto3"; import "shop.proto"; message Second { shop.Line line = 1; }',
  });
  const args = "encode -Ia -I b --include=. --proto first.proto --proto b/second.proto --type Second".split(" ");
  expect(cli(args, { cwd, input: '{"line":{"count":1}}' }).bytes.toString("hex")).toBe("0a021001");
});

test.each([
  ["types", "all.ts"],
  ["compile", "all.js"],
])("%s takes the files that a shell's * gives, with or without --proto", (command, out) => {
  const cwd = shopFolder({ "more.proto": "message More {}" });
  const written = (line) => {
    cli([command, "--out", out, ...line.split(" ")], { cwd });
    return readFileSync(join(cwd, out), "utf8");
  };
  const expected = written("--proto more.proto --proto shop.proto");
  expect(expected).toMatch(/\bMore\b.*\bOrder\b/s);
  expect(written("--proto more.proto shop.proto")).toBe(expected);
  expect(written("more.proto shop.proto")).toBe(expected);
});

test("a descriptor set does what its .proto files do", () => {
  const cwd = shopFolder({ "shop.pb": protocDescriptorSet({ includeDir: shopFolder(), entry: "shop.proto" }) });
  const decode = (args) => cli(["decode", ...args], { cwd, input: ORDER.bytes }).stdout;
  expect(decode(["--descriptor-set", "shop.pb", "--type", "shop.Order"])).toBe(decode(AS_ORDER));
});
