/** One request and its response. */

import { codeOfHttpStatus } from "../codes";
import { RpcError } from "../error";
import { BodyReader } from "../protocol/body";
import { decodeMessage } from "../protocol/codec";
import { readConnectEnd, readConnectError } from "../protocol/connect-end";
import { onlyMessage, readFrame } from "../protocol/frames";
import { endOfTrailers, readGrpcEnd, STATUS } from "../protocol/grpc-end";
import { isGzip } from "../protocol/gzip";
import { appendAll, type End } from "../protocol/metadata";
import { GRPC_WEB, mediaTypeOf, TRAILER_PREFIX } from "../protocol/protocols";
import type { Call } from "./call";
import { send } from "./request";

/** Gives the response message, or the stream of them. */
export async function exchange(request: unknown, call: Call): Promise<unknown> {
  const response = await send(request, call);
  // React Native's responses have no stream, and their bodies must not be taken for empty.
  if (response.body === undefined) throw new TypeError("this fetch cannot stream a response");
  const reply = new Reply(call, response);
  if (!call.protocol.endFlag) return reply.bareMessage();
  const messages = reply.messages();
  return call.method.responseStream ? messages : onlyMessage(messages);
}

class Reply {
  readonly #call: Call;
  readonly #response: Response;
  readonly #body: BodyReader;
  #headers: Headers;
  #trailers: Headers | undefined;

  constructor(call: Call, response: Response) {
    this.#call = call;
    this.#response = response;
    this.#body = new BodyReader(response.body);
    this.#headers = response.headers;
    // A `fetch` that is passed in may not heed its signal, and so may even answer a call that is over.
    if (call.reason) this.#body.cancel();
    call.listeners.add(() => this.#body.cancel());
  }

  async bareMessage(): Promise<unknown> {
    const { method, settings, options } = this.#call;
    const { status } = this.#response;
    try {
      if (options.onHeaders || options.onTrailers || status !== 200) this.#partTrailers();
      options.onHeaders?.(this.#headers);
      if (status !== 200 && mediaTypeOf(this.#headers) === "application/json") {
        const error = await this.#body
          .readAll(settings.maxBytes)
          .then((bytes) => readConnectError(bytes, codeOfHttpStatus(status)))
          .catch(() => this.#statusError());
        this.#end({ trailers: this.#trailers as Headers, error });
      }
      this.#checkHead();
      // `fetch` has undone any compression.
      const bytes = await this.#body.readAll(settings.maxBytes);
      // A body that was cancelled seems to end.
      if (this.#call.reason) throw this.#call.reason;
      const message = decodeMessage(settings.codec, method, "response", bytes);
      options.onTrailers?.(this.#trailers as Headers);
      return message;
    } catch (error) {
      this.#body.cancel();
      throw this.#received(error);
    }
  }

  async *messages(): AsyncIterable<unknown> {
    const call = this.#call;
    const { method, protocol, settings, options } = call;
    const headers = this.#headers;
    // gRPC-Web may put the trailers in the headers, and then has no body.
    const hasStatus = protocol === GRPC_WEB && headers.has(STATUS);
    try {
      options.onHeaders?.(headers);
      this.#checkHead(hasStatus);
      const allowsGzip = isGzip(headers.get(protocol.encoding), "internal");
      const next = () => call.within(() => readFrame(this.#body, settings.maxBytes, allowsGzip, protocol.endFlag));
      let frame = await next();
      if (!frame && hasStatus) return this.#end(wellFormedEnd(endOfTrailers, headers));
      for (; frame && !frame.isEnd; frame = await next()) {
        yield decodeMessage(settings.codec, method, "response", frame.payload);
      }
      if (!frame) throw new RpcError("internal", "the response has no end frame");
      const end = wellFormedEnd(protocol === GRPC_WEB ? readGrpcEnd : readConnectEnd, frame.payload);
      // Reading to the end also lets the connection be used again.
      if (await next()) throw new RpcError("internal", "the response goes on after its end frame");
      this.#end(end);
    } catch (error) {
      throw this.#received(error);
    } finally {
      this.#body.cancel();
    }
  }

  /** Throws unless the response is of the protocol and the codec that were asked for. */
  #checkHead(hasStatus = false): void {
    const { protocol, settings } = this.#call;
    const type = mediaTypeOf(this.#headers);
    if (this.#response.status === 200 && type === protocol.typePrefix + settings.codec.name) return;
    // A proxy that refuses a call may give a gRPC status with any HTTP status and content type.
    const refusal = hasStatus && wellFormedEnd(endOfTrailers, this.#headers).error;
    if (refusal) throw refusal;
    if (this.#response.status !== 200) throw this.#statusError();
    throw new RpcError(
      type.startsWith(protocol.typePrefix) ? "internal" : "unknown",
      `unexpected content type "${type}"`,
    );
  }

  #statusError(): RpcError {
    const { status } = this.#response;
    // A browser hides the status of a redirect.
    return new RpcError(codeOfHttpStatus(status), `HTTP ${status || "redirect"}`);
  }

  #partTrailers(): void {
    const [headers, trailers] = [new Headers(), new Headers()];
    for (const [name, value] of this.#headers) {
      if (name.startsWith(TRAILER_PREFIX) && name !== TRAILER_PREFIX)
        trailers.append(name.slice(TRAILER_PREFIX.length), value);
      else headers.append(name, value);
    }
    this.#headers = headers;
    this.#trailers = trailers;
  }

  #end({ trailers, error }: End): void {
    this.#trailers = trailers;
    this.#call.options.onTrailers?.(trailers);
    if (error) throw error;
  }

  /** Gives an error all that the server said. */
  #received(error: unknown): unknown {
    if (this.#call.reason) return this.#call.reason;
    if (error instanceof RpcError) {
      error.isReceived = true;
      for (const part of new Set([this.#headers, this.#trailers])) if (part) appendAll(error.headers, part);
    }
    return error;
  }
}

function wellFormedEnd<Source>(read: (source: Source) => End, source: Source): End {
  try {
    return read(source);
  } catch (cause) {
    throw new RpcError("internal", "the end of the response is malformed", { cause });
  }
}
