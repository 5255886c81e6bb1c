/** The handler under test, on Node's servers. Each request says how it is to be answered. */
import { once } from "node:events";
import * as http from "node:http";
import * as http2 from "node:http2";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { createHandler, RpcError } from "../../../dist/connect.js";
import { anyOf, appendList, detailOf, listOf, receive, reply, Service, typeNamed } from "./runner.js";

function infoOf(requests, { request, deadline, method: { requestType } }) {
  return {
    requestHeaders: listOf(request.headers),
    timeoutMs: deadline && deadline - Date.now(),
    requests: requests.map((it) => anyOf({ typeName: requestType.typeName, bytes: requestType.encode(it) })),
    connectGetInfo: request.method === "GET" ? { queryParams: listOf(new URL(request.url).searchParams) } : undefined,
  };
}

/** With no message before it, an error has the request among its details. */
function errorOf({ code, message, details }, requestInfo) {
  const echo = requestInfo ? [[typeNamed("ConformancePayload.RequestInfo"), requestInfo]] : [];
  return new RpcError(code.slice("CODE_".length).toLowerCase(), message, {
    details: [...details.map(detailOf), ...echo],
  });
}

/** Sets the headers and trailers that the first request asks for, and returns the rest of what it asks. */
function begin(first, context) {
  const plan = first?.responseDefinition ?? {};
  appendList(context.responseHeaders, plan.responseHeaders);
  appendList(context.responseTrailers, plan.responseTrailers);
  return plan;
}

const pause = ({ responseDelayMs }, { signal }) => responseDelayMs && sleep(responseDelayMs, undefined, { signal });

async function answerOnce(requests, context) {
  const plan = begin(requests[0], context);
  const requestInfo = infoOf(requests, context);
  await pause(plan, context);
  if (plan.error) throw errorOf(plan.error, requestInfo);
  return { payload: { data: plan.responseData, requestInfo } };
}

/** Each of `batches` is the requests to read before the next response. When they run out, the responses go on. */
async function* answerEach(batches, context) {
  let { value: batch = [] } = await batches.next();
  const plan = begin(batch[0], context);
  let requestInfo = infoOf(batch, context);
  for (const data of plan.responseData ?? []) {
    await pause(plan, context);
    yield { payload: { data, requestInfo } };
    batch = (await batches.next()).value;
    requestInfo = batch && { requests: infoOf(batch, context).requests };
  }
  if (plan.error) throw errorOf(plan.error, plan.responseData.length === 0 && requestInfo);
}

/** One request at a time in full duplex, and otherwise all at once. */
async function* batchesOf(requests) {
  const all = [];
  let isFullDuplex;
  for await (const request of requests) {
    isFullDuplex ??= !!request.fullDuplex;
    if (isFullDuplex) yield [request];
    else all.push(request);
  }
  if (!isFullDuplex) yield all;
}

const methods = {
  unary: (request, context) => answerOnce([request], context),
  idempotentUnary: (request, context) => answerOnce([request], context),
  clientStream: async (requests, context) => answerOnce((await batchesOf(requests).next()).value, context),
  serverStream: (request, context) => answerEach(batchesOf([request]), context),
  bidiStream: (requests, context) => answerEach(batchesOf(requests), context),
};

const { value: order } = await receive("ServerCompatRequest").next();
const handler = createHandler(Service, methods, { maxBytes: order.messageReceiveLimit || undefined, gzipMinBytes: 0 });
const { createServer } = order.httpVersion === "HTTP_VERSION_2" ? http2 : http;
const server = createServer(getRequestListener(handler));
await once(server.listen(0, "127.0.0.1"), "listening");
reply("ServerCompatResponse", { host: "127.0.0.1", port: server.address().port });
