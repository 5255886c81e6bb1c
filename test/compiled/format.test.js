/** The promise that a compiled module outlives the release that wrote it. */
import { readFileSync } from "node:fs";
import { CONTRACT } from "@wiretable/runtime/compiled";
import { beforeAll, describe, expect, test } from "vitest";
import { fromDescriptorSet, parse, SchemaError } from "wiretable";
import { toJson } from "wiretable/json";
import { assertDecodes, assertSame, assertThrows } from "../support/assert.js";
import { KINDS_SCHEMAS } from "../support/kinds.js";
import { TIERS, typeOn } from "../support/tiers.js";
import * as depot from "./format-1/depot.js";
import * as depotFile from "./format-2/depot_pb.js";
import * as deskFile from "./format-2/desk_pb.js";
import * as deskWhole from "./format-2/desk-whole.js";
import * as labelFile from "./format-2/label_pb.js";
import { compiledOn, evaluationsIn, load, sourceOf, warningsIn } from "./load.js";

const stored = (name) => new Uint8Array(readFileSync(new URL(`format-1/${name}`, import.meta.url)));

/** The code of one message, up to the next constant of the module. */
const CODE = /(?<=^const \$[co]\d+=\(\)=>).*?(?=^const \$[coe]\d)/gms;

const SCHEMA = fromDescriptorSet(stored("depot.binpb"));
const EMPTY = SCHEMA.message("depot.Parcel").create();

/** What protoc was given for full.binpb. */
const FULL = {
  id: 2n ** 64n - 1n,
  count: -3,
  shift: -70_000,
  code: 2 ** 32 - 1,
  balance: -(2n ** 53n) - 1n,
  weight: 0.1,
  volume: -1.5,
  fragile: true,
  note: "größer 📦",
  seal: Uint8Array.of(0, 128, 255),
  stage: -1,
  floor: 0,
  readings: [-1n, 0n, 2n ** 62n],
  tags: ["a", ""],
  stops: [{ city: "Oslo", reached: { seconds: 1_700_000_000n, nanos: 5_000_000 } }, { city: "" }],
  fees: { toll: -12n },
  contents: { "-1": { ...EMPTY, count: 2, person: "Ada" } },
  locker: 0n,
  extra: { typeUrl: "type.googleapis.com/depot.Sticker", value: Uint8Array.of(8, 4) },
  label: {
    text: "up",
    size: 1,
    digits: [1, 2],
    line: [{ ink: Uint8Array.of(107) }, {}],
    sticker: { width: 0, height: 9, under: { height: 1 } },
    "[depot.barcode]": 77n,
  },
};

describe.each([
  { format: 1, contract: "a fingerprint", depot },
  { format: 2, contract: 1, depot: { ...depotFile, ...labelFile } },
])("the modules that were kept from format $format", ({ contract, depot }) => {
  let warnings;
  beforeAll(() => {
    warnings = warningsIn(() => [depot.Parcel.engine, depot.Parcel_Stop.engine]);
  });

  test("warn once, if their code is of another contract", () => {
    expect(warnings).toEqual(contract === CONTRACT ? [] : [expect.stringMatching(/depot\.Parcel.*compile it again/)]);
  });

  test.each(TIERS)("run on the $name tier", (tier) => {
    const Parcel = compiledOn(tier, depot.Parcel);
    expect(Parcel.decode(stored("full.binpb"))).toEqual(FULL);
    for (const bytes of [stored("full.binpb"), stored("tiny.binpb")]) {
      assertDecodes(Parcel, bytes, typeOn(tier, SCHEMA, "depot.Parcel").decode(bytes));
    }
  });

  test("have their other exports, their defaults and their JSON", () => {
    expect(depot.Stage).toEqual({ PACKED: 0, SHIPPED: 1, LOST: -1 });
    expect(depot.Label_Line.descriptor.fields[0].defaultValue).toEqual(Uint8Array.of(1, 255));
    expect(depot.Parcel.decode(stored("tiny.binpb"))).toMatchObject({ count: 7, fragile: true, note: "hi" });
    assertSame(toJson(depot.Parcel, FULL), toJson(SCHEMA.message("depot.Parcel"), FULL));
  });
});

function assertServes({ print }) {
  expect(print).toMatchObject({ path: "/depot.Desk/Print", requestStream: false, responseStream: true });
  expect(print.options).toEqual({ idempotencyLevel: "IDEMPOTENT" });
  expect(print.requestSerialize({ id: 7n })).toEqual(Buffer.of(8, 7));
  expect(print.responseDeserialize(Uint8Array.of(8, 4))).toEqual({ width: 4, height: 0 });
}

test.each([
  { format: 1, Desk: deskWhole.Desk },
  { format: 2, Desk: deskFile.Desk },
])("the service that was kept from format $format has its methods and their descriptors", ({ Desk }) => {
  warningsIn(() => assertServes(Desk));
  expect(Desk.print.descriptor.fullName).toBe("depot.Desk.Print");
  expect(Desk.print.descriptor.output).toBe(Desk.print.responseType.descriptor);
});

// It has no schema to fall back on, so a release that raises the contract must go on running the code of this one.
test("the lean module that was kept runs", async () => {
  assertServes((await import("./format-2/desk-lean.js")).Desk);
});

describe("a module whose code throws", () => {
  const schema = parse('syntax = "proto3"; message Outer { Inner inner = 1; } message Inner { int32 id = 1; }');
  const source = sourceOf(schema).replaceAll(CODE, '{ throw new Error("was run"); };\n');
  const use = ({ Outer }) => assertDecodes(Outer, Uint8Array.of(10, 2, 8, 5), { inner: { id: 5 } });

  test("fails with this release's contract", () => {
    expect(() => use(load(source))).toThrow("was run");
  });

  test("works on every tier with another, and is specialized by eval", () => {
    const stale = load(source.replace(`{},${CONTRACT})`, `{},${CONTRACT + 1})`));
    expect(warningsIn(() => expect(evaluationsIn(() => use(stale))).toBeGreaterThan(0))).toHaveLength(1);
    for (const tier of TIERS) use({ Outer: compiledOn(tier, stale.Outer, { maxDepth: 5 }) });
  });
});

test("a newer format is refused on import, with the remedy", () => {
  const source = sourceOf(parse("message M {}")).replace("compiledModule(1,", "compiledModule(2,");
  expect(assertThrows(() => load(source), SchemaError).message).toMatch(/format 2.*reads format 1.*upgrade wiretable/);
});

test.each(KINDS_SCHEMAS)(
  "in $syntax, the options under which a type keeps its code do not change that code",
  ({ text }) => {
    const schema = parse(text);
    const codeWith = (options) => sourceOf(schema, options).match(CODE).join("\n");
    const usual = codeWith({});
    expect(codeWith({ int64: "string" })).not.toBe(usual);
    for (const options of [
      { maxDepth: 0, maxBytes: 0, maxDecodedBytes: 0, engine: "js", specialize: false },
      { maxDepth: 2 ** 31 - 1, maxBytes: 2 ** 31 - 1, maxDecodedBytes: 2 ** 50, engine: "wasm" },
    ]) {
      assertSame(codeWith(options), usual, JSON.stringify(options));
    }
  },
);
