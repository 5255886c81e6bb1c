/** Answers the binary tests of Google's conformance runner with the lean module at the path of the first argument. */
import { readSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const lean = await import(pathToFileURL(process.argv[2]));

function answer({ messageType, protobufPayload, requestedOutputFormat }) {
  if (!protobufPayload || requestedOutputFormat !== lean.WireFormat.PROTOBUF) return { skipped: "not binary" };
  // A type has its full name only if another has its short one.
  const type = lean[messageType.replaceAll(".", "_")] ?? lean[messageType.split(".").pop()];
  try {
    return { protobufPayload: type.encode(type.decode(protobufPayload)) };
  } catch (error) {
    return error.name === "DecodeError" ? { parseError: error.message } : { runtimeError: error.stack };
  }
}

/** Returns undefined at the end of the input. */
function take(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(0, bytes, filled, length - filled);
    if (!count) return undefined;
    filled += count;
  }
  return bytes;
}

for (let header = take(4); header; header = take(4)) {
  const response = lean.ConformanceResponse.encode(answer(lean.ConformanceRequest.decode(take(header.readUInt32LE()))));
  header.writeUInt32LE(response.length);
  writeFileSync(1, Buffer.concat([header, response]));
}
