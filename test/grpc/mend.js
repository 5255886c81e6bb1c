/** protobufjs has two faults in the keys of maps. With them mended, messages that hold such maps can be compared. */
import { createRequire } from "node:module";

/** The copy that proto-loader uses. */
export const protobufjs = createRequire(createRequire(import.meta.url).resolve("@grpc/proto-loader"))("protobufjs");

/** While `use` runs, a 64-bit key is read as its decimal digits, and the key `"false"` is written as false. */
export function withMapKeysMended(use) {
  const { util, Writer } = protobufjs;
  const { longToHash } = util;
  const { bool } = Writer.prototype;
  util.longToHash = String;
  Writer.prototype.bool = function (value) {
    return bool.call(this, value !== "false" && value);
  };
  try {
    return use();
  } finally {
    util.longToHash = longToHash;
    Writer.prototype.bool = bool;
  }
}
