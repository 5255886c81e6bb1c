/** The runner's protocol, on standard input and output. Each request and response is a message after its length in four bytes. */
import { readSync, writeFileSync } from "node:fs";

/** Gives undefined at the end of the input. */
function take(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(0, bytes, filled, length - filled);
    if (!count) return undefined;
    filled += count;
  }
  return bytes;
}

/** `respond` goes from the bytes of a request to those of its response. Returns when the runner is done. */
export function serve(respond) {
  for (let header = take(4); header; header = take(4)) {
    const response = respond(take(header.readUInt32LE()));
    header.writeUInt32LE(response.length);
    writeFileSync(1, Buffer.concat([header, response]));
  }
}
