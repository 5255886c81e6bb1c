import protobuf from "protobufjs";

/** protobufjs at its best: `Buffer` input on Node, `Long` for 64-bit values, and its own messages to encode. */
export function codecOf(Type) {
  if (!protobuf.util.Long) throw new Error("protobufjs cannot find `long`, and would round 64-bit values");
  return {
    decode: (bytes) => Type.decode(bytes),
    encode: (message) => Type.encode(message).finish(),
    encodeInto: (message, target) => Type.encode(message).finishInto(target),
    placeOf: ({ name }) => ({ key: protobuf.util.camelCase(name) }),
    dropsUnknownFields: protobuf.Reader.discardUnknown,
  };
}

export const reflectedType = ({ type }, json) => protobuf.Root.fromJSON(JSON.parse(json)).resolveAll().lookupType(type);

export const load = (payload, json) => codecOf(reflectedType(payload, json));
