/** Both major versions of protobufjs, as judges of the lenient mode. */
// It gives protobufjs 7 descriptor.proto.
import "@grpc/proto-loader";
import protobufjs8 from "protobufjs";
import { protobufjs as protobufjs7 } from "../grpc/mend.js";

export { protobufjs7, protobufjs8 };

/** The resolved root of each version that accepts the schema. `load` is given the library. */
export function rootsOf(load) {
  return [protobufjs7, protobufjs8].flatMap((library) => {
    try {
      return load(library).resolveAll();
    } catch {
      return [];
    }
  });
}

export function bytesBy(root, fullName, value) {
  const Type = root.lookupType(`.${fullName}`);
  return new Uint8Array(Type.encode(value).finish());
}
