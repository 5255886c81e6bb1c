/** Messages are edited and asked for their oneofs, under `exactOptionalPropertyTypes` and `noUncheckedIndexedAccess` too. */
import { moduleDeclarations } from "@wiretable/codegen";
import { describe, expect, test } from "vitest";
import { parse } from "wiretable";
import { errorsIn, STRICTEST } from "./tsc.js";

const SCHEMA = parse(`syntax = "proto3";
  import "google/protobuf/timestamp.proto";
  message Line { int32 count = 1; }
  message Paying { oneof pay_by { string card = 1; bytes token = 2; } }
  message Giving { oneof pay_by { string card = 1; bytes token = 2; } oneof only { bool gift = 3; } }
  message Draft {
    optional int32 rank = 1;
    Line first = 2;
    bytes seal = 3;
    repeated bytes scans = 4;
    map<string, bytes> files = 5;
    map<string, Line> lines = 6;
    google.protobuf.Timestamp at = 7;
    oneof pay_by { string card = 8; bytes token = 9; }
    oneof only { bool gift = 10; }
  }`);

const DEFINED = `
  import { define, field, type Infer } from "wiretable/define";
  const Timestamp = define("google.protobuf.Timestamp", { seconds: field.int64(1), nanos: field.int32(2) });
  const payBy = field.oneof({ card: field.string(8), token: field.bytes(9) });
  export const Line = define("Line", { count: field.int32(1) });
  export const Draft = define("Draft", {
    rank: field.optional(1, "int32"),
    first: field.message(2, Line),
    seal: field.bytes(3),
    scans: field.repeated(4, "bytes"),
    files: field.map(5, "string", "bytes"),
    lines: field.map(6, "string", Line),
    at: field.message(7, Timestamp),
    payBy,
    only: field.oneof({ gift: field.bool(10) }),
  });
  const Any = define("google.protobuf.Any", { typeUrl: field.string(1), value: field.bytes(2) });
  export const Sparse = define("Sparse", { at: field.message(1, Timestamp), extra: field.message(2, Any) }, { defaults: false });
  export type Draft = Infer<typeof Draft>;`;

const START = `
  import { type Input, type LeanType, type MessageType, whichOneof } from "wiretable";
  import { timestampFromDate, timestampToDate } from "wiretable/wkt";
  import { Draft, Line } from "./draft";
  type Same<A, B> = (<X>() => X extends A ? 1 : 2) extends <X>() => X extends B ? 1 : 2 ? true : false;
  declare function has<A>(): <B>(value: B, ...proof: Same<A, B> extends true ? [] : [never]) => void;
  declare function is<A>(value: A): void;
  declare const bytes: Uint8Array, shared: Uint8Array<SharedArrayBuffer>, maybe: number | undefined, name: string;
  declare const Untyped: MessageType, Own: MessageType<{ a?: string; b?: string }>;
  const draft = Draft.decode(bytes);`;

const RIGHT = `
  ((d: Draft) => { d.rank = undefined, d.rank = maybe, d.first = undefined, d.gift = undefined, d.$unknown = undefined; })(draft);
  ((d: Draft) => { d.card = undefined, d.token = bytes; })(draft);
  ((d: Draft) => { d.seal = bytes, d.seal = shared, d.scans.push(bytes), d.files["a"] = bytes; })(draft);
  ((d: Draft) => { d.first = d.lines["a"], d.at = timestampFromDate(new Date()); })(draft);
  is<Draft>({ ...draft, rank: maybe, seal: bytes, card: undefined, token: bytes });
  is<Draft>({ ...draft, card: undefined, token: undefined });
  Draft.encode({ rank: maybe, first: draft.lines["a"], seal: draft.scans[0], card: undefined, token: bytes });
  if (draft.at) timestampToDate(draft.at);
  if (draft.card !== undefined) is<undefined>(draft.token);
  has<"card" | "token" | undefined>()(whichOneof(Draft, draft, "payBy"));
  has<"gift" | undefined>()(whichOneof(Draft, { gift: true }, "only"));
  has<"card" | "token" | "gift" | undefined>()(whichOneof(Draft, draft, name as "only" | "payBy"));
  is<keyof Draft | undefined>(whichOneof(Draft, draft, name)), whichOneof<Draft>(Draft, draft, "payBy");
  has<string | undefined>()(whichOneof(Untyped, {}, "any"));
  has<"a" | "b" | undefined>()(whichOneof(Own, {}, "any"));
  is<unknown>(<T>(type: LeanType<T>, message: Input<T>): string | undefined => whichOneof(type, message, name));`;

/** Each line must have an error of its own. */
const WRONG = `
  draft.seal = undefined;
  draft.seal = new Uint16Array();
  draft.rank = null;
  is<Draft>({ ...draft, card: "c", token: bytes });
  whichOneof(Draft, draft, "paidBy");
  whichOneof(Draft, draft, "card");
  whichOneof(Draft, draft, "_rank");
  whichOneof(Line, {}, "payBy");
  whichOneof(Draft, draft, "payBy") === "gift";`;

describe.each([
  {
    name: "generated types",
    files: { "draft.d.ts": moduleDeclarations(SCHEMA, {}, new Map()) },
    more: `import { type Giving, Paying } from "./draft";
      is<Giving>({ ...Paying.create(), gift: true }), is<Uint8Array<ArrayBuffer>>(draft.seal);
      has<"card" | "token" | undefined>()(whichOneof(Draft, draft, "pay_by"));`,
  },
  {
    name: "define",
    files: { "draft.ts": DEFINED },
    more: `import { unpackAny } from "wiretable/wkt";
      import { Sparse } from "./draft";
      const { at, extra } = Sparse.create();
      if (at && extra) timestampToDate(at), unpackAny(Line, extra);`,
  },
])("$name", ({ files, more }) => {
  const errorsOf = (program, options) => errorsIn({ ...files, "program.ts": START + program }, options);

  test.each([
    { flags: "--strict", options: {} },
    { flags: "the strictest flags", options: STRICTEST },
  ])("under $flags", ({ options }) => {
    expect(errorsOf(RIGHT + more + WRONG.replaceAll("\n", "\n// @ts-expect-error\n"), options)).toEqual([]);
  });

  test("the error for a wrong name lists the oneofs", () => {
    expect(errorsOf('\nwhichOneof(Draft, draft, "paidBy");')).toEqual([expect.stringMatching(/\n.*"paidBy".*"payBy"/)]);
  });
});
