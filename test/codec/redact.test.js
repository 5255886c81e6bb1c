/** No error of the binary codec quotes a value or a map key of a field with `debug_redact`. */
import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { DecodeError, EncodeError } from "wiretable";
import { loadBoth } from "../grpc/support.js";
import { assertThrows } from "../support/assert.js";
import { coldAndWarm, MAKERS, WHOLE_MAKERS } from "../support/makers.js";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { concat, lengthField, varintField } from "../support/wire.js";

const VAULT = `syntax = "proto2"; import "google/protobuf/struct.proto"; import "google/protobuf/timestamp.proto";
  enum Level { LOW = 0; }
  message Inner { optional int32 pin = 1; map<string, Inner> by_name = 2; optional int64 big = 3; optional Needy needy = 4; }
  message Needy { required int32 must = 1; }
  message Vault {
    optional bytes key = 1 [debug_redact = true];
    optional int64 big = 2 [debug_redact = true];
    repeated int32 pins = 3 [debug_redact = true];
    map<string, Inner> by_name = 4 [debug_redact = true];
    map<int32, Inner> by_pin = 5 [debug_redact = true];
    optional Inner inner = 6 [debug_redact = true];
    optional Level level = 7 [debug_redact = true];
    optional google.protobuf.Struct notes = 8 [debug_redact = true];
    optional google.protobuf.Timestamp born = 9 [debug_redact = true];
    optional int32 open = 10;
  }`;

const SECRET = /hunter|7777/;
const BIG = 7777777777777777777n;

const WRONG_VALUES = [
  [{ key: "hunter2" }, "Vault.key"],
  [{ big: 7777.5 }, "Vault.big"],
  [{ pins: "hunter2" }, "Vault.pins"],
  [{ pins: [1, "hunter2"] }, "Vault.pins[1]"],
  [{ byName: { hunter2: { pin: "hunter2" } } }, "Vault.byName[REDACTED].pin"],
  [{ byPin: { hunter2: {} } }, "Vault.byPin[REDACTED]"],
  [{ byPin: new Map([[7777, 7777]]) }, "Vault.byPin[REDACTED]"],
  [{ inner: "hunter2" }, "Vault.inner"],
  [{ inner: { byName: { hunter2: { pin: 7777.5 } } } }, "Vault.inner.byName[REDACTED].pin"],
  [{ level: "hunter2" }, "Vault.level"],
  [{ level: 7777 }, "Vault.level"],
  [{ notes: { hunter2: "hunter2" } }, "Vault.notes"],
  [{ born: "7777-01-01" }, "Vault.born"],
];

const named = (number, key, ...value) => lengthField(number, lengthField(1, key), lengthField(2, ...value));
const CUT_SHORT = [8];

const WRONG_BYTES = [
  [varintField(2, BIG), "Vault.big"],
  [lengthField(6, varintField(3, BIG)), "Vault.inner.big"],
  [named(4, "hunter2", varintField(3, BIG)), "Vault.byName[REDACTED].big"],
  [named(4, "hunter2", lengthField(4)), "Vault.byName[REDACTED].needy.must"],
  [named(4, "hunter2", CUT_SHORT), "Vault.byName[REDACTED].pin"],
  [named(4, '\\"]hunter2'.repeat(99), CUT_SHORT), "Vault.byName[REDACTED].pin"],
  [lengthField(5, varintField(1, 7777), lengthField(2, CUT_SHORT)), "Vault.byPin[REDACTED].pin"],
  [lengthField(6, named(2, "hunter2", CUT_SHORT)), "Vault.inner.byName[REDACTED].pin"],
];

function assertDiscreet(call, ErrorClass, path) {
  const error = assertThrows(call, ErrorClass, { path });
  expect(inspect({ ...error, message: error.message, cause: error.cause })).not.toMatch(SECRET);
}

describe.each(MAKERS)("$name", ({ make }) => {
  test("encode", () => {
    const { encode } = make(VAULT, "Vault");
    coldAndWarm(() => {
      for (const [value, path] of WRONG_VALUES) assertDiscreet(() => encode(value), EncodeError, path);
    });
    expect(() => encode({ pins: [1], open: "shown" })).toThrow('"shown"');
  });

  test("decode", () => {
    const { decode } = make(VAULT, "Vault", { int64: "number" });
    coldAndWarm(() => {
      for (const [bytes, path] of WRONG_BYTES) assertDiscreet(() => decode(bytes), DecodeError, path);
    });
  });
});

describe.each(WHOLE_MAKERS)("$name", ({ make }) => {
  test("create and verify", () => {
    const { create, verify } = make(VAULT, "Vault", { int64: "number" });
    for (const [value, path] of WRONG_VALUES) {
      assertDiscreet(() => create(value), EncodeError, path);
      expect(verify(value)).toEqual([{ path, message: expect.not.stringMatching(SECRET) }]);
    }
    assertDiscreet(() => create({ big: BIG }), EncodeError, "Vault.big");
  });

  test("native values", () => {
    const { decode, encode } = make(VAULT, "Vault", { wellKnown: "native", timestamps: "date" });
    const errors = [
      assertThrows(() => encode({ notes: { hunter2: [7777n] } }), EncodeError),
      assertThrows(() => encode({ born: "7777-01-01" }), EncodeError),
      assertThrows(() => decode(lengthField(9, varintField(1, BIG))), DecodeError),
      assertThrows(() => decode(lengthField(8, named(1, "hunter2", CUT_SHORT))), DecodeError),
    ];
    for (const { message } of errors) expect(message).not.toMatch(SECRET);
  });
});

test.each(RUN_TIME_TIERS)("wiretable/grpc on $name", (tier) => {
  const { serialize, deserialize } = loadBoth(tier, VAULT).ours.Vault;
  assertDiscreet(() => serialize({ pins: "hunter2" }), EncodeError, "Vault.pins");
  assertDiscreet(() => serialize({ byName: { hunter2: "hunter2" } }), EncodeError, "Vault.byName[REDACTED]");
  assertDiscreet(() => deserialize(concat(named(4, "hunter2", CUT_SHORT))), DecodeError, "Vault.byName[REDACTED].pin");
});

test.each(RUN_TIME_TIERS)("wiretable/grpc on $name, in the content of an Any", (tier) => {
  const load = (option) => {
    const text = `syntax = "proto3"; import "google/protobuf/any.proto";
      message Bag { message Pocket { Bag bag = 1 ${option}; } Pocket pocket = 1; google.protobuf.Any any = 2; map<string, Bag> by_name = 3; }`;
    return loadBoth(tier, text, { json: true }).ours.Bag;
  };
  const value = { pocket: { bag: { any: { "@type": "t/Bag", byName: { hunter2: "hunter2" } } } } };
  const any = lengthField(2, lengthField(1, "t/Bag"), lengthField(2, named(3, "hunter2", [10])));
  const bytes = lengthField(1, lengthField(1, any));
  const [Secret, Open] = [load("[debug_redact = true]"), load("")];
  assertDiscreet(() => Secret.serialize(value), EncodeError, "Bag");
  assertDiscreet(() => Secret.deserialize(bytes), DecodeError, "Bag");
  expect(() => Open.serialize(value)).toThrow(SECRET);
  expect(() => Open.deserialize(bytes)).toThrow(SECRET);
});
