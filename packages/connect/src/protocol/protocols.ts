/** The three ways in which a call is laid on HTTP, and the names that each gives to its headers. */

export interface Protocol {
  /** The content type, up to the name of the codec. */
  readonly typePrefix: string;
  /** The header that says how messages are compressed. */
  readonly encoding: string;
  /** The header that says how they may be. */
  readonly acceptEncoding: string;
  readonly timeout: string;
  /** The header, with the value 1, by which a client says what it speaks. */
  readonly marker: string;
  /** The flag of a response's last frame. Undefined if a body is one bare message, with no frames. */
  readonly endFlag?: number;
}

export const CONNECT_UNARY: Protocol = {
  typePrefix: "application/",
  encoding: "content-encoding",
  acceptEncoding: "accept-encoding",
  timeout: "connect-timeout-ms",
  marker: "connect-protocol-version",
};

export const CONNECT_STREAM: Protocol = {
  typePrefix: "application/connect+",
  encoding: "connect-content-encoding",
  acceptEncoding: "connect-accept-encoding",
  timeout: "connect-timeout-ms",
  marker: "connect-protocol-version",
  endFlag: 0x02,
};

export const GRPC_WEB: Protocol = {
  typePrefix: "application/grpc-web+",
  encoding: "grpc-encoding",
  acceptEncoding: "grpc-accept-encoding",
  timeout: "grpc-timeout",
  marker: "x-grpc-web",
  endFlag: 0x80,
};

/** A unary Connect response has its trailers among its headers, under this prefix. */
export const TRAILER_PREFIX = "trailer-";

/** The content type in lower case, with no parameters. gRPC-Web may leave the codec out, which is put back. */
export function mediaTypeOf(headers: Headers): string {
  const type = (headers.get("content-type") ?? "").split(";")[0].trim().toLowerCase();
  return type === "application/grpc-web" ? `${type}+proto` : type;
}
