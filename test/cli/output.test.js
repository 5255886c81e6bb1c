/** Files, pipes and terminals. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "wiretable";
import { protoc } from "../support/protoc.js";
import { concat, frame, lengthField, repeatBytes } from "../support/wire.js";
import { BIN, cli, runCli } from "./run.js";
import { AS_ORDER, ORDER, shopFolder } from "./shop.js";

const DECODE = ["decode", ...AS_ORDER, "--delimited"];
const GOOD = frame(ORDER.bytes);
const LINE = `${ORDER.json}\n`;

const textOf = (...path) => fs.readFileSync(join(...path), "utf8");

/** In `line`, `$DECODE` and `$ENCODE` are whole commands. */
function shell(line, cwd) {
  const command = `"${process.execPath}" "${BIN}"`;
  const script = line
    .replaceAll("$DECODE", `${command} ${DECODE.join(" ")}`)
    .replaceAll("$ENCODE", `${command} encode ${AS_ORDER.join(" ")}`);
  return spawnSync("bash", ["-o", "pipefail", "-c", script], { cwd, encoding: "utf8", timeout: 60_000 });
}

function start(args, cwd) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

describe("--out", () => {
  test("makes the folders on its way", () => {
    const cwd = shopFolder();
    expect(cli([...DECODE, "-o", "a/b/out"], { cwd, input: GOOD }).stdout).toBe("");
    expect([fs.readdirSync(join(cwd, "a/b")), textOf(cwd, "a/b/out")]).toEqual([["out"], LINE]);
  });

  test.each([
    [DECODE, concat(repeatBytes(GOOD, 10_000), [9])],
    [["encode", ...AS_ORDER, "--delimited"], `${LINE.repeat(10_000)}{`],
  ])("is as it was after a late failure of %j", (args, input) => {
    const cwd = shopFolder({ out: "old" });
    for (const out of ["out", "new"]) expect(runCli([...args, "--out", out], { cwd, input }).status).toBe(1);
    expect([fs.readdirSync(cwd), textOf(cwd, "out")]).toEqual([["out", "shop.proto"], "old"]);
  });

  test("is as it was after an interrupt", async () => {
    const cwd = shopFolder({ out: "old" });
    const child = start([...DECODE, "--out", "out"], cwd);
    child.stdin.write(GOOD);
    await vi.waitFor(() => expect(fs.readdirSync(cwd).map((name) => textOf(cwd, name))).toContain(LINE), 60_000);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect([fs.readdirSync(cwd), textOf(cwd, "out")]).toEqual([["out", "shop.proto"], "old"]);
  });

  test("leaves nothing if the command is killed before it has a result", async () => {
    const cwd = shopFolder();
    const child = start(["decode", "--raw", "--out", "out"], cwd);
    // A pipe holds much less, so the command is reading when this has been written.
    await new Promise((resolve) => child.stdin.write(new Uint8Array(2 ** 22), resolve));
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(fs.readdirSync(cwd)).toEqual(["shop.proto"]);
  });

  test("is made even if there is nothing to write", () => {
    const cwd = shopFolder();
    cli([...DECODE, "--out", "out"], { cwd, input: "" });
    expect(textOf(cwd, "out")).toBe("");
  });

  test("goes through links, even to nothing, and keeps the mode", () => {
    const cwd = shopFolder({ "data/old": "old" });
    fs.chmodSync(join(cwd, "data/old"), 0o662);
    for (const name of ["old", "new"]) {
      fs.symlinkSync(`data/${name}`, join(cwd, name));
      cli([...DECODE, "--out", name], { cwd, input: GOOD });
      expect([fs.readlinkSync(join(cwd, name)), textOf(cwd, "data", name)]).toEqual([`data/${name}`, LINE]);
    }
    expect(fs.statSync(join(cwd, "old")).mode & 0o777).toBe(0o662);
  });

  test.skipIf(process.getuid() === 0)("does not replace a read-only file", () => {
    const cwd = shopFolder({ out: "old" });
    fs.chmodSync(join(cwd, "out"), 0o444);
    const { status, stderr } = runCli([...DECODE, "--out", "out"], { cwd, input: GOOD });
    expect([status, stderr, textOf(cwd, "out")]).toEqual([
      1,
      "wiretable: cannot write out: permission denied\n",
      "old",
    ]);
  });

  test.each(["--out /dev/stdout >>out", "--out /dev/fd/3 3>>out"])("%s appends", (redirection) => {
    const cwd = shopFolder({ in: GOOD, out: "old" });
    expect(shell(`$DECODE in ${redirection}`, cwd).status).toBe(0);
    expect(textOf(cwd, "out")).toBe(`old${LINE}`);
  });

  test("may be a named pipe, as the input may", () => {
    const cwd = shopFolder({ in: GOOD });
    const { stdout } = shell("mkfifo pipe; $DECODE <(cat in) --out pipe & cat pipe", cwd);
    expect([stdout, fs.statSync(join(cwd, "pipe")).isFIFO()]).toEqual([LINE, true]);
  });

  test.each(["in --out ./in", "--out in <in", "in >>in"])("%s is refused", (rest) => {
    const cwd = shopFolder({ in: GOOD });
    const { status, stderr } = shell(`$DECODE ${rest}`, cwd);
    expect([status, concat(fs.readFileSync(join(cwd, "in")))]).toEqual([2, GOOD]);
    expect(stderr).toContain("the input and the output are the same file");
  });

  test.each([
    ["a.proto", "decode --proto a.proto --type A"],
    ["dir/a.proto", "decode -I dir --proto a.proto --type A"],
    ["a.pb", "encode --descriptor-set a.pb --type A"],
    ["a.proto", "types --proto a.proto"],
    ["a.proto", "compile --proto a.proto"],
  ])("is not the schema %s of %s", (name, line) => {
    const schema = name.endsWith(".pb") ? parse("message A {}").toDescriptorSet() : Buffer.from("message A {}");
    const cwd = shopFolder({ [name]: schema });
    const { status } = runCli([...line.split(" "), "--out", name], { cwd, input: line.startsWith("en") ? "{}" : "" });
    expect([status, concat(fs.readFileSync(join(cwd, name)))]).toEqual([2, concat(schema)]);
  });
});

test.each([
  ["--raw", []],
  ["--format=text", AS_ORDER],
])("decode %s prints a string of 30 MB in a heap of 256 MiB", (flag, schema) => {
  const cwd = shopFolder({ in: lengthField(2, lengthField(1, Buffer.alloc(30e6, "é"))) });
  cli(["decode", flag, ...schema, "in", "--out", "out"], { cwd, env: { NODE_OPTIONS: "--max-old-space-size=256" } });
  const [head, tail] = schema.length ? ['lines {\n  sku: "', '"\n}\n'] : ['2 {\n  1: "', '"\n}\n'];
  const expected = Buffer.concat([Buffer.from(head), Buffer.alloc(120e6, "\\303\\251"), Buffer.from(tail)]);
  expect(fs.readFileSync(join(cwd, "out")).equals(expected)).toBe(true);
});

test("decode --raw prints long values through a pipe as protoc does", () => {
  const long = (length) =>
    lengthField(
      1,
      Uint8Array.from({ length }, (_, index) => index % 251),
    );
  const input = concat(long(2 ** 17), lengthField(2, long(2 ** 17 + 1), long(3)), long(2 ** 19), long(3e5));
  expect(cli(["decode", "--raw"], { input }).bytes.equals(protoc(["--decode_raw"], { input }))).toBe(true);
});

describe("pipes", () => {
  test("an endless stream stops quietly when head has enough", () => {
    // Each zero byte is an empty message.
    const result = shell("$DECODE /dev/zero | head -n 2", shopFolder());
    expect(result).toMatchObject({ status: 0, stdout: "{}\n{}\n", stderr: "" });
  });

  test("a message is printed as it comes, and a bad one ends the command though its input is open", async () => {
    const child = start(DECODE, shopFolder());
    child.stdin.write(GOOD);
    expect(`${await once(child.stdout, "data")}`).toBe(LINE);
    child.stdin.write(frame([0]));
    expect(await once(child, "exit")).toEqual([1, null]);
  });

  test("it reads no further while nothing reads its output", async () => {
    const child = start(DECODE, shopFolder());
    const count = 200_000;
    child.stdin.end(repeatBytes(GOOD, count));
    await once(child.stdout, "readable");
    await setTimeout(1000);
    expect(child.stdin.writableFinished).toBe(false);
    let size = 0;
    for await (const chunk of child.stdout) size += chunk.length;
    expect(size).toBe(Buffer.byteLength(LINE) * count);
  });
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  test("a full disk is an error", () => {
    expect(shell("$DECODE in >/dev/full", shopFolder({ in: GOOD }))).toMatchObject({
      status: 1,
      stderr: "wiretable: cannot write standard output: no space left on device\n",
    });
  });

  test.each([
    ["$ENCODE in.json >out", "standard output"],
    ["$DECODE in.bin >out", "standard output"],
    ["$ENCODE in.json --out out", "out"],
    ["$DECODE in.bin --out out", "out"],
  ])("a file that cannot grow is an error for %s", (command, name) => {
    const sku = "x".repeat(200_000);
    const files = {
      "in.json": JSON.stringify({ lines: [{ sku }] }),
      "in.bin": frame(lengthField(2, lengthField(1, sku))),
    };
    expect(shell(`ulimit -f 100; ${command}`, shopFolder(files))).toMatchObject({
      status: 1,
      stderr: `wiretable: cannot write ${name}: file too large\n`,
    });
  });

  test.each(["$DECODE", "$ENCODE"])("a directory as standard input is an error for %s", (command) => {
    expect(shell(`${command} <.`, shopFolder())).toMatchObject({
      status: 1,
      stdout: "",
      stderr: "wiretable: cannot read <stdin>: illegal operation on a directory\n",
    });
  });

  test.each([
    ["$ENCODE in", 2, "the output is binary"],
    ["$ENCODE in --out -", 0, "é"],
    ["$DECODE", 2, "no input"],
  ])("at a terminal, %s exits with %i", (command, status, said) => {
    const result = shell(`script -qec '${command}' /dev/null`, shopFolder({ in: ORDER.json }));
    expect(result).toMatchObject({ status, stdout: expect.stringContaining(said) });
  });
});
