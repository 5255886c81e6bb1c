/** The service of tally.proto, written once for the libraries that take async functions, and once for plain grpc-js. */
import { fileURLToPath } from "node:url";
import { ASYNC_HANDLERS } from "./handlers.js";

export const SOURCE = { includeDir: fileURLToPath(new URL(".", import.meta.url)), entry: "tally.proto" };
export const PATH = SOURCE.includeDir + SOURCE.entry;

export const LARGE = 2n ** 60n;

export { ASYNC_HANDLERS };

async function send(call, messages) {
  for await (const message of messages) call.write(message);
  call.end();
}

/** Reading a call to its end would destroy it before it has answered. */
const incoming = (call) => call.iterator({ destroyOnReturn: false });

export const GRPC_HANDLERS = {
  next: async ({ request }, respond) => respond(null, await ASYNC_HANDLERS.next(request)),
  upTo: (call) => send(call, ASYNC_HANDLERS.upTo(call.request)),
  sum: async (call, respond) => respond(null, await ASYNC_HANDLERS.sum(incoming(call))),
  negate: (call) => send(call, ASYNC_HANDLERS.negate(incoming(call))),
};

const settled = (start) =>
  new Promise((resolve, reject) => start((error, response) => (error ? reject(error) : resolve(response))));

/** A client of plain grpc-js, with the calls that the other libraries have. */
export const asAsync = (client) => ({
  next: (request) => settled((done) => client.next(request, done)),
  upTo: (request) => client.upTo(request),
  sum: (requests) => settled((done) => send(client.sum(done), requests)),
  negate(requests) {
    const call = client.negate();
    send(call, requests);
    return call;
  },
});

async function* countsOf(...values) {
  for (const value of values) yield { value };
}

async function valuesIn(responses) {
  const values = [];
  for await (const { value } of responses) values.push(BigInt(value));
  return values;
}

/** Makes one call of each kind. */
export async function callEach(client) {
  const { value, label } = await client.next({ value: LARGE, label: { text: "語" } });
  return {
    next: [BigInt(value), label.text],
    upTo: await valuesIn(client.upTo({ value: 3n })),
    sum: BigInt((await client.sum(countsOf(LARGE, 2n))).value),
    negate: await valuesIn(client.negate(countsOf(1n, -LARGE))),
  };
}

export const ANSWERS = { next: [LARGE + 1n, "語"], upTo: [1n, 2n, 3n], sum: LARGE + 2n, negate: [-1n, LARGE] };
