/** The names by which generated source calls the runtime. The types make each engine supply all of its own. */

const SHARED = [
  "blankOf",
  "lowMask",
  "childOf",
  "put",
  "emptyValue",
  "isZero",
  "unknownFields",
  "readable",
  "reading",
  "checkKeyCount",
  "reject",
  "decline",
] as const;

// biome-ignore format: a list of names reads best in few lines
const FOR_KERNEL = [
  "heap", "templateOf", "build", "builderOf", "cutString", "inputBytes", "readField", "readBare", "addUnknown", "countBits",
  "tape", "flattenerOf", "walkField", "walkUnknown",
] as const;

// biome-ignore format: a list of names reads best in few lines
const FOR_ONE_PASS = [
  "halves", "int64", "uint64", "SMALL_BIGINTS",
  "input", "decoderOf", "readVarint", "readVarint64", "readLength", "countVarints", "readString", "readOwnString", "readKey",
  "readBytes", "skipField", "keepUnknown", "joinUnknown", "putEntry", "newTyped", "toTyped",
  "output", "encoderOf", "overflow", "writeVarint", "writeVarint64", "writeString", "writeLenientString", "writeBytes", "writeUnknown",
  "elementsOf", "entriesOf", "budgetOf", "endDecode", "endEncode",
] as const;

export function helperNames(): string[] {
  return [...SHARED, ...FOR_KERNEL, ...FOR_ONE_PASS];
}

export type KernelHelpers = Record<(typeof SHARED | typeof FOR_KERNEL)[number], unknown>;
export type OnePassHelpers = Record<(typeof SHARED | typeof FOR_ONE_PASS)[number], unknown>;
