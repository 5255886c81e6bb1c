/** Reads the costliest texts that a Worker's limits allow. limits.test.js runs it on `dist/`, with 128 MB of heap. */
import assert from "node:assert/strict";
import { parse } from "../../dist/index.js";
import { fromJsonString, toJsonString } from "../../dist/json.js";
import { fromText } from "../../dist/text.js";

const maxBytes = 4 * 2 ** 20;
const M = parse(`syntax = "proto3"; import "google/protobuf/struct.proto"; import "google/protobuf/field_mask.proto";
  message M {
    string text = 1; bytes data = 2; int64 long = 3; repeated int32 list = 4; repeated M rows = 5;
    map<int32, int32> map = 6; google.protobuf.Value value = 7; google.protobuf.FieldMask mask = 8;
    reserved "old";
  }`).message("M", { maxBytes, maxDecodedBytes: 24 * 2 ** 20 });

/** So many characters of pieces, give or take one piece, between `head` and `tail`. */
function filled(head, piece, tail, size = maxBytes - 100) {
  if (typeof piece === "string") return head + piece.repeat(size / piece.length) + tail;
  const buffer = Buffer.alloc(size + 200);
  let end = 0;
  for (let index = 0; end < size; index++) end += buffer.write(piece(index), end);
  return head + buffer.toString("latin1", 0, end) + tail;
}

/** Returns the code of the error, if there is one. */
function codeOf(read, text, options) {
  console.log(text.slice(0, 40));
  try {
    read(M, text, options);
  } catch (error) {
    assert.equal(error.name, "DecodeError", error.message);
    return error.code;
  }
}

const name = (index) => `k${index.toString(36)}`;
const IGNORING = { ignoreUnknownFields: true };

for (const piece of ["{},", "[0],", '{"1000":0},', (index) => `{"${name(Math.min(index, 2000))}":0},`]) {
  // The largest that is parsed at all, to within a fifth. The wrong value makes every parser run.
  const withSize = (size) => filled('{"other":[', piece, '0],"text":0}', size);
  let size = maxBytes - 100;
  while (codeOf(fromJsonString, withSize(size), IGNORING) === "max-decoded-bytes") size = Math.floor(size * 0.8);
}

for (const [head, piece, tail] of [
  ['{"other":', "[", ""],
  ['{"other":', '{"a":', ""],
  ['{"other":[', "0,", "!"],
  ['{"other":{', (index) => `"${name(index)}":0,`, '"":0}}'],
  ['{"rows":[', "{},", "{}]}"],
  ['{"rows":[', '{"map":{"1":1}},', "{}]}"],
  ['{"list":[', "1,", "1]}"],
  ['{"value":[', "1,", "1]}"],
  ['{"mask":"', ",", '"}'],
  ['{"data":"', "----", '"}'],
  ['{"long":"', "9", '"}'],
  ['{"text":"', "\\n", '"!'],
]) {
  codeOf(fromJsonString, filled(head, piece, tail), IGNORING);
}

for (const [head, piece, tail] of [
  ["text:", '""', ""],
  ['text:"', "\\1", '"'],
  ["[", "a", "]"],
  ["", "\r", "#"],
  ["", "rows{}", ""],
  ["", "rows{list:1}", ""],
  ["", "rows{map{key:1}}", ""],
  ["", "old{", ""],
  ["old:[", "{},", "!"],
  ["list:[", "1,", "1]"],
]) {
  codeOf(fromText, filled(head, piece, tail));
}

// Ordinary input of that size gets through, and comes out again.
const row = (index) =>
  `{"text":"The title of the row with the number ${index}, which runs on for a little while","long":"${index + 1}"},`;
const ordinary = filled('{"rows":[', row, "{}]}", maxBytes * 0.75);
assert.equal(toJsonString(M, fromJsonString(M, ordinary)), ordinary);
for (const json of [filled('{"text":"', "\\n", '"}'), filled('{"mask":"', "A", '"}')]) {
  assert.equal(toJsonString(M, fromJsonString(M, json)), json);
}
console.log("done");
