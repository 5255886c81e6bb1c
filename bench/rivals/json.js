/** The host's fastest way between text and UTF-8: `Buffer` on Node, and the Encoding API in a browser. */
function utf8() {
  if (globalThis.Buffer) return { toText: (bytes) => bytes.toString(), toBytes: (text) => Buffer.from(text) };
  const [decoder, encoder] = [new TextDecoder(), new TextEncoder()];
  return { toText: (bytes) => decoder.decode(bytes), toBytes: (text) => encoder.encode(text) };
}

/** `JSON.parse` and `JSON.stringify`, from and to UTF-8. */
export function load(_payload, text) {
  const { toText, toBytes } = utf8();
  return {
    decode: (bytes) => JSON.parse(toText(bytes)),
    encode: (value) => toBytes(JSON.stringify(value)),
    data: JSON.parse(text),
    input: toBytes(text),
  };
}
