import { type MessageType, STATE, stateOf } from "./message-type";

/** Stands for the type that `make` returns, and calls `make` only when it is first used. */
export function deferredType(typeName: string, make: () => MessageType): MessageType {
  let made: MessageType | undefined;
  const type = (): MessageType => (made ??= make());
  // All deferred types share these closures' inline caches, so the busiest methods are looked up only once.
  let decode: MessageType["decode"] | undefined;
  let encode: MessageType["encode"] | undefined;
  let encodeInto: MessageType["encodeInto"] | undefined;
  const deferred: MessageType = {
    typeName,
    get descriptor() {
      return type().descriptor;
    },
    get engine() {
      return type().engine;
    },
    decode(bytes) {
      decode ??= adopt("decode");
      return decode(bytes);
    },
    encode(value) {
      encode ??= adopt("encode");
      return encode(value);
    },
    encodeInto(value, target, offset) {
      encodeInto ??= adopt("encodeInto");
      return encodeInto(value, target, offset);
    },
    byteLength: (value) => type().byteLength(value),
    create: (partial) => type().create(partial),
    verify: (value) => type().verify(value),
  };
  const forwarders = { decode: deferred.decode, encode: deferred.encode, encodeInto: deferred.encodeInto };

  /** Forwarding slows a tiny decode, so the real method takes over, unless a spy is there or the type is frozen. */
  function adopt<Name extends keyof typeof forwarders>(name: Name): MessageType[Name] {
    const method = type()[name];
    if (deferred[name] === forwarders[name]) Reflect.set(deferred, name, method);
    return method;
  }

  return Object.defineProperty(deferred, STATE, { get: () => stateOf(type()) });
}
