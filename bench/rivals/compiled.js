/** On Node a type moves to the kernel within this many calls, or this many bytes. */
const WARMING_CALLS = 300;
const WARMING_BYTES = 1 << 22;

/** A type of a compiled module, from modules.js. Throws if it is not on the engine that it should be timed on. */
export async function load({ bytes }, { url, name, engine }) {
  const type = (await import(url))[name];
  const { decode, encode, encodeInto } = type;
  for (let calls = 0; calls < WARMING_CALLS && calls * bytes.length < WARMING_BYTES; calls++) decode(bytes);
  if (type.engine.name !== engine || !type.engine.specialized) {
    throw new Error(`${type.typeName} is on ${JSON.stringify(type.engine)}, not on specialized ${engine}`);
  }
  return { decode, encode, encodeInto };
}
