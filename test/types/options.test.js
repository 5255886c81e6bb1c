/** The generated types follow the options for well-known types and bytes, and so do compiled modules. */
import { moduleDeclarations } from "@wiretable/codegen";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { compileType } from "../compiled/load.js";
import { compiledOn, MODULE_TIERS } from "../compiled/tiers.js";
import { assertSame } from "../support/assert.js";
import { errorsIn, STRICTEST } from "./tsc.js";

const SCHEMA = parse(`syntax = "proto3";
  ${["any", "field_mask", "struct", "timestamp", "wrappers"].map((name) => `import "google/protobuf/${name}.proto";`).join("")}
  message Note { string text = 1; }
  message Event {
    google.protobuf.Timestamp at = 1;
    repeated google.protobuf.Timestamp times = 2;
    google.protobuf.Struct data = 3;
    google.protobuf.Value value = 4;
    google.protobuf.Int64Value count = 5;
    google.protobuf.FieldMask mask = 6;
    google.protobuf.Any extra = 7;
    bytes seal = 8;
    map<string, google.protobuf.StringValue> names = 9;
  }`);

const OPENING = `import { packAny, structFromJson, structToJson, unpackAny } from "../../packages/wiretable/src/wkt";
  import { Event, Note } from "./event";
  const event = Event.decode(new Uint8Array());
  Event.encode(event);
  Event.encode({ at: new Date(), times: [new Date()], seal: new Uint8Array() });
  Event.encode({ extra: packAny(Note, { text: "a" }), data: structFromJson(Event, { a: [1] }) });
  event.extra = packAny(Note, { text: "a" });
  event.data = structFromJson(Event, { a: [1] });
  export const note: Note | undefined = unpackAny(Note, event.extra);
  export const json: object = structToJson(Event, event.data);
  // @ts-expect-error
  Event.encode({ at: "2020-01-01" });`;

const CASES = [
  {
    options: {},
    value: { at: new Date(5), count: { value: 7n }, seal: Uint8Array.of(1) },
    program: `export const seal: Uint8Array<ArrayBuffer> = event.seal;
      export const held: (bigint | undefined)[] = [event.at?.seconds, event.count?.value];
      // @ts-expect-error
      Event.encode({ seal: "AQ==" });
      // @ts-expect-error
      Event.encode({ count: 7n });`,
  },
  {
    options: { timestamps: "date" },
    value: { at: new Date(5), times: [new Date(-1)] },
    program: `export const times: (Date | undefined)[] = [event.at, ...event.times];
      // @ts-expect-error
      event.at?.seconds;`,
  },
  {
    options: { wellKnown: "native" },
    value: { data: { a: [1, null] }, value: null, count: 7n, mask: ["a.b"], names: { a: "b" } },
    program: `export const held: [bigint | undefined, string[] | undefined, string | undefined] = [event.count, event.mask, event.names["a"]];
      Event.encode({ data: { a: [1, null, { b: "c" }] }, value: null, count: 7, mask: ["a"], names: { a: "b" } });
      // @ts-expect-error
      Event.encode({ mask: { paths: ["a"] } });
      // @ts-expect-error
      event.data = { a: 1n };`,
  },
  {
    options: { bytes: "base64" },
    value: { seal: "AQI=", extra: { typeUrl: "a/Note", value: "CgFh" } },
    program: `export const texts: (string | undefined)[] = [event.seal, event.extra?.value];
      Event.encode({ seal: "AQ==" });`,
  },
  {
    options: { bytes: "view" },
    value: { seal: Uint8Array.of(1) },
    program: `// @ts-expect-error
      export const seal: Uint8Array<ArrayBuffer> = event.seal;`,
  },
  {
    options: { unknownKeys: "error", deterministic: true, buffers: "pooled" },
    value: { names: { b: { value: "1" }, a: { value: "2" } } },
    program: "export const seal: Uint8Array<ArrayBuffer> = event.seal;",
  },
];

describe.each(CASES)("with $options", ({ options, value, program }) => {
  test("programs are checked", () => {
    const files = {
      "event.d.ts": moduleDeclarations(SCHEMA, options, new Map()),
      "program.ts": `${OPENING}\n${program}`,
    };
    expect(errorsIn(files, STRICTEST)).toEqual([]);
  });

  test.each(MODULE_TIERS)("a compiled type is as one that is loaded, on $name", (tier) => {
    const Loaded = SCHEMA.message("Event", options);
    const bytes = Loaded.encode(value);
    const Event = compiledOn(tier, compileType(SCHEMA, "Event", { ...options, ...tier.options }));
    assertSame(Event.encode(value), bytes);
    assertSame(Event.decode(bytes), Loaded.decode(bytes));
  });
});
