/**
 * What is timed. A job takes a rival's codec, its input and the payload from `prepare`, and gives the call to repeat,
 * `run(input)`, or nothing if the codec has no such call.
 */
import { compileBuilder, compileReader } from "./application.js";

function read(codec, bytes, outline) {
  const { decode } = codec;
  const readAll = (codec.compileReader ?? compileReader)(outline, codec);
  return { run: (input) => readAll(decode(input)), input: bytes };
}

function encodeInto({ decode, encode, encodeInto }, bytes) {
  const message = decode(bytes);
  const target = new Uint8Array(encode(message).length);
  return { run: (input) => encodeInto(input, target), input: message };
}

function build(codec, bytes, outline) {
  const { decode, encode, create = (value) => value } = codec;
  const { build, parts } = compileBuilder(outline, codec, decode(bytes));
  return { run: (input) => encode(create(build(input))), input: parts };
}

/** In this order: `build` is last because it shows the encoders a second shape of each message. */
export const JOBS = {
  decode: ({ decode }, bytes) => ({ run: decode, input: bytes }),
  encode: ({ decode, encode }, bytes) => encode && { run: encode, input: decode(bytes) },
  encodeInto: (codec, bytes) => codec.encodeInto && encodeInto(codec, bytes),
  "round-trip": ({ decode, encode }, bytes) => encode && { run: (input) => encode(decode(input)), input: bytes },
  read: (codec, bytes, { outline }) => (codec.encode || codec.compileReader) && read(codec, bytes, outline),
  "read-one": (codec, bytes, { leafOutline }) =>
    leafOutline && (codec.encode || codec.holdsLeaf) && read(codec, bytes, leafOutline),
  build: (codec, bytes, { outline }) => codec.encode && build(codec, bytes, outline),
};
