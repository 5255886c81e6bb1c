/** gRPC-Web's last frame: trailers as lines of text, three of which are the status. */

import { lenientUtf8, utf8Encoder, wellFormed } from "@wiretable/runtime/wire";
import { codeOfNumber, numberOfCode } from "../codes";
import { RpcError } from "../error";
import { readStatusDetails, writeStatus } from "./grpc-status";
import { appendTrailer, type End, readBytes, writeBytes } from "./metadata";

export const STATUS = "grpc-status";
const MESSAGE = "grpc-message";
const DETAILS = "grpc-status-details-bin";

export function writeGrpcEnd({ trailers, error }: End): Uint8Array {
  let text = `${STATUS}: ${error ? numberOfCode(error.code) : 0}\r\n`;
  if (error?.message) text += `${MESSAGE}: ${encodeURIComponent(wellFormed(error.message))}\r\n`;
  if (error?.details.length) text += `${DETAILS}: ${writeBytes(writeStatus(error))}\r\n`;
  // `Headers` holds no line break, so a value cannot start a line of its own.
  trailers.forEach((value, name) => {
    if (name !== STATUS && name !== MESSAGE && name !== DETAILS) text += `${name}: ${value}\r\n`;
  });
  return utf8Encoder.encode(text);
}

/** Throws if the frame is malformed. */
export function readGrpcEnd(bytes: Uint8Array): End {
  const trailers = new Headers();
  for (const line of lenientUtf8.decode(bytes).split(/\r?\n/)) {
    // With no colon, the name is empty, which `Headers` refuses.
    const colon = line.indexOf(":");
    if (line) appendTrailer(trailers, line.substring(0, colon), line.slice(colon + 1));
  }
  return endOfTrailers(trailers);
}

/** Throws if the details are malformed. */
export function endOfTrailers(trailers: Headers): End {
  const status = trailers.get(STATUS);
  if (status === "0") return { trailers };
  if (!status) return { trailers, error: new RpcError("unknown", `the trailers have no ${STATUS}`) };
  let message = trailers.get(MESSAGE) ?? "";
  try {
    message = decodeURIComponent(message);
  } catch {
    // gRPC asks that a message which is badly encoded be kept as it is.
  }
  const details = readBytes(trailers.get(DETAILS));
  const error = new RpcError(codeOfNumber(Number(status)), message, { details: details && readStatusDetails(details) });
  return { trailers, error };
}
