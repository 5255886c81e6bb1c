/** Real grpc-js servers and clients on loopback. */
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import * as grpc from "@grpc/grpc-js";
import * as protoLoader from "@grpc/proto-loader";
import { ReflectionService } from "@grpc/reflection";
import { describe, expect, onTestFinished, test } from "vitest";
import { fromDescriptorSet } from "wiretable";
import * as wiretable from "wiretable/grpc";
import { RUN_TIME_TIERS } from "../support/tiers.js";
import { protobufjs } from "./mend.js";
import { assertIdentical, COMMON, loadOn, OPTION_SETS } from "./support.js";

const ENTRY = "shop/orders.proto";
const includeDirs = [fileURLToPath(new URL("protos", import.meta.url))];

/** Starts a server, which `setUp` fills, and gives a client of it. Both end with the test. */
async function connect(setUp, Client) {
  const server = new grpc.Server();
  setUp(server);
  const port = await promisify(server.bindAsync).call(server, "127.0.0.1:0", grpc.ServerCredentials.createInsecure());
  const client = new Client(`127.0.0.1:${port}`, grpc.credentials.createInsecure(), { "grpc.enable_http_proxy": 0 });
  onTestFinished(() => {
    client.close();
    server.forceShutdown();
  });
  return client;
}

/** Makes each kind of call, and gives all that the two sides received. */
async function converse(serving, calling, keepCase) {
  const named = (name) => (keepCase ? name : protobufjs.util.camelCase(name));
  const price = { [named("currency_code")]: "€", [named("minor_units")]: -250 };
  const lines = [{ sku: "A-1", count: "2", [named("unit_price")]: price }, {}];
  const order = {
    [named("order_id")]: "18446744073709551615",
    [named("placed_at")]: { seconds: 1_700_000_000 },
    ...{ status: "PAID", lines, labels: { gift: "yes" }, discount: 0, locker: 12, signature: Buffer.alloc(70_000, 7) },
  };

  const received = [];
  const note = (message) => {
    received.push(message);
    return message;
  };
  const handlers = {
    GetOrder: ({ request }, respond) => respond(null, note(request)),
    listLines(call) {
      for (const line of note(call.request).lines) call.write(line);
      call.end();
    },
    collectLines: async (call, respond) => respond(null, { lines: note(await call.toArray()) }),
    echoOrders: (call) => call.on("data", (message) => call.write(note(message))).on("end", () => call.end()),
    pingHttp2: (_, respond) => respond(null),
  };
  const [served, called] = [serving, calling].map((definition) => grpc.loadPackageDefinition(definition).shop.Orders);
  const client = await connect((server) => server.addService(served.service, handlers), called);

  note(await promisify(client.getOrder).call(client, order));
  note(await client.ListLines(order).toArray());
  const upload = (respond) => {
    const call = client.collectLines(respond);
    for (const line of lines) call.write(line);
    call.end();
  };
  note(await promisify(upload)());
  const duplex = client.echoOrders();
  for (const message of [order, {}]) {
    duplex.write(message);
    note(await once(duplex, "data"));
  }
  duplex.end();
  note((await once(duplex, "status"))[0].code);
  note(await promisify(client.pingHttp2).call(client, {}));
  await expect(promisify(client.getOrder).call(client, { lines: 5 })).rejects.toMatchObject({
    code: grpc.status.INTERNAL,
  });
  return received;
}

describe.each(OPTION_SETS)("with $name", ({ options: shared }) => {
  const options = { ...shared, includeDirs };
  const theirs = protoLoader.loadSync(ENTRY, options);

  test.each([
    ["loadSync", () => wiretable.loadSync(ENTRY, options)],
    ...RUN_TIME_TIERS.map((tier) => [`the ${tier.name} tier`, () => loadOn(tier, ENTRY, options)]),
  ])("%s serves proto-loader's client, and calls its server", async (_, load) => {
    const expected = await converse(theirs, theirs, shared.keepCase);
    expect(expected).toHaveLength(12);
    assertIdentical(await converse(load(), theirs, shared.keepCase), expected);
    assertIdentical(await converse(theirs, load(), shared.keepCase), expected);
  });
});

test("@grpc/reflection gives a client the whole schema", async () => {
  const definition = wiretable.loadSync(ENTRY, { includeDirs });
  const folder = dirname(createRequire(import.meta.url).resolve("@grpc/reflection/package.json"));
  const protocol = wiretable.loadSync(join(folder, "build/proto/grpc/reflection/v1/reflection.proto"), COMMON);
  const { ServerReflection } = grpc.loadPackageDefinition(protocol).grpc.reflection.v1;
  const client = await connect((server) => new ReflectionService(definition).addToServer(server), ServerReflection);
  const call = client.serverReflectionInfo();
  async function ask(request) {
    call.write(request);
    const [response] = await once(call, "data");
    return response[response.message_response];
  }

  expect(await ask({ list_services: "" })).toEqual({ service: [{ name: "shop.Orders" }] });
  const writer = protobufjs.Writer.create();
  // As clients do: the file with the symbol, and then by name an import that did not come with it.
  for (const request of [
    { file_containing_symbol: "shop.Orders.GetOrder" },
    { file_by_filename: "shop/routes.proto" },
  ]) {
    for (const file of (await ask(request)).file_descriptor_proto) writer.uint32(10).bytes(file);
  }
  call.end();
  await once(call, "status");

  const schema = fromDescriptorSet(writer.finish());
  expect(schema.service("shop.Orders").methods.map(({ name }) => name)).toEqual(Object.keys(definition["shop.Orders"]));
  const order = { orderId: 7n, labels: { gift: "yes" }, lines: [{ unitPrice: { minorUnits: -1n } }] };
  expect(schema.message("shop.Order").decode(definition["shop.Order"].serialize(order))).toMatchObject(order);
});
