/** Input that is no bare message: the error names what it probably is. */
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError, parse } from "wiretable";
import { readConfluent } from "wiretable/confluent";
import { decodeAllDelimited, decodeDelimited, decodeDelimitedBatches } from "wiretable/stream";
import { binaryToJson, binaryToJsonBytes, jsonToBinary } from "wiretable/transcode";
import { runCli } from "../cli/run.js";
import { assertThrows } from "../support/assert.js";
import { PAYLOADS } from "../support/payloads.js";
import { TIERS, typeOn } from "../support/tiers.js";
import { concat, frame, lengthField, varintField } from "../support/wire.js";

const schema = parse('syntax = "proto3"; message Kiln { string id = 1; int32 shelves = 2; bytes trace = 3; }');
const GOOD = concat(lengthField(1, "north-7".repeat(30)), varintField(2, 300));
const text = (string) => Buffer.from(string);

const MISTAKES = [
  ["gzip", gzipSync(GOOD)],
  ["a gRPC or Kafka frame", concat([0, 0, 0, 0, GOOD.length], GOOD)],
  ["a gRPC or Kafka frame", concat([1, 0, 0, 0, 99], gzipSync(GOOD))],
  ["base64 or other text", text(Buffer.from(GOOD).toString("base64"))],
  ["base64 or other text", text("upstream connect error\n")],
  ["JSON", text('{"error":"unauthorized"}')],
  ["JSON", text('\n[\n  { "id": "a" }\n]')],
  ["HTML or XML", text("<html>\r\n<head><title>502 Bad Gateway</title></head>\r\n</html>")],
  ["HTML or XML", text('\n<!DOCTYPE html><html lang="en"></html>')],
  ["HTML or XML", text("<h1>502 Bad Gateway</h1>")],
  ["HTML or XML", text('<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>')],
];

const causesIn = ({ message }) => Array.from(message.matchAll(/; the input looks like ([^(;]*) \(/g), ([, it]) => it);
const causesOf = (call) => causesIn(assertThrows(call, DecodeError));

async function failureOf(messages) {
  try {
    for await (const _ of messages);
  } catch (error) {
    return error;
  }
}

describe.each(TIERS)("$name", (tier) => {
  const Kiln = () => typeOn(tier, schema, "Kiln");

  test("decode and the transcoder name the cause", () => {
    for (const [cause, bytes] of MISTAKES) {
      expect(causesOf(() => Kiln().decode(bytes))).toEqual([cause]);
      for (const convert of [binaryToJson, binaryToJsonBytes])
        expect(causesOf(() => convert(Kiln(), bytes))).toEqual([cause]);
    }
  });

  test("so do streams, however they are cut", async () => {
    for (const [cause, bytes] of MISTAKES) {
      expect(causesOf(() => decodeAllDelimited(Kiln(), bytes))).toEqual([cause]);
      const pieces = Array.from(bytes, (byte) => Uint8Array.of(byte));
      for (const read of [decodeDelimited, decodeDelimitedBatches])
        expect(causesIn(await failureOf(read(Kiln(), pieces)))).toEqual([cause]);
    }
    expect(causesOf(() => decodeAllDelimited(Kiln(), concat(frame(GOOD), frame(gzipSync(GOOD)))))).toEqual(["gzip"]);
  });

  test("a damaged message is not taken for another thing", () => {
    // Its first two bytes are a line feed and `<`, `[` or `{`.
    for (const length of [60, 91, 123])
      expect(causesOf(() => Kiln().decode(lengthField(1, "h".repeat(length)).slice(0, -1)))).toEqual([]);
    expect(causesOf(() => decodeAllDelimited(Kiln(), concat(new Uint8Array(20), [5])))).toEqual([]);
  });

  test("what is not bytes names the way to them", () => {
    const problemOf = (input) => assertThrows(() => Kiln().decode(input), TypeError).message;
    expect(problemOf(new Blob([GOOD]))).toMatch(/a Blob; await its arrayBuffer\(\)$/);
    expect(problemOf(new Response(GOOD))).toMatch(/arrayBuffer\(\)$/);
    expect(problemOf("CAE=")).toContain('for base64, use Buffer.from(text, "base64")');
    expect(problemOf(Buffer.from(GOOD).toJSON())).toContain("a Buffer that went through JSON");
    expect(assertThrows(() => Kiln().encode({ trace: Buffer.of(1).toJSON() }), EncodeError).message).toBe(
      "Kiln.trace: expected a Uint8Array, got a Buffer that went through JSON",
    );
  });
});

test("a Kafka record with a wrong first byte is named too", () => {
  for (const [cause, bytes] of MISTAKES.filter(([, [first]]) => first))
    expect(assertThrows(() => readConfluent(bytes), DecodeError).message).toContain(`; the input looks like ${cause}`);
});

test("no payload that is cut short is given a cause", () => {
  const Any = parse('syntax = "proto3"; message Any {}').message("Any");
  for (const { name, bytes } of PAYLOADS)
    expect(
      causesOf(() => Any.decode(concat(bytes, [0x0a]))),
      name,
    ).toEqual([]);
});

test("streams and the transcoder name the way from a Blob or a Response", async () => {
  const Kiln = schema.message("Kiln");
  const blob = new Blob([frame(GOOD)]);
  expect(() => decodeDelimited(Kiln, blob)).toThrow("pass its stream()");
  expect(() => decodeDelimited(Kiln, new Response(blob))).toThrow("pass its body");
  expect((await failureOf(decodeDelimited(Kiln, [blob]))).message).toContain("arrayBuffer()");
  for (const read of [decodeAllDelimited, binaryToJson, jsonToBinary])
    expect(() => read(Kiln, blob)).toThrow("arrayBuffer()");
  expect(() => jsonToBinary(Kiln, gzipSync("{}"))).toThrow("looks like gzip");
});

test.each([[[]], [["--delimited"]]])("the command names the cause, with %j", (flags) => {
  const { status, stderr } = runCli(["decode", "--raw", ...flags], { input: gzipSync(GOOD) });
  expect([status, causesIn({ message: stderr })]).toEqual([1, ["gzip"]]);
});
