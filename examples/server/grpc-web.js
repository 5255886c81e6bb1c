/**
 * Browsers cannot speak gRPC, so a proxy such as Envoy translates their gRPC-Web. This one is enough for development:
 * the two protocols differ only in that gRPC-Web sends the trailers as a last frame of the body.
 */
import { connect } from "node:http2";

const TRAILERS_FLAG = 0x80;

function trailersFrame(trailers) {
  const lines = Object.entries(trailers).filter(([name]) => name.startsWith("grpc-"));
  const text = Buffer.from(lines.map(([name, value]) => `${name}: ${value}\r\n`).join(""));
  const head = Buffer.of(TRAILERS_FLAG, 0, 0, 0, 0);
  head.writeUInt32BE(text.length, 1);
  return Buffer.concat([head, text]);
}

/** A middleware that passes gRPC-Web calls to the gRPC server at `origin`. */
export function grpcWebProxy(origin) {
  return (request, response, next) => {
    if (!request.headers["content-type"]?.startsWith("application/grpc-web")) return next();
    const session = connect(origin).on("error", () => response.destroy());
    const headers = { ":method": "POST", ":path": request.url, "content-type": "application/grpc", te: "trailers" };
    const call = session.request(headers);
    // A call that fails at once has its trailers among its headers.
    let trailers = {};
    const keep = (fields) => {
      trailers = fields;
    };
    call.on("response", keep).on("trailers", keep);
    call.on("end", () => response.end(trailersFrame(trailers))).on("error", () => response.destroy());
    response.on("close", () => session.destroy()).writeHead(200, { "content-type": "application/grpc-web+proto" });
    request.pipe(call).pipe(response, { end: false });
  };
}
