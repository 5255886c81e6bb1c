/** The two sides of the comparison. Each runs in a process of its own, since V8 lays objects out by what it has seen. */
import { parse } from "../../dist/index.js";
import { growthOver } from "../memory-probes.js";
import { SHAPES } from "./shapes.js";

function prepare(name) {
  const { fields, row, rows = 20000, options } = SHAPES[name];
  const schema = parse(`syntax = "proto3";
    import "google/protobuf/struct.proto"; import "google/protobuf/timestamp.proto";
    message Row { ${fields} } message Rows { repeated Row rows = 1; }`);
  const typeWith = (more) => schema.message("Rows", { ...options, ...more });
  const value = { rows: Array.from({ length: rows }, (_, index) => row(index)) };
  return { typeWith, bytes: typeWith({ engine: "js", specialize: false }).encode(value) };
}

/** The least limit under which the shape decodes, to a hundredth. */
export function estimateOf(name) {
  const { typeWith, bytes } = prepare(name);
  let [refused, accepted] = [1, 2 ** 30];
  while (accepted > refused * 1.01) {
    const limit = Math.round(Math.sqrt(refused * accepted));
    try {
      typeWith({ maxDecodedBytes: limit }).decode(bytes);
      accepted = limit;
    } catch (error) {
      if (error.code !== "max-decoded-bytes") throw error;
      refused = limit;
    }
  }
  return accepted;
}

export async function heapOf(name, tierOptions) {
  const { typeWith, bytes } = prepare(name);
  const { decode } = typeWith(tierOptions);
  // The first calls make the type's code and grow the buffers, which are no part of a message.
  decode(bytes);
  decode(bytes);
  return growthOver(() => decode(bytes));
}
