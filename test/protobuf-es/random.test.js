/** The fuzzer's random schemas and inputs, against protobuf-es. Set `SCHEMAS` for a longer run. */
import assert from "node:assert/strict";
import * as es from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import { expect, test } from "vitest";
import { DecodeError, parse } from "wiretable";
import { damage } from "../support/damage.js";
import { createRandom, SEED, times } from "../support/random.js";
import { randomSchema } from "../support/random-schema.js";
import { randomPayload } from "../support/random-wire.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { fromHex, toHex, WIRE } from "../support/wire.js";
import { assertSameObject, registryFrom, standInOn } from "./support.js";

const SCHEMAS = Number(process.env.SCHEMAS ?? 30);
const PAYLOADS_PER_TYPE = 12;

function wireTypesOf({ kind, delimited, repeated }) {
  if (kind === "message") return [delimited ? WIRE.startGroup : WIRE.length];
  if (kind === "string" || kind === "bytes") return [WIRE.length];
  const single = /fixed64|double/.test(kind) ? WIRE.fixed64 : /fixed32|float/.test(kind) ? WIRE.fixed32 : WIRE.varint;
  return repeated ? [single, WIRE.length] : [single];
}

/**
 * Whether protobuf-es gets valid input wrong. It misreads a field under the wrong wire type, which upb keeps as unknown.
 * And it loses a number that a closed enum lacks, if the message has other unknown fields.
 */
function isMisread(descriptor, bytes) {
  const reader = new BinaryReader(bytes);
  let [hasUnknown, hasUndeclared] = [false, false];
  while (reader.pos < reader.len) {
    const [number, wireType] = reader.tag();
    if (wireType === WIRE.endGroup) break;
    const field = descriptor.fields.find((it) => it.number === number);
    if (field && !wireTypesOf(field).includes(wireType)) return true;
    const content = field?.message && wireType === WIRE.length ? reader.bytes() : reader.skip(wireType, number);
    if (field?.message && isMisread(field.message, content)) return true;
    hasUnknown ||= !field;
    if (field?.enum?.closed && !field.repeated && !descriptor.mapEntry) {
      const value = new BinaryReader(content).int32();
      hasUndeclared ||= !field.enum.values.some((it) => it.number === value);
    }
  }
  return hasUnknown && hasUndeclared;
}

const holdsNaN = (value) =>
  Number.isNaN(value) ||
  (typeof value === "object" && !ArrayBuffer.isView(value) && Object.values(value).some(holdsNaN));

function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    return { error };
  }
}

/** Returns what became of the input. `plain` is an ordinary type of the schema, which takes and refuses what upb does. */
function compare(standIns, schema, plain, bytes, options) {
  const [first, ...others] = standIns.map(({ fromBinary }) => attempt(() => fromBinary(schema, bytes, options)));
  if (first.error) {
    assert(first.error instanceof DecodeError, first.error);
    assert.throws(() => plain.decode(bytes), DecodeError);
    for (const { error } of others) assert.equal(error?.message, first.error.message);
    return "refused";
  }
  for (const { value, error } of others) assertSameObject(value ?? error, first.value);
  const differs = isMisread(plain.descriptor, bytes);
  const theirs = differs ? first.value : es.fromBinary(schema, bytes, options);
  assertSameObject(first.value, theirs, { inOrder: false });

  const expected = attempt(() => toHex(es.toBinary(schema, theirs, options)));
  for (const { toBinary } of standIns) {
    for (const message of [first.value, theirs]) {
      const { value, error } = attempt(() => toHex(toBinary(schema, message, options)));
      // JavaScript does not promise to keep the bits of a NaN.
      if (value && value !== expected.value && holdsNaN(message)) {
        assert.equal(value.length, expected.value.length);
        assertSameObject(...[value, expected.value].map((hex) => es.fromBinary(schema, fromHex(hex))));
      } else {
        assert.equal(value ?? error.code, expected.value ?? "missing-required", error);
      }
    }
  }
  return differs ? "misread" : "same";
}

test("every tier reads and writes what protobuf-es does", () => {
  const counts = { refused: 0, misread: 0, same: 0 };
  for (let seed = SEED; seed < SEED + SCHEMAS; seed++) {
    const random = createRandom(seed);
    const text = randomSchema(random);
    const parsed = parse(text);
    const registry = registryFrom(parsed.toDescriptorSet());
    const standIns = RUN_TIME_TIERS.map(standInOn);
    const options = random.pick([undefined, undefined, { readUnknownFields: false }, { writeUnknownFields: false }]);
    for (const schema of [...registry].filter(({ kind }) => kind === "message")) {
      const plain = parsed.message(schema.typeName, { allowPartial: true });
      for (const valid of times(PAYLOADS_PER_TYPE, () => randomPayload(random, plain.descriptor))) {
        const bytes = random.chance(0.15) ? damage(random, valid) : valid;
        try {
          counts[compare(standIns, schema, plain, bytes, options)]++;
        } catch (cause) {
          throw new Error(`SEED=${seed} SCHEMAS=1, ${schema.typeName}, ${toHex(bytes).slice(0, 400)}`, { cause });
        }
      }
    }
  }
  if (process.env.SCHEMAS) console.log(counts);
  expect(counts.same).toBeGreaterThan(counts.refused + counts.misread);
});
