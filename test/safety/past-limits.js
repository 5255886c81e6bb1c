/** A Worker's limits, and input past each of them that would fill a Worker's heap or its stack if it were read. */
import { times } from "../support/random.js";
import { concat, lengthField, repeatBytes, tag, varint, WIRE } from "../support/wire.js";

const MIB = 2 ** 20;

export const HEAP_FLAG = "--max-old-space-size=128";

export const LIMITS = { maxBytes: 4 * MIB, maxDecodedBytes: 24 * MIB, maxDepth: 100 };

export const PROTO = `syntax = "proto3";
  message M { string text = 1; repeated M rows = 2; M next = 3; ${times(60, (n) => `repeated int32 f${n} = ${n + 4};`).join("")} }`;

const LEVELS = 20_000;

function deepBytes() {
  const heads = [];
  for (let length = 0; heads.length < LEVELS; length += heads.at(-1).length) {
    heads.push(concat(tag(3, WIRE.length), varint(length)));
  }
  return new Uint8Array(Buffer.concat(heads.reverse()));
}

function cycle() {
  const value = {};
  value.next = value;
  return value;
}

/** A small value that shares its parts, and so stands for a terabyte. */
const vast = (levels = 3) => (levels ? { rows: Array(1000).fill(vast(levels - 1)) } : { text: "t".repeat(1000) });

/** By the code of the error, a function for the input in each form that the limit bounds. */
export const PAST = {
  "max-bytes": {
    binary: () => repeatBytes(lengthField(2), 4 * MIB),
    json: () => `{"rows":[${"{},".repeat(2 * MIB)}{}]}`,
    parsed: () => ({ text: "t".repeat(5 * MIB) }),
    text: () => "rows{}".repeat(MIB),
    value: vast,
  },
  "max-decoded-bytes": {
    binary: () => repeatBytes(lengthField(2), MIB),
    json: () => `{"rows":[${"{},".repeat(MIB)}{}]}`,
    parsed: () => ({ rows: Array(MIB).fill({}) }),
    text: () => "rows{}".repeat(MIB / 2),
  },
  "max-depth": {
    binary: deepBytes,
    json: () => `${'{"next":'.repeat(LEVELS)}{}${"}".repeat(LEVELS)}`,
    parsed: cycle,
    text: () => "next{".repeat(LEVELS) + "}".repeat(LEVELS),
    value: cycle,
    printed: cycle,
  },
};

/** Within every limit. */
export const ORDINARY = {
  binary: () => repeatBytes(lengthField(2, lengthField(1, "t")), 1000),
  json: () => JSON.stringify(ORDINARY.value()),
  parsed: () => ORDINARY.value(),
  text: () => 'rows { text: "t" }'.repeat(1000),
  value: () => ({ rows: Array(1000).fill({ text: "t" }) }),
  printed: () => ORDINARY.value(),
};
