import { expect, test } from "vitest";
import { assertSame } from "../support/assert.js";
import { PAYLOADS } from "../support/payloads.js";
import { concat, frame, lengthField, repeatBytes } from "../support/wire.js";
import { cli, runCli } from "./run.js";
import { AS_ORDER, ORDER, shopFolder } from "./shop.js";

const TEXT = "--format text";
const STREAM = concat(frame(ORDER.bytes), frame(), frame(ORDER.bytes));
const { json, text } = ORDER;

const asOnWindows = (source) => `\ufeff${source.replaceAll("\n", "\r\n")}`;
const utf16 = (source) => Buffer.from(source, "utf16le");

function encode(flags, content) {
  const args = ["encode", ...AS_ORDER, ...flags.split(" ").filter(Boolean), "in"];
  return runCli(args, { cwd: shopFolder({ in: content }) });
}

test.each([
  ["JSON", "", json, ORDER.bytes],
  ["JSON from Windows", "", asOnWindows(JSON.stringify(JSON.parse(json), null, "\t")), ORDER.bytes],
  ["text from Windows", TEXT, asOnWindows(`# An order\n${text}`), ORDER.bytes],
  ["empty text", TEXT, "", concat()],
  ["JSON lines with blank ones and no last line feed", "--delimited", `\n${json}\n \n{}\n${json}`, STREAM],
  ["files of JSON lines from Windows, joined", "--delimited", asOnWindows(`${json}\n{}\n`) + asOnWindows(json), STREAM],
  ["no JSON lines", "--delimited", "", concat()],
  ["texts from Windows", `--delimited ${TEXT}`, asOnWindows(`${text}---\n --- \n${text}---\n\n# End\n`), STREAM],
  ["texts with no last terminator", `--delimited ${TEXT}`, `${text}---\n---\n${text}`, STREAM],
  ["a text whose lines end in CR", `--delimited ${TEXT}`, `# One\n${text}`.replaceAll("\n", "\r"), frame(ORDER.bytes)],
  ["one empty text", `--delimited ${TEXT}`, "---\n", frame()],
])("it reads %s", (_, flags, content, expected) => {
  const { status, stderr, bytes } = encode(flags, content);
  expect([status, stderr]).toEqual([0, ""]);
  assertSame(concat(bytes), expected);
});

test("a line, and a character, may span chunks", () => {
  const sku = "€".repeat(100_000);
  const { bytes } = encode("--delimited", `${JSON.stringify({ lines: [{ sku }] })}\n`.repeat(2));
  assertSame(concat(bytes), repeatBytes(frame(lengthField(2, lengthField(1, sku))), 2));
});

test.each(["json", "text"])("it is the reverse of decode, in %s", (format) => {
  const { bytes, type, entry, includeDir } = PAYLOADS.find(({ name }) => name === "feed-unicode");
  const args = ["-I", includeDir, "--proto", entry, "--type", type, "--format", format, "--delimited"];
  const stream = concat(frame(), frame(bytes), frame(bytes), frame());
  const printed = cli(["decode", ...args], { input: stream }).bytes;
  assertSame(concat(cli(["encode", ...args], { input: printed }).bytes), stream);
});

test.each([
  ["", '{\n  "lines": [{ "count": "two" }]\n}', 'in:2:15: shop.Order.lines[0].count: expected an int32, got "two"'],
  ["", '{ "idd": 1 }', '"idd"'],
  ["", '{"note":{"@type":"x/Y"}}', "names no message of the schema; add its file to the schema"],
  [
    "",
    "{}\n{}\n",
    'in:2:1: shop.Order: expected the end of the text, found "{"; for several messages, use --delimited',
  ],
  ["", text, "; for the text format, use --format text"],
  ["", utf16("\ufeff{}"), "in:1: not UTF-8 text; if it is UTF-16 or Latin-1, save it as UTF-8"],
  ["", utf16("{}"), "seems to be UTF-16"],
  ["--delimited", '{\n"id": 1\n}', "; with --delimited, each message must be on one line"],
  ["--delimited", "{}\r{}\r", "; with --delimited, lines must end in LF or CRLF"],
  ["--delimited", `[${json},{}]\n`, "; for an array of messages, put each on a line of its own, as jq -c '.[]' does\n"],
  ["--delimited", `[\n  ${json},\n  {}\n]\n`, "; for an array of messages, put each on a line of its own"],
  ["", `\ufeff [${json},{}]`, "as jq -c '.[]' does, and use --delimited"],
  ["", concat("{\n\n", Buffer.from('"note":"é"\n}', "latin1")), "in:3: not UTF-8 text"],
  [TEXT, json, "; for JSON, leave out --format text"],
  [TEXT, `${text}---\n`, "; for several messages, use --delimited"],
  [TEXT, "id: 1\n9: 1\n", "; a field that is known only by its number cannot be encoded"],
])("with %j, %j is refused", (flags, content, problem) => {
  const result = encode(flags, content);
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^wiretable: in:\d+.*\n$/) });
  expect(result.stderr).toContain(problem);
});

test.each([
  ["--delimited", `${json}\n\n{"id": true}\n{}\n`, "in:3:2: shop.Order.id: "],
  ["--delimited", concat(`${json}\n`, Buffer.from('{"lines":[{"sku":"é"}]}\n', "latin1")), "in:2: not UTF-8"],
  [`--delimited ${TEXT}`, `${text}---\nid: 1\n  x: 2\n---\n`, "in:8:3: shop.Order: "],
])("with %j, an error has its line in the file, and comes after the good messages", (flags, content, start) => {
  const { status, stderr, bytes } = encode(flags, content);
  expect(status).toBe(1);
  expect(stderr).toContain(`wiretable: ${start}`);
  assertSame(concat(bytes), frame(ORDER.bytes));
});
