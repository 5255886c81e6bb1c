/** The parts of a response, and the responses that are sent whole. */

import { HTTP_STATUS } from "../codes";
import type { RpcError } from "../error";
import { writeConnectEnd, writeConnectError } from "../protocol/connect-end";
import { frameOf, messageFrame } from "../protocol/frames";
import { writeGrpcEnd } from "../protocol/grpc-end";
import { acceptsGzip, gzip } from "../protocol/gzip";
import { appendAll, dropBodyHeaders } from "../protocol/metadata";
import { GRPC_WEB, TRAILER_PREFIX } from "../protocol/protocols";
import type { Call } from "./call";

interface Head {
  readonly status?: number;
  readonly contentType?: string;
  readonly hasGzip?: boolean;
}

export function responseOf(call: Call, body: Uint8Array | ReadableStream, head: Head = {}): Response {
  const { protocol, codec, query } = call.dialect;
  const headers = call.responseHeaders;
  if (!protocol.endFlag) appendAll(headers, call.responseTrailers, TRAILER_PREFIX);
  dropBodyHeaders(headers, protocol);
  // Only by its length can WebKitGTK tell that a bare message was cut short.
  if (!protocol.endFlag) headers.set("content-length", `${(body as Uint8Array).length}`);
  headers.set("content-type", head.contentType ?? protocol.typePrefix + codec.name);
  if (head.hasGzip) headers.set(protocol.encoding, "gzip");
  if (query) headers.append("vary", protocol.acceptEncoding);
  // Without `encodeBody`, workerd would compress a body that has a content-encoding once more.
  const init = { status: head.status ?? 200, headers, encodeBody: "manual" };
  return new Response(body as BodyInit, init);
}

/** The size from which this call's messages are compressed. */
export const gzipMinBytesOf = ({ route, dialect, request }: Call): number =>
  acceptsGzip(request.headers.get(dialect.protocol.acceptEncoding)) ? route.gzipMinBytes : Infinity;

export function endFrame({ dialect: { protocol }, responseTrailers: trailers }: Call, error?: RpcError): Uint8Array {
  if (error) appendAll(trailers, error.headers);
  const write = protocol === GRPC_WEB ? writeGrpcEnd : writeConnectEnd;
  return frameOf(protocol.endFlag as number, write({ trailers, error }));
}

export async function success(call: Call, value: unknown): Promise<Response> {
  const { protocol, codec } = call.dialect;
  const message = codec.encode(call.method, "response", value);
  const gzipMinBytes = gzipMinBytesOf(call);
  const hasGzip = message.length >= gzipMinBytes;
  if (!protocol.endFlag) return responseOf(call, hasGzip ? await gzip(message) : message, { hasGzip });
  const [first, last] = [await messageFrame(message, gzipMinBytes), endFrame(call)];
  const body = new Uint8Array(first.length + last.length);
  body.set(first);
  body.set(last, first.length);
  return responseOf(call, body, { hasGzip });
}

export function failure(call: Call, error: RpcError): Response {
  if (call.dialect.protocol.endFlag) return responseOf(call, endFrame(call, error));
  appendAll(call.responseHeaders, error.headers);
  return responseOf(call, writeConnectError(error), {
    status: HTTP_STATUS[error.code],
    contentType: "application/json",
  });
}
