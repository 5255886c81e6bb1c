import * as entry from "../../dist/compiled.js";

/** A type of a compiled module. This entry point does not turn on `eval`, so only the module can specialize it. */
export function load(payload, code) {
  const exports = {};
  new Function("require", "exports", code)(() => entry, exports);
  const type = Object.values(exports).find(({ descriptor }) => descriptor?.fullName === payload.type);
  if (!type.engine.specialized) throw new Error(`${payload.type} is not on the specialized tier`);
  const { decode, encode, encodeInto } = type;
  return { decode, encode, encodeInto };
}
