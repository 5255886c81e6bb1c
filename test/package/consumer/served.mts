/** Compiled, never run: the types of services. tally_pb.js is a compiled module, and tally-types.js has only types. */
import * as grpc from "@grpc/grpc-js";
import * as nice from "nice-grpc";
import * as web from "nice-grpc-web";
import type { Schema } from "wiretable";
import { type Client, type Handlers, serviceDefinition } from "wiretable/service";
import { Tally as LeanTally } from "./lean/tally_pb.js";
import { Tally } from "./tally_pb.js";
import type * as types from "./tally-types.js";

declare const schema: Schema;
declare const client: Client<typeof Tally, grpc.Metadata>;
declare function isBigInt(value: bigint): void;

const handlers: Handlers<typeof Tally> = {
  next: ({ request, metadata }, respond) =>
    respond(null, { value: request.value, label: { text: `${metadata.get("a")}` } }),
  upTo(call) {
    call.write({ value: `${call.request.value}` });
    call.emit("error", { code: grpc.status.ABORTED });
  },
  async sum(call, respond) {
    for await (const { value } of call) isBigInt(value);
    respond({ code: grpc.status.INTERNAL, details: "" });
  },
  negate: (call) => call.on("data", ({ value }) => call.write({ value: -value })).on("end", () => call.end()),
};
const withClass: Handlers<typeof Tally, grpc.Metadata> = {
  ...handlers,
  next: ({ metadata }, respond) => respond(null, {}, metadata.clone()),
  upTo: (call) => call.end(new grpc.Metadata()),
};
const loaded = serviceDefinition<types.Tally>(schema.service("tally.Tally"));
const untyped = serviceDefinition(schema.service("tally.Tally"));
for (const definition of [Tally, LeanTally, loaded, untyped]) new grpc.Server().addService(definition, handlers);
new grpc.Server().addService(Tally, withClass);
isBigInt(loaded.next.responseDeserialize(new Uint8Array()).value);

client.next({ value: 1 }, new grpc.Metadata(), { deadline: 0 }, (error, count) => error?.code ?? count?.value);
for await (const { value } of client.upTo({ value: "1" })) isBigInt(value);
client.sum((_, count) => count && isBigInt(count.value)).write({ value: 1n });
client.negate().on("data", ({ value }) => isBigInt(value));

// @ts-expect-error: a handler is missing
export const short: Handlers<typeof Tally> = { next: handlers.next, upTo: handlers.upTo, sum: handlers.sum };
// @ts-expect-error: no such field
export const wrong: Handlers<typeof Tally>["next"] = (_, respond) => respond(null, { valeu: 1 });
// @ts-expect-error: a unary call is no stream
export const streaming: Handlers<typeof Tally>["next"] = (call) => call.write({});
// @ts-expect-error: no such method
client.nxet({}, () => {});
// @ts-expect-error: a label is a message
client.negate().write({ label: "text" });
// @ts-expect-error: a generated method has no descriptor
Tally.next.descriptor;

for (const inferred of [
  nice.createClient(Tally, nice.createChannel("")),
  web.createClient(LeanTally, web.createChannel("")),
]) {
  isBigInt((await inferred.next({ value: 1 })).value);
  for await (const { value } of inferred.upTo({})) isBigInt(value);
  // @ts-expect-error: no such field
  inferred.next({ valeu: 1 });
}
// @ts-expect-error: handlers are missing
nice.createServer().add(Tally, { next: async () => ({}) });
