/** A response that is a stream of messages. */

import { messageFrame } from "../protocol/frames";
import type { Call } from "./call";
import { endFrame, gzipMinBytesOf, responseOf } from "./response";

interface HostContext {
  waitUntil?(work: Promise<unknown>): void;
}

/** It waits for the first message, so that the method can set headers until then. */
export async function streamResponse(call: Call, messages: AsyncIterable<unknown>): Promise<Response> {
  if (!messages?.[Symbol.asyncIterator]) {
    throw new TypeError(`${call.method.path} must return an async iterable, as an async * method does`);
  }
  const iterator = messages[Symbol.asyncIterator]();
  const gzipMinBytes = gzipMinBytesOf(call);

  /** Runs the generator's `finally`. One that is waiting gets there when it wakes, so this is not waited for. */
  function endMethod(): void {
    call.listeners.delete(endMethod);
    const ending = new Promise((resolve) => resolve(iterator.return?.())).catch((error) => call.errorFor(error));
    // A Worker drops whatever a request is waiting for once its caller has left, unless its context is told.
    for (const arg of call.args) (arg as HostContext | undefined)?.waitUntil?.(ending);
  }

  async function nextFrame(): Promise<Uint8Array> {
    try {
      const { done, value } = await call.within(() => iterator.next());
      if (!done) return await messageFrame(call.dialect.codec.encode(call.method, "response", value), gzipMinBytes);
      return lastFrame(endFrame(call));
    } catch (error) {
      if (call.listeners.has(endMethod)) endMethod();
      return lastFrame(endFrame(call, call.errorFor(error)));
    }
  }

  function lastFrame(frame: Uint8Array): Uint8Array {
    call.finish();
    return frame;
  }

  // A reader that has stalled asks for no frame, and the deadline must end the method all the same.
  call.listeners.add(endMethod);
  let first: Uint8Array | undefined = await nextFrame();
  let isCancelled = false;
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      const frame = first ?? (await nextFrame());
      first = undefined;
      if (isCancelled) return;
      controller.enqueue(frame);
      if (call.isOver) controller.close();
    },
    cancel() {
      isCancelled = true;
      if (!call.isOver) call.cancel();
    },
  };
  // With no queue, the method runs only as fast as the host sends.
  return responseOf(call, new ReadableStream(source, { highWaterMark: 0 }), { hasGzip: gzipMinBytes < Infinity });
}
