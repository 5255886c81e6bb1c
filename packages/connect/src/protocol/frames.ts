/** Connect's streams and gRPC-Web frame a message alike: a byte of flags, four of length, and the payload. */

import { RpcError } from "../error";
import { type BodyReader, tooLarge } from "./body";
import { gunzip, gzip } from "./gzip";

export const FRAME_HEAD = 5;
const COMPRESSED = 0x01;

export interface Frame {
  /** Whether it ends a response, and so holds no message. */
  readonly isEnd: boolean;
  readonly payload: Uint8Array;
}

export function frameOf(flags: number, payload: Uint8Array): Uint8Array {
  const { length } = payload;
  const frame = new Uint8Array(FRAME_HEAD + length);
  frame.set([flags, length >>> 24, length >>> 16, length >>> 8, length]);
  frame.set(payload, FRAME_HEAD);
  return frame;
}

export const messageFrame = async (message: Uint8Array, gzipMinBytes: number): Promise<Uint8Array> =>
  message.length < gzipMinBytes ? frameOf(0, message) : frameOf(COMPRESSED, await gzip(message));

/** Returns undefined if the body ends between frames. A request has no `endFlag`. */
export async function readFrame(
  body: BodyReader,
  maxBytes: number,
  allowsGzip: boolean,
  endFlag?: number,
): Promise<Frame | undefined> {
  const head = await body.read(FRAME_HEAD);
  if (head.length === 0) return undefined;
  if (head.length < FRAME_HEAD) throw cutShort();
  const kind = allowsGzip ? head[0] & ~COMPRESSED : head[0];
  if (kind && kind !== endFlag) throw new RpcError("internal", `a frame has the unexpected flags ${head[0]}`);
  const length = head[1] * 2 ** 24 + ((head[2] << 16) | (head[3] << 8) | head[4]);
  if (length > maxBytes) throw tooLarge(maxBytes);
  const payload = await body.read(length);
  if (payload.length < length) throw cutShort();
  return { isEnd: kind !== 0, payload: head[0] & COMPRESSED ? await gunzip(payload, maxBytes) : payload };
}

const cutShort = (): RpcError => new RpcError("internal", "the body ends inside a frame");

/** The message of a stream that must have just one. It is read to its end, which may hold an error. */
export async function onlyMessage(messages: AsyncIterable<unknown>): Promise<unknown> {
  const found: unknown[] = [];
  for await (const message of messages) if (found.push(message) > 1) break;
  if (found.length === 1) return found[0];
  throw new RpcError("unimplemented", `expected one message, got ${found.length ? "more" : "none"}`);
}
