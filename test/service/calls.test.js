/** Each kind of call, over sockets, against implementations that share no code with ours. */
import { createServer } from "node:http2";
import { createRequire } from "node:module";
import * as protoLoader from "@grpc/proto-loader";
import { ReflectionService } from "@grpc/reflection";
import * as nice from "nice-grpc";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fromDescriptorSet, parse } from "wiretable";
import { loadSync } from "wiretable/node";
import { reflectionOf, serviceDefinition } from "wiretable/service";
import { protocDescriptorSet } from "../support/protoc.js";
import { broughtTo, RUN_TIME_TIERS } from "../support/tiers.js";
import { fromHex, lengthField } from "../support/wire.js";
import { connectService, serveConnect } from "./connect.js";
import { DIRECT, grpcClient, serveGrpc } from "./grpc.js";
import { ANSWERS, ASYNC_HANDLERS, asAsync, callEach, GRPC_HANDLERS, PATH, SOURCE } from "./tally.js";

// Without this, a grpc-js server keeps the text of its errors from the client. It is read on import.
vi.hoisted(() => vi.stubEnv("GRPC_NODE_DEBUG_SEND_ERROR_DETAILS", "true"));

const SCHEMA = loadSync(PATH);
const THEIRS = protoLoader.loadSync(PATH, { longs: String })["tally.Tally"];

async function serve(addTo) {
  const { server, address } = await serveGrpc(addTo);
  onTestFinished(() => server.forceShutdown());
  return address;
}

const serveTally = (definition) => serve((server) => server.addService(definition, GRPC_HANDLERS));

function clientOf(definition, address) {
  const client = grpcClient(definition, address);
  onTestFinished(() => client.close());
  return client;
}

describe.each(RUN_TIME_TIERS)("$name", (tier) => {
  /** From a copy of the schema, whose types are cold. */
  function tallyWith(options) {
    const definition = serviceDefinition(fromDescriptorSet(SCHEMA.toDescriptorSet()).service("tally.Tally"), {
      ...tier.options,
      ...options,
    });
    for (const { requestType, responseType } of Object.values(definition))
      for (const type of [requestType, responseType]) broughtTo(tier, type);
    return definition;
  }

  test("grpc-js: our server with proto-loader's client, and the other way round", async () => {
    expect(await callEach(asAsync(clientOf(THEIRS, await serveTally(tallyWith()))))).toEqual(ANSWERS);
    expect(await callEach(asAsync(clientOf(tallyWith(), await serveTally(THEIRS))))).toEqual(ANSWERS);
  });

  test("nice-grpc: our server with proto-loader's client, and our client with Connect's server", async () => {
    const server = nice.createServer();
    server.add(tallyWith({ int64: "string" }), ASYNC_HANDLERS);
    const port = await server.listen("127.0.0.1:0");
    onTestFinished(() => server.forceShutdown());
    expect(await callEach(asAsync(clientOf(THEIRS, `127.0.0.1:${port}`)))).toEqual(ANSWERS);

    const connect = await serveConnect(createServer, connectService(SOURCE, "tally.Tally"), ASYNC_HANDLERS);
    const channel = nice.createChannel(connect.address, undefined, DIRECT);
    onTestFinished(() => void [channel.close(), connect.server.close()]);
    expect(await callEach(nice.createClient(tallyWith(), channel))).toEqual(ANSWERS);
  });

  test("a malformed or oversized message fails its call alone, with its path", async () => {
    const address = await serveTally(tallyWith({ maxBytes: 100 }));
    const raw = asAsync(clientOf({ next: { ...THEIRS.Next, requestSerialize: Buffer.from } }, address));
    const detailsFor = (bytes) => raw.next(bytes).catch(({ details }) => details);
    expect(await detailsFor(fromHex("1203 0a01ff"))).toContain("tally.Count.label.text: the string is not valid UTF-8");
    expect(await detailsFor(lengthField(2, lengthField(1, "x".repeat(200))))).toContain(
      "tally.Count: longer than maxBytes (100)",
    );
    expect(await raw.next(fromHex("0801"))).toEqual({ value: "2" });

    const ours = asAsync(clientOf(tallyWith(), address));
    expect(await ours.next({ label: { text: 1 } }).catch(({ details }) => details)).toContain("tally.Count.label.text");
    expect(await callEach(ours)).toEqual(ANSWERS);
  });
});

describe.each([
  ["text", SCHEMA],
  ["a descriptor set", fromDescriptorSet(protocDescriptorSet(SOURCE))],
])("a definition from %s", (_, schema) => {
  const Tally = serviceDefinition(schema.service("tally.Tally"));

  test("has its methods' options, descriptors and types", () => {
    expect(Object.values(Tally).map(({ options }) => options)).toEqual([
      { idempotencyLevel: "NO_SIDE_EFFECTS", "[tally.price]": 5n },
      {},
      {},
      { deprecated: true },
    ]);
    expect(Tally.upTo.descriptor).toBe(schema.service("tally.Tally").methods[1]);
    expect(Tally.upTo.responseType).toBe(schema.message("tally.Count"));
  });

  test("is served by @grpc/reflection", async () => {
    const address = await serve((server) => new ReflectionService(reflectionOf(Tally)).addToServer(server));
    const proto = createRequire(import.meta.url).resolve(
      "@grpc/reflection/build/proto/grpc/reflection/v1/reflection.proto",
    );
    const call = clientOf(
      protoLoader.loadSync(proto)["grpc.reflection.v1.ServerReflection"],
      address,
    ).serverReflectionInfo();
    call.write({ listServices: "*" });
    call.end({ fileContainingSymbol: "tally.Tally.Sum" });
    const [list, { fileDescriptorResponse }] = await call.toArray();
    expect(list.listServicesResponse.service).toEqual([{ name: "tally.Tally" }]);
    const set = Buffer.concat(fileDescriptorResponse.fileDescriptorProto.map((file) => lengthField(1, file)));
    expect(fromDescriptorSet(set).service("tally.Tally").methods[2]).toMatchObject({
      name: "Sum",
      clientStreaming: true,
    });
  });
});

test("no method is lost to its name", () => {
  const rpcs = ["Get", "get", "ToString", "__proto__"].map((name) => `rpc ${name}(M) returns (M);`);
  const definition = serviceDefinition(
    parse(`syntax = "proto3"; message M {} service S { ${rpcs.join("")} }`).service("S"),
  );
  expect(Object.entries(definition).map(([key, { path }]) => `${key} ${path}`)).toEqual([
    "Get /S/Get",
    "get /S/get",
    "toString /S/ToString",
    "__proto__ /S/__proto__",
  ]);
  expect(() => serviceDefinition("S")).toThrow(TypeError);
});
