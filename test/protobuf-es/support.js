/** The stand-in on each tier, and its comparison with protobuf-es itself. */
import assert from "node:assert/strict";
import { inspect } from "node:util";
import * as es from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { Codecs, decode } from "@wiretable/protobuf-es/codecs";
import { protocDescriptorSet, withFiles } from "../support/protoc.js";
import { codecOn } from "../support/tiers.js";
import { toHex } from "../support/wire.js";

export const registryFrom = (set) => es.createFileRegistry(es.fromBinary(FileDescriptorSetSchema, set));

/** The descriptors that protobuf-es has for a file of this text, as protoc compiles it. */
export const registryOf = (text) =>
  registryFrom(withFiles({ "m.proto": text }, (includeDir) => protocDescriptorSet({ includeDir, entry: "m.proto" })));

/** `fromBinary` and `toBinary` on one tier. Each call asserts that it is on it, and a cold one has a new codec. */
export function standInOn(tier) {
  function codecsFor(option) {
    const kept = new Codecs(option, tier.options);
    const checked = new WeakSet();
    return (schema, options) => {
      const codec = (tier.name === "cold" ? new Codecs(option) : kept).codecOf(schema, options);
      if (!checked.has(codec)) checked.add(codecOn(tier, codec));
      return codec;
    };
  }
  const [reader, writer] = [codecsFor("readUnknownFields"), codecsFor("writeUnknownFields")];
  return {
    fromBinary: (schema, bytes, options) => decode({ codecOf: reader }, schema, bytes, options),
    toBinary(schema, message, options) {
      const { bytes, start, end } = writer(schema, options).encode(message);
      return new Uint8Array(bytes.subarray(start, end));
    },
  };
}

/** Pairs of prototypes that have been found alike. A large message has the same few many times over. */
const alike = new WeakMap();

/** Where two values differ in anything that a program can see, but for the identity of a prototype. */
function differenceOf(a, b, inOrder) {
  if (Object.is(a, b)) return undefined;
  const differ = () => `: ${inspect(a, { depth: 1 })} is not ${inspect(b, { depth: 1 })}`;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return differ();
  const [first, second] = [a, b].map(Object.getPrototypeOf);
  if (first !== second && alike.get(first) !== second) {
    if ([first, second].includes(Object.prototype) || differenceOf(first, second, true)) return `.__proto__${differ()}`;
    alike.set(first, second);
  }
  if (a instanceof Uint8Array) return Buffer.compare(a, b) ? differ() : undefined;
  const [keys, others] = [a, b].map((it) => (inOrder ? Reflect.ownKeys(it) : Reflect.ownKeys(it).sort()));
  if (keys.length !== others.length || keys.some((key, index) => key !== others[index])) return differ();
  for (const key of keys) {
    const difference = differenceOf(a[key], b[key], inOrder);
    if (difference) return `.${key}${difference}`;
  }
  return undefined;
}

/** With `inOrder`, the order of the properties counts too. */
export function assertSameObject(ours, theirs, { inOrder = true } = {}) {
  assert.equal(differenceOf(ours, theirs, inOrder), undefined);
}

/** Both read the same object from `bytes`, and write the same bytes for it, whichever of them made it. Returns ours. */
export function assertAgrees(standIn, schema, bytes, { options, inOrder } = {}) {
  const [ours, theirs] = [standIn, es].map(({ fromBinary }) => fromBinary(schema, bytes, options));
  assertSameObject(ours, theirs, { inOrder });
  const written = toHex(es.toBinary(schema, theirs, options));
  assert.equal(toHex(es.toBinary(schema, ours, options)), written);
  for (const message of [ours, theirs]) assert.equal(toHex(standIn.toBinary(schema, message, options)), written);
  return ours;
}
