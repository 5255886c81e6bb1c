import { describe, expect, test } from "vitest";
import { PAYLOADS } from "../support/payloads.js";
import { protoc, protocDecode } from "../support/protoc.js";
import {
  concat,
  fixed32Field,
  fixed64Field,
  frame,
  groupField,
  lengthField,
  repeatBytes,
  varintField,
} from "../support/wire.js";
import { cli, runCli } from "./run.js";
import { AS_ORDER, ORDER, shopFolder } from "./shop.js";

const decode = (input, ...args) => runCli(["decode", ...AS_ORDER, ...args], { cwd: shopFolder(), input });
const success = (stdout) => ({ status: 0, stdout, stderr: "" });
const any = (name, ...content) =>
  lengthField(4, lengthField(1, `type.googleapis.com/${name}`), lengthField(2, ...content));

const STREAM = concat(frame(ORDER.bytes), frame(), frame(ORDER.bytes));

test("one message is indented JSON, from a file or from standard input", () => {
  const expected = success(`${JSON.stringify(JSON.parse(ORDER.json), null, 2)}\n`);
  expect(runCli(["decode", ...AS_ORDER, "a.bin"], { cwd: shopFolder({ "a.bin": ORDER.bytes }) })).toMatchObject(
    expected,
  );
  for (const args of [[], ["-"]]) expect(decode(ORDER.bytes, ...args)).toMatchObject(expected);
});

test("a stream is JSON lines, or texts that each end in a terminator", () => {
  expect(decode(STREAM, "--delimited")).toMatchObject(success(`${ORDER.json}\n{}\n${ORDER.json}\n`));
  expect(decode(STREAM, "--delimited", "--format=text")).toMatchObject(
    success(`${ORDER.text}---\n---\n${ORDER.text}---\n`),
  );
});

test("no bytes are an empty message, or an empty stream", () => {
  expect(decode("")).toMatchObject(success("{}\n"));
  expect(decode("", "--delimited")).toMatchObject(success(""));
});

test("text is that of protoc --decode, unknown fields included", () => {
  const bytes = concat(ORDER.bytes, lengthField(2, varintField(9, 1)), lengthField(20, "new"));
  const source = { includeDir: shopFolder(), entry: "shop.proto", type: "shop.Order" };
  expect(decode(bytes, "--format", "text")).toMatchObject(success(protocDecode(source, bytes)));
});

test("--raw is protoc --decode_raw, on every payload and wire type", () => {
  const kinds = concat(varintField(1, -1), fixed32Field(2, 7), fixed64Field(3, 7n), groupField(4, lengthField(5)));
  const expected = (input) => protoc(["--decode_raw"], { input }).toString();
  expect(cli(["decode", "--raw"], { input: kinds }).stdout).toBe(expected(kinds));
  const messages = PAYLOADS.map(({ bytes }) => bytes);
  const input = concat(...messages.map((bytes) => frame(bytes)));
  const texts = cli(["decode", "--raw", "--delimited"], { input }).stdout.split(/^---\n/m);
  expect(texts).toEqual([...messages.map(expected), ""]);
});

describe("JSON says once that it leaves out unknown fields", () => {
  const unknown = varintField(9, 1);
  test.each([
    ["at the top", unknown, "shop.Order"],
    ["in a list", concat(lengthField(2), lengthField(2, unknown)), "shop.Line"],
    ["in a map", lengthField(3, lengthField(1, "a"), lengthField(2, unknown)), "shop.Line"],
    ["in an Any", any("shop.Line", unknown), "shop.Line"],
  ])("%s", (_, bytes, owner) => {
    const input = concat(frame(ORDER.bytes, any("shop.Line")), frame(bytes), frame(bytes));
    const { status, stdout, stderr } = decode(input, "--delimited");
    expect([status, stdout.match(/\n/g).length]).toEqual([0, 3]);
    expect(stderr).toBe(
      `wiretable: warning: <stdin>: JSON leaves out unknown fields, first field 9 of ${owner} (message 2); --format text shows them\n`,
    );
  });
});

test("messages that the transcoder takes, and those that it declines, keep their order", () => {
  const messages = [ORDER.bytes, any("shop.Line"), concat(ORDER.bytes, varintField(99, 1))];
  const lines = [ORDER.json, '{"note":{"@type":"type.googleapis.com/shop.Line"}}', ORDER.json];
  const input = repeatBytes(concat(...messages.map((bytes) => frame(bytes))), 3000);
  expect(decode(input, "--delimited")).toMatchObject({ status: 0, stdout: `${lines.join("\n")}\n`.repeat(3000) });
});

test.each([
  [
    "a bad message",
    frame(lengthField(2, [0x0a, 40])),
    "shop.Order.lines[0].sku: length 40 runs past the end of its message (message 2, byte 22)",
  ],
  ["a cut tail", Uint8Array.of(5, 8), "shop.Order: the stream ends after 1 of 5 bytes (message 2, byte 18)"],
  [
    "a message with no JSON form",
    frame(any("x.Y")),
    'shop.Order.note: the type URL "type.googleapis.com/x.Y" names no message of the schema; add its file to the schema (message 2); try --format text',
  ],
])("%s ends a stream, after the messages before it", (_, bad, problem) => {
  expect(decode(concat(frame(ORDER.bytes), bad), "--delimited")).toMatchObject({
    status: 1,
    stdout: `${ORDER.json}\n`,
    stderr: `wiretable: <stdin>: ${problem}\n`,
  });
});

test("a missing required field needs --allow-partial", () => {
  const cwd = shopFolder({ "old.proto": 'syntax = "proto2"; message Old { required int32 id = 1; }', "a.bin": "" });
  const args = ["decode", "--proto", "old.proto", "--type", "Old", "a.bin"];
  expect(runCli(args, { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^wiretable: a.bin: Old.id/),
  });
  expect(cli([...args, "--allow-partial"], { cwd }).stdout).toBe("{}\n");
});
