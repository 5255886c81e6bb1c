/** The names of methods, and the requests and responses that are not plain messages. */
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { Client } from "@grpc/grpc-js";
import { moduleDeclarations } from "@wiretable/codegen";
import { describe, expect, onTestFinished, test } from "vitest";
import { EncodeError, parse } from "wiretable";
import { serviceDefinition } from "wiretable/service";
import { keptCompact, load, sourceOf } from "../compiled/load.js";
import { assertThrows } from "../support/assert.js";
import { assertOn, broughtTo, TIERS } from "../support/tiers.js";
import { errorsIn, STRICTEST } from "../types/tsc.js";
import { grpcClient, serveGrpc } from "./grpc.js";

const ECHOED = "Empty Struct Value ListValue FieldMask Int64Value StringValue BytesValue Timestamp".split(" ");
const TEXT = `syntax = "proto3";
  ${["empty", "struct", "field_mask", "wrappers", "timestamp"].map((name) => `import "google/protobuf/${name}.proto";`).join("")}
  message Blank {}
  service Echo {
    ${ECHOED.map((name) => `rpc ${name}(google.protobuf.${name}) returns (google.protobuf.${name});`).join("")}
    rpc Values(stream google.protobuf.Value) returns (stream google.protobuf.Value);
    rpc Counts(google.protobuf.Int32Value) returns (stream google.protobuf.Int32Value);
    rpc Pings(Blank) returns (stream google.protobuf.Empty);
    rpc Close(Blank) returns (Blank);
  }`;

/** A method, its request, protoc's bytes for that, and the response of those bytes if it differs. */
const NATIVE = [
  ["struct", { a: true }, "0a070a016112022001"],
  ["struct", {}, ""],
  ["listValue", [null], "0a020800"],
  ["fieldMask", ["a_b"], "0a03615f62"],
  // grpc-js would lose some values of these, so they stay messages.
  ["value", { nullValue: 0 }, "0800"],
  ["value", { listValue: [false] }, "32040a022000"],
  ["int64Value", { value: 7n }, "0807", 7n],
  ["int64Value", { value: 0n }, "", 0n],
  ["stringValue", { value: "" }, "", ""],
];

describe.each(TIERS)("$name", (tier) => {
  function echoWith(options) {
    const schema = parse(TEXT);
    const definition = tier.options
      ? serviceDefinition(schema.service("Echo"), { ...tier.options, ...options })
      : load(sourceOf(schema, options)).Echo;
    for (const { requestType } of Object.values(definition))
      if (tier.options) broughtTo(tier, requestType);
      else assertOn(tier, keptCompact(requestType).engine);
    return definition;
  }

  test("nothing stands for Empty, and for no other type", () => {
    const { empty, Close } = echoWith();
    for (const nothing of [undefined, null]) {
      expect([empty.requestSerialize(nothing), empty.responseSerialize(nothing)]).toEqual([Buffer.of(), Buffer.of()]);
      assertThrows(() => Close.responseSerialize(nothing), EncodeError);
    }
    expect(empty.requestDeserialize(Buffer.of())).toEqual({});
    assertThrows(() => empty.responseSerialize({ id: 1 }), EncodeError);
  });

  test('with wellKnown: "native", requests and responses are native', () => {
    const echo = echoWith({ wellKnown: "native", timestamps: "date" });
    for (const [key, request, hex, response = request] of NATIVE) {
      for (const [side, value] of Object.entries({ request, response })) {
        expect(echo[key][`${side}Serialize`](value).toString("hex")).toBe(hex);
        expect(echo[key][`${side}Deserialize`](Buffer.from(hex, "hex"))).toEqual(value);
      }
    }
    expect(echo.timestamp.requestDeserialize(Buffer.of(16, 1))).toEqual({ seconds: 0n, nanos: 1 });
    expect(assertThrows(() => echo.struct.requestSerialize([]), EncodeError).message).toBe(
      "google.protobuf.Struct: expected a JSON object, got an Array",
    );
    assertThrows(() => echo.int64Value.responseSerialize(undefined), EncodeError);
    assertThrows(() => echo.int64Value.requestSerialize(0n), EncodeError);
  });

  test("without it, they are messages", () => {
    const { int64Value } = echoWith();
    expect(int64Value.responseDeserialize(int64Value.requestSerialize({ value: 7 }))).toEqual({ value: 7n });
  });
});

test("no method hides a member of a grpc-js client", () => {
  const members = Object.getOwnPropertyNames(Client.prototype);
  const names = [...members, "prototype"].map((name) => name[0].toUpperCase() + name.slice(1));
  const schema = parse(
    `syntax = "proto3"; message M {} service S { ${names.map((name) => `rpc ${name}(M) returns (M);`).join("")} }`,
  );
  expect(names).toContain("WaitForReady");
  for (const definition of [serviceDefinition(schema.service("S")), load(sourceOf(schema)).S])
    expect(Object.keys(definition)).toEqual(names);
});

test("over grpc-js, a method has both its names, a handler may answer with nothing, and close still closes", async () => {
  const echo = serviceDefinition(parse(TEXT).service("Echo"), { wellKnown: "native" });
  const { server, address } = await serveGrpc((it) =>
    it.addService(echo, {
      Empty: (_, respond) => respond(null),
      // @ts-expect-error
      pings: (call) => call.write(null),
      struct: ({ request }, respond) => respond(null, { got: request }),
      Close: (_, respond) => respond(null, {}),
    }),
  );
  onTestFinished(() => server.forceShutdown());
  const client = grpcClient(echo, address);
  const call = (name, request) => promisify(client[name]).call(client, request);
  expect(await call("empty", undefined)).toEqual({});
  expect(await call("Struct", { a: [1] })).toEqual({ got: { a: [1] } });
  expect(await call("Close", {})).toEqual({});
  client.close();
  await expect(call("empty", null)).rejects.toThrow(/shut down/);
});

test("over grpc-js, no zero and no null is taken for a missing message", async () => {
  const echo = serviceDefinition(parse(TEXT).service("Echo"), { wellKnown: "native" });
  const { server, address } = await serveGrpc((it) =>
    it.addService(echo, {
      value: ({ request }, respond) => respond(null, request),
      int64Value: ({ request }, respond) => respond(null, request.value),
      stringValue: ({ request }, respond) => respond(null, request.value),
      values: (call) => call.pipe(call),
      counts: (call) => Readable.from([call.request.value, 1]).pipe(call),
    }),
  );
  const client = grpcClient(echo, address);
  onTestFinished(() => {
    client.close();
    server.forceShutdown();
  });
  const call = (name, request) => promisify(client[name]).call(client, request);
  expect([await call("int64Value", { value: 0n }), await call("stringValue", { value: "" })]).toEqual([0n, ""]);
  expect(await client.counts({ value: 0 }).toArray()).toEqual([0, 1]);
  const values = [{ numberValue: 0 }, { nullValue: 0 }, { stringValue: "" }, { boolValue: false }];
  for (const value of values) expect(await call("value", value)).toEqual(value);
  expect(await Readable.from(values).pipe(client.values()).toArray()).toEqual(values);
});

test("the declarations say the same", () => {
  const declare = (options) => moduleDeclarations(parse(TEXT), options, new Map());
  const program = `import { Echo } from "./native";
    import { Echo as Plain } from "./plain";
    import type { Handlers } from "wiretable/service";
    declare const bytes: Uint8Array;
    export const handlers: Partial<Handlers<typeof Echo>> = {
      empty: (_, respond) => respond(null),
      // @ts-expect-error
      pings: (call) => call.write(null),
      struct: ({ request }, respond) => respond(null, { got: request }),
      int64Value: ({ request }, respond) => respond(null, request.value + 1n),
    };
    export const pings: Handlers<typeof Echo>["pings"] = (call) => call.write({}) && call.write(undefined);
    Echo.empty.requestSerialize(undefined);
    Echo.empty.requestSerialize({});
    Plain.empty.responseSerialize(null);
    Echo.value.requestSerialize({ structValue: { a: [1] } });
    export const number: number | undefined = Echo.value.responseDeserialize(bytes).numberValue;
    export const list: unknown[] = Echo.listValue.requestDeserialize(bytes);
    export const bare: bigint = Echo.int64Value.responseDeserialize(bytes);
    export const raw: Uint8Array = Echo.bytesValue.responseDeserialize(bytes);
    export const boxed: Uint8Array = Echo.bytesValue.requestDeserialize(bytes).value;
    export const paths: string[] = Echo.fieldMask.responseDeserialize(bytes);
    export const nanos: number = Echo.timestamp.responseDeserialize(bytes).nanos;
    export const value: bigint = Plain.int64Value.responseDeserialize(bytes).value;
    export const message: { value: bigint } = Echo.int64Value.responseType.decode(bytes);
    // @ts-expect-error
    Echo.Close.requestSerialize(undefined);
    // @ts-expect-error
    Echo.stringValue.requestSerialize("");
    // @ts-expect-error
    Echo.stringValue.responseSerialize({ value: "" });`;
  const files = {
    "native.d.ts": declare({ wellKnown: "native", timestamps: "date" }),
    "plain.d.ts": declare({}),
    "program.ts": program,
  };
  expect(errorsIn(files, STRICTEST)).toEqual([]);
});
