/** The client under test: it makes each call that the runner describes, and reports what came of it. */
import { createClient, jsonCodec, RpcError } from "../../../dist/connect.js";
import { anyOf, appendList, listOf, receive, reply, Service } from "./runner.js";

const clientFor = (order) =>
  createClient(Service, {
    baseUrl: `http://${order.host}:${order.port}`,
    protocol: order.protocol === "PROTOCOL_GRPC_WEB" ? "grpc-web" : "connect",
    codec: order.codec === "CODEC_JSON" ? jsonCodec() : undefined,
    gzipMinBytes: order.compression === "COMPRESSION_GZIP" ? 0 : undefined,
    maxBytes: order.messageReceiveLimit || undefined,
    useGet: order.useGetHttpMethod,
  });

async function call(order) {
  const [key, method] = Object.entries(Service).find(([, { path }]) => path === `/${order.service}/${order.method}`);
  const { afterCloseSendMs, afterNumResponses } = order.cancel ?? {};
  const controller = new AbortController();
  const result = { payloads: [] };
  const answer = clientFor(order)[key](method.requestDeserialize(order.requestMessages[0].value), {
    signal: controller.signal,
    timeoutMs: order.timeoutMs,
    headers: appendList(new Headers(), order.requestHeaders),
    onHeaders: (headers) => Object.assign(result, { responseHeaders: listOf(headers) }),
    onTrailers: (trailers) => Object.assign(result, { responseTrailers: listOf(trailers) }),
  });
  if (order.cancel && !afterNumResponses) setTimeout(() => controller.abort(), afterCloseSendMs);
  try {
    for await (const { payload = {} } of method.responseStream ? answer : [answer]) {
      if (result.payloads.push(payload) === afterNumResponses) controller.abort();
    }
  } catch (error) {
    if (!(error instanceof RpcError)) throw error;
    result.error = {
      code: `CODE_${error.code.toUpperCase()}`,
      message: error.message,
      details: error.details.map(anyOf),
    };
  }
  return result;
}

for await (const order of receive("ClientCompatRequest")) {
  const outcome = await call(order).then(
    (response) => ({ response }),
    (error) => ({ error: { message: error.stack } }),
  );
  reply("ClientCompatResponse", { testName: order.testName, ...outcome });
}
