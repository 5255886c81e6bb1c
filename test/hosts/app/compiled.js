/** Stands in for the probe's schemas with the modules that `withCompiled` writes. */
import * as edition2023 from "./edition 2023.js";
import * as proto2 from "./proto2.js";
import * as proto3 from "./proto3.js";
import * as words from "./words.js";

const schemaOf = (exports) => ({ message: (fullName) => exports[fullName.split(".").pop()] });

export const compiled = {
  "edition 2023": schemaOf(edition2023),
  proto2: schemaOf(proto2),
  proto3: schemaOf(proto3),
  words: schemaOf(words),
};
