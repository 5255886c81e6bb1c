/** From a request message to a response whose body is yet to be read. */

import { networkError } from "../error";
import { allowsGet } from "../method";
import { messageFrame } from "../protocol/frames";
import { gzip } from "../protocol/gzip";
import { dropBodyHeaders } from "../protocol/metadata";
import { LONGEST_IN_QUERY, writeQuery } from "../protocol/query";
import { writeTimeout } from "../protocol/timeout";
import type { Call } from "./call";

export async function send(request: unknown, call: Call): Promise<Response> {
  const { method, protocol, deadline } = call;
  const { baseUrl, codec, fetch, useGet, gzipMinBytes } = call.settings;
  const message = codec.encode(method, "request", request);
  const headers = new Headers(call.headers);
  dropBodyHeaders(headers, protocol);
  // A redirect would turn a POST into a GET, or take the headers to another server. workerd lacks the mode "error".
  const init: RequestInit = { headers, redirect: "manual" };
  let url = baseUrl + method.path;

  if (useGet && !protocol.endFlag && allowsGet(method) && message.length <= LONGEST_IN_QUERY) {
    url += writeQuery(codec.name, message);
  } else {
    const isCompressed = message.length >= gzipMinBytes;
    headers.set("content-type", protocol.typePrefix + codec.name);
    headers.set(protocol.marker, "1");
    if (isCompressed) headers.set(protocol.encoding, "gzip");
    // `fetch` itself asks for a bare message to be compressed. For frames it takes a header, which CORS must allow.
    if (protocol.endFlag && gzipMinBytes < Infinity) headers.set(protocol.acceptEncoding, "gzip");
    const body = protocol.endFlag
      ? await messageFrame(message, gzipMinBytes)
      : isCompressed
        ? await gzip(message)
        : message;
    init.method = "POST";
    init.body = body as Uint8Array<ArrayBuffer>;
  }
  if (deadline) headers.set(protocol.timeout, writeTimeout(protocol, deadline - Date.now()));
  // Nothing else can stop a unary call, and `fetch` is faster with no signal.
  if (deadline || call.options.signal || method.responseStream) init.signal = call.signal;

  try {
    return await fetch(url, init);
  } catch (error) {
    throw call.reason ?? networkError(error);
  }
}
