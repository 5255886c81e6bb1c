/** Runs the payloads on the host that loads it, and reports what it saw. It judges nothing: payloads.js does. */
import { DecodeError, EncodeError, fromDescriptorSet, parse } from "wiretable";
import { fromJsonString, toJsonString } from "wiretable/json";
import { fromText, toText } from "wiretable/text";
import input from "./input.js";
import { fromHex, fromPortable, sha256, toHex, toPortable } from "./portable.js";

/** A copy of `bytes` that does not start at the start of its buffer. */
function within(buffer, bytes) {
  const view = new Uint8Array(buffer, 3, bytes.length);
  view.set(bytes);
  return view;
}

/** A browser's `TextDecoder` and `encodeInto` refuse some of these. */
const BUFFERS = {
  shared: (size) => new SharedArrayBuffer(size),
  resizable: (size) => new ArrayBuffer(size, { maxByteLength: size * 2 }),
};

const HAS = {
  crypto: !!globalThis.crypto?.subtle,
  shared: !!globalThis.SharedArrayBuffer,
  resizable: "resizable" in ArrayBuffer.prototype,
};

function attempt(action) {
  try {
    return action();
  } catch (error) {
    const isOurs = error instanceof DecodeError || error instanceof EncodeError;
    return isOurs ? `${error.name} ${error.code} at ${error.path}` : `${error}`;
  }
}

function observe(type, typeFromSet, { value, text, bytes }) {
  const decode = (source, as = type) => attempt(() => toPortable(as.decode(source)));
  const encode = (make) => attempt(() => toHex(type.encode(make())));
  const seen = {
    decoded: { plain: decode(bytes), fromDescriptorSet: decode(bytes, typeFromSet) },
    encoded: {
      plain: encode(() => value),
      fromText: encode(() => fromText(type, text)),
      throughText: encode(() => fromText(type, toText(type, type.decode(bytes)))),
      throughJson: encode(() => fromJsonString(type, toJsonString(type, type.decode(bytes)))),
    },
  };
  for (const [name, allocate] of Object.entries(BUFFERS)) {
    if (!HAS[name]) continue;
    seen.decoded[name] = decode(within(allocate(bytes.length + 3), bytes));
    seen.encoded[name] = attempt(() => {
      const target = new Uint8Array(allocate(bytes.length + 3));
      return toHex(target.subarray(3, 3 + type.encodeInto(value, target, 3)));
    });
  }
  return seen;
}

/** Copies of a message's bytes, end to end, are one message with longer lists. */
async function observeGrowth(type, bytes, copies) {
  const joined = new Uint8Array(bytes.length * copies);
  for (let copy = 0; copy < copies; copy++) joined.set(bytes, copy * bytes.length);
  const { parts } = type.decode(joined);
  return { count: parts.length, last: toPortable(parts.at(-1)), sha256: await sha256(type.encode({ parts })) };
}

/** `options` go to every type. `ready` has schemas by name, to use in place of those that are read here. */
export async function probe(options, ready) {
  const { schemas, payloads, growth, damaged } = JSON.parse(input, fromPortable);
  const types = new Set();
  function keep(type) {
    // The first calls of a type may run on another engine than the one that it stays on.
    for (let call = 0; call < 256 && !types.has(type); call++) attempt(() => type.decode(new Uint8Array(0)));
    types.add(type);
    return type;
  }
  const parsed = ready ?? Object.fromEntries(schemas.map(({ name, text }) => [name, parse(text)]));
  const loaded = ready ?? Object.fromEntries(schemas.map(({ name, set }) => [name, fromDescriptorSet(set)]));
  const typeOf = ({ schema, type }, from = parsed) => keep(from[schema].message(type, options));

  // Failures and growth come first, so that the payloads show that both left the engine sound.
  const report = { lacks: Object.keys(HAS).filter((name) => !HAS[name]), errors: [], growth: [], payloads: {} };
  for (const { hex, value, ...source } of damaged) {
    report.errors.push(attempt(() => (hex ? typeOf(source).decode(fromHex(hex)) : typeOf(source).encode(value))));
  }
  for (const copies of HAS.crypto ? growth.copies : [])
    report.growth.push(await observeGrowth(typeOf(growth), growth.bytes, copies));
  for (const payload of payloads) {
    report.payloads[payload.name] = observe(typeOf(payload), typeOf(payload, loaded), payload);
  }
  const engines = new Set([...types].map(({ engine }) => JSON.stringify(engine)));
  return { ...report, engines: [...engines].map((engine) => JSON.parse(engine)) };
}
