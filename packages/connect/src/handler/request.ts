/** From the body or the query of a request to what its method is given. */

import { RpcError } from "../error";
import { tooLarge } from "../protocol/body";
import { decodeMessage } from "../protocol/codec";
import { FRAME_HEAD, onlyMessage, readFrame } from "../protocol/frames";
import { gunzip, isGzip } from "../protocol/gzip";
import { GRPC_WEB } from "../protocol/protocols";
import type { Call } from "./call";

/** An adaptor gives an empty body once middleware has read it, and that would pass for an empty message or stream. */
function checkEmptyBody({ request }: Call): void {
  if (Number(request.headers.get("content-length")) > 0) {
    throw new Error("the request's body was already read; mount the handler before any body parser");
  }
}

async function bareMessage(call: Call, isCompressed: boolean): Promise<unknown> {
  const { maxBytes } = call.route;
  const bytes = call.dialect.query?.message(maxBytes) ?? (await call.openBody().readAll(maxBytes));
  if (!bytes.length && !call.dialect.query) checkEmptyBody(call);
  const message = isCompressed ? await gunzip(bytes, maxBytes) : bytes;
  return decodeMessage(call.dialect.codec, call.method, "request", message);
}

async function* messages(call: Call, allowsGzip: boolean): AsyncIterable<unknown> {
  const body = call.openBody();
  for (let isFirst = true; ; isFirst = false) {
    const frame = await call.within(() => readFrame(body, call.route.maxBytes, allowsGzip));
    // The rest has been dropped, so a method that reads on must not take this for the whole stream.
    if (call.isOver) throw new RpcError("canceled", "the call is over");
    if (!frame && isFirst) checkEmptyBody(call);
    if (!frame) return;
    yield decodeMessage(call.dialect.codec, call.method, "request", frame.payload);
  }
}

/** Gives the request message, or the stream of them. */
export function readRequest(call: Call): unknown {
  const { protocol, query } = call.dialect;
  const { headers } = call.request;
  if (protocol !== GRPC_WEB && (headers.get(protocol.marker) ?? "1") !== "1") {
    throw new RpcError("invalid_argument", `${protocol.marker} must be 1`);
  }
  const hasGzip = isGzip(query ? query.encoding : headers.get(protocol.encoding), "unimplemented");
  if (call.method.requestStream) return messages(call, hasGzip);
  const { maxBytes } = call.route;
  if (Number(headers.get("content-length")) > maxBytes + (protocol.endFlag ? FRAME_HEAD : 0)) throw tooLarge(maxBytes);
  return protocol.endFlag ? onlyMessage(messages(call, hasGzip)) : bareMessage(call, hasGzip);
}
