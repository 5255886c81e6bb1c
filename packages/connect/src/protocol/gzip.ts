import { RpcError } from "../error";
import { BodyReader } from "./body";

/** A host inflates each chunk whole, to as much as a thousand times its size. So the limit is checked between slices. */
const SLICE = 4096;

function through(transform: GenericTransformStream, bytes: Uint8Array, slice: number): BodyReader {
  let start = 0;
  const slices = new ReadableStream({
    async pull(controller) {
      // workerd takes slices whether or not their output is read. A turn of its event loop lets the reader catch up.
      if (start) await new Response(" ").text();
      controller.enqueue(bytes.subarray(start, start + slice));
      start += slice;
      if (start >= bytes.length) controller.close();
    },
  });
  return new BodyReader(slices.pipeThrough(transform));
}

export const gzip = (bytes: Uint8Array): Promise<Uint8Array> =>
  through(new CompressionStream("gzip"), bytes, Infinity).readAll(Infinity);

/** Both protocols leave an empty message as it is. */
export async function gunzip(bytes: Uint8Array, maxBytes: number): Promise<Uint8Array> {
  if (bytes.length === 0) return bytes;
  const output = through(new DecompressionStream("gzip"), bytes, SLICE);
  try {
    return await output.readAll(maxBytes);
  } catch (error) {
    const { code, cause } = error as RpcError;
    throw code === "resource_exhausted" ? error : new RpcError("internal", "a message is not valid gzip", { cause });
  } finally {
    output.cancel();
  }
}

/** Whether the name of an encoding means gzip. For one that is not known, it throws with `code`, which differs by end. */
export function isGzip(encoding: string | null, code: "internal" | "unimplemented"): boolean {
  if (!encoding || encoding === "identity") return false;
  if (encoding === "gzip") return true;
  throw new RpcError(code, "the encoding is not supported; use gzip or identity");
}

/** Whether a list of encodings has gzip, at a quality above zero. */
export const acceptsGzip = (list: string | null): boolean =>
  !!list?.split(",").some((entry) => /^gzip(?!\s*;\s*q=0(\.0*)?$)\b/i.test(entry.trim()));
