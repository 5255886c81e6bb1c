/** What `wiretable/message` and the helpers of `wiretable/wkt` must not lose, or get wrong in silence. */
import { describe, expect, test } from "vitest";
import { EncodeError, parse, SchemaError, unknownFields } from "wiretable";
import { define, field } from "wiretable/define";
import { applyMask, clone, diff, equals, merge } from "wiretable/message";
import { fromProtobufJson } from "wiretable/protobufjs";
import { encodeAllDelimited, encodeDelimited } from "wiretable/stream";
import { durationToMillis, timestampToDate, unpackAny } from "wiretable/wkt";
import { assertSame, assertThrows } from "../support/assert.js";
import { TIERS, typeOn } from "../support/tiers.js";

const schema = parse(`syntax = "proto2";
  ${["any", "duration", "struct", "timestamp", "wrappers"].map((name) => `import "google/protobuf/${name}.proto";`).join("")}
  message Job {
    optional google.protobuf.Timestamp at = 1;
    optional google.protobuf.Duration wait = 2;
    optional google.protobuf.Any detail = 3;
    optional google.protobuf.BoolValue done = 4;
    optional google.protobuf.Struct tags = 5;
    optional Job next = 6;
    repeated Job steps = 7;
    map<string, Job> by_name = 8;
    optional string job_id = 9;
    optional group Extra = 10 { required google.protobuf.Int32Value tries = 1; }
    extensions 100;
  }
  extend Job { optional google.protobuf.StringValue label = 100; }`);

const UNKNOWN = Uint8Array.of(0xf8, 7, 1);

/** A job in each place that can hold one. */
const PLACES = [
  (job) => job,
  (job) => ({ next: { next: job } }),
  (job) => ({ steps: [{}, job] }),
  (job) => ({ byName: { a: {}, b: job } }),
  (job) => ({ byName: new Map([["a", job]]) }),
];

describe.each(TIERS)("$name", (tier) => {
  const Job = typeOn(tier, schema, "Job");
  const Strict = typeOn(tier, schema, "Job", { unknownKeys: "error" });
  const Native = typeOn(tier, schema, "Job", { wellKnown: "native", timestamps: "date" });

  test.each([
    [Job, { at: { seconds: 1, nanos: 9 } }, { at: new Date(5000) }],
    [Job, { wait: { seconds: 3 } }, { wait: { nanos: 5 } }],
    [Job, { detail: { typeUrl: "t/A", value: Uint8Array.of(8, 1) } }, { detail: { typeUrl: "t/B" } }],
    [Job, { done: { value: true } }, { done: {} }],
    [Job, { "[label]": { value: "a" } }, { "[label]": { value: "" } }],
    [Job, { extra: { tries: { value: 2 } } }, { extra: { tries: { value: 0 } } }],
    [Native, { at: new Date(1900) }, { at: new Date(0) }],
    [Native, { done: true, "[label]": "a" }, { done: false, "[label]": "" }],
  ])("merge replaces one value whole, at any depth, and keeps the rest: %#", (type, a, b) => {
    const rest = { jobId: "j", [unknownFields]: UNKNOWN };
    for (const place of PLACES.slice(0, 2)) {
      assertSame(merge(type, place(Object.freeze({ ...a, ...rest })), place(b)), clone(type, place({ ...b, ...rest })));
      assertSame(merge(type, place(a), place(rest)), clone(type, place({ ...a, ...rest })));
    }
  });

  test("merge replaces an outermost Timestamp, joins a Struct, and checks what it replaces", () => {
    const Timestamp = typeOn(tier, schema, "google.protobuf.Timestamp");
    expect(merge(Timestamp, { seconds: 1, nanos: 9 }, { seconds: 2 })).toEqual({ seconds: 2n, nanos: 0 });
    expect(merge(Native, { tags: { a: 1 } }, { tags: { b: 2 } }).tags).toEqual({ a: 1, b: 2 });
    assertThrows(() => merge(Job, { wait: { nanos: "x" } }, { wait: {} }), EncodeError, { path: "Job.wait.nanos" });
  });

  test("unknown fields add no path, and survive the mask", () => {
    for (const place of [...PLACES, (job) => ({ at: { [unknownFields]: job[unknownFields] } })]) {
      const [stored, update] = [place({ [unknownFields]: UNKNOWN }), place({})];
      expect([diff(Job, stored, update), diff(Job, update, stored), equals(Job, stored, update)]).toEqual([
        [],
        [],
        false,
      ]);
    }
    const [stored, update] = [{ next: { jobId: "a", [unknownFields]: UNKNOWN } }, { next: { jobId: "b" } }];
    const result = applyMask(Job, stored, update, diff(Job, stored, update));
    assertSame(result, clone(Job, { next: { jobId: "b", [unknownFields]: UNKNOWN } }));
  });

  test.each(PLACES)("no shortcut hides a stray key: %#", (place) => {
    const [stray, good] = [place({ job_id: "j" }), place({ jobId: "j" })];
    const pairs = [
      [stray, stray],
      [stray, { ...stray }],
      [stray, good],
      [stray, {}],
      [stray, { steps: [{}], byName: { z: {} } }],
      [{ ...stray, at: new Date(1) }, good],
    ];
    const uses = [
      equals,
      diff,
      merge,
      (type, a, b) => applyMask(type, a, b, []),
      (type, ...both) => encodeAllDelimited(type, both),
      (type, ...both) => encodeAllDelimited(type, both.values()),
    ];
    const refuses = (use) =>
      expect(assertThrows(use, EncodeError, { code: "unknown-field" }).message).toContain("jobId");
    for (const use of uses) {
      for (const [a, b] of pairs) {
        refuses(() => use(Strict, a, b));
        refuses(() => use(Strict, b, a));
      }
    }
    for (const use of [clone, encodeDelimited]) refuses(() => use(Strict, stray));
    expect(equals(typeOn(tier, schema, "Job", { unknownKeys: "ignore" }), stray, place({}))).toBe(true);
  });

  test.each([
    ["caf\udce9", "caf\udce8", false],
    ["caf\udce9", "caf\ufffd", false],
    ["caf\udcc3\udca9", "café", true],
    ["\udce9\ud800", "\udce9\ufffd", true],
  ])("strings that need not be UTF-8 are compared by their bytes: %#", (a, b, isSame) => {
    for (const place of [(jobId) => ({ jobId }), (key) => ({ byName: { [key]: {} } })]) {
      expect([equals(Job, place(a), place(b)), !diff(Job, place(a), place(b)).length]).toEqual([isSame, isSame]);
    }
  });
});

test("no field can take the key of the unknown fields", () => {
  const fields = { [unknownFields]: { type: "int32", id: 1 } };
  expect(() => define("A", { [unknownFields]: field.int32(1) })).toThrow(SchemaError);
  expect(() => define("A", { one: field.oneof({ [unknownFields]: field.int32(1) }) })).toThrow(SchemaError);
  expect(() => fromProtobufJson({ nested: { A: { fields } } })).toThrow(SchemaError);
});

describe("the helpers for well-known types", () => {
  class Day {
    #millis = 5000;
    toDate() {
      return new Date(this.#millis);
    }
  }

  test.each([[{ minutes: 3 }], [{ seconds: 1, nanoseconds: 5 }], [{ $d: new Date(5000) }], [new Day()], [new Date()]])(
    "refuse a time of another shape: %#",
    (value) => {
      for (const convert of [timestampToDate, durationToMillis]) expect(() => convert(value)).toThrow(TypeError);
    },
  );

  test("take an empty message, unknown fields and getters", () => {
    class Span {
      get seconds() {
        return 2;
      }
    }
    const values = [{}, Object.create(null), { seconds: 1, other: undefined, [unknownFields]: UNKNOWN }, new Span()];
    expect(values.map(durationToMillis)).toEqual([0, 0, 1000, 2000]);
  });

  test.each([[{ "@type": "t/Job", jobId: "j" }], [{ typeURL: "t/Job" }], [{ typeUrl: "t/Job", bytes: UNKNOWN }]])(
    "refuse an Any of another shape: %#",
    (any) => expect(() => unpackAny(schema.message("Job"), any)).toThrow("expected an Any"),
  );
});
