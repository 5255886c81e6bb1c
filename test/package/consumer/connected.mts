/** Compiled, never run: the types of `wiretable/connect`. tally_pb.js is a compiled module, and lean/ has a lean one. */
import type { Schema } from "wiretable";
import {
  type Client,
  combineHandlers,
  createClient,
  createHandler,
  type Implementation,
  RpcError,
} from "wiretable/connect";
import { serviceDefinition } from "wiretable/service";
import { Tally as LeanTally } from "./lean/tally_pb.js";
import { Count, Label, Tally } from "./tally_pb.js";

declare const schema: Schema;
declare function is<T>(value: T): void;

const client: Client<typeof Tally> = createClient(Tally, { baseUrl: "/" });
is<bigint>((await client.next({ value: "7" }, { timeoutMs: 1 })).value);
for await (const count of createClient(LeanTally, { baseUrl: "/" }).upTo({ value: 3 })) is<bigint>(count.value);
// @ts-expect-error no such field
client.next({ valeu: 1 });
// @ts-expect-error a response is a message, whose integers have one form
is<number>((await client.next({})).value);
// @ts-expect-error fetch cannot send a stream
client.sum;

const methods: Implementation<typeof Tally> = {
  next: async ({ value }, { signal }) => ({ value: value + 1n, label: { text: `${signal.aborted}` } }),
  async *upTo({ value }) {
    yield { value: Number(value) };
  },
  async sum(counts) {
    for await (const { value } of counts) is<bigint>(value);
    return {};
  },
  negate: (counts) => counts,
};
// @ts-expect-error a field of the wrong type
createHandler(Tally, { next: () => ({ value: true }) });
// @ts-expect-error a message of another type
createHandler(Tally, { next: async () => Label.create() });
// @ts-expect-error nothing
createHandler(Tally, { async next() {} });
// @ts-expect-error one message for a stream
createHandler(Tally, { upTo: () => ({ value: 1 }) });
// @ts-expect-error no such method
createHandler(Tally, { Next: () => ({}) });

type Env = { step: bigint };
const worker = createHandler<typeof Tally, [Env]>(Tally, { next: (_, { args: [env] }) => ({ value: env.step }) });
is<(request: Request, env: Env) => Promise<Response>>(combineHandlers(worker, createHandler(LeanTally, {})));
// @ts-expect-error it needs the environment
worker(new Request("/"));
is<(request: Request) => Promise<Response>>(
  createHandler(Tally, methods, { interceptors: [(it, _, next) => next(it)] }),
);

const error: RpcError = new RpcError("not_found", "", {
  details: [
    [Label, { text: "" }],
    [Count, { value: 1 }],
  ],
});
is<string>(error.findDetails(Label)[0].text);
new RpcError(error.code, error.message, { details: error.details });
// @ts-expect-error no such code
new RpcError("NotFound");
// @ts-expect-error a detail of the wrong type
new RpcError("not_found", "", { details: [[Label, { text: 1 }]] });

const Untyped = serviceDefinition(schema.service("tally.Tally"));
await createClient(Untyped, { baseUrl: "/" }).next({ value: 1 });
createHandler(Untyped, { next: ({ value }, { deadline }) => ({ value, deadline }) });
