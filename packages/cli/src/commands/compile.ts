import { moduleDeclarations, moduleSource } from "@wiretable/codegen";
import { defineCommand } from "../command";
import { UsageError } from "../errors";
import { writeOutputs } from "../output";
import { loadCommented, SCHEMA_FLAGS } from "../schema-flags";
import { SHAPE_FLAGS, shapeOptions } from "../shape-flags";

export const compile = defineCommand({
  name: "compile",
  summary: "Write a module of message types that needs no parser and no eval",
  usage: ["--proto FILE --out FILE.js [FLAGS]", "--out FILE.js [FLAGS] PROTO..."],
  notes: "The declarations go beside the module. Compile it again after upgrading wiretable, to keep its full speed.",
  flags: {
    ...SCHEMA_FLAGS,
    ...SHAPE_FLAGS,
    bytes: { takes: ["copy", "view"], help: "Whether decoded bytes are copied or alias the input (default: copy)" },
    strings: { takes: ["shared", "copy"], help: "Whether decoded strings may share memory (default: shared)" },
    "unknown-fields": { takes: ["keep", "drop"], help: "What decoding does with unknown fields (default: keep)" },
    out: { takes: "FILE", short: "o", required: true, help: "An ES module (.js or .mjs), or CommonJS (.cjs)" },
  },
  operands: "proto",
  async run(values) {
    const { out, bytes, strings, "unknown-fields": unknownFields } = values;
    const [, stem, letter] = /^(.*)\.([mc]?)js$/s.exec(out) ?? [];
    if (stem === undefined) throw new UsageError(`--out must end in .js, .mjs or .cjs, got "${out}"`);
    const { schema, comments } = loadCommented(values);
    const shape = shapeOptions(values);
    await writeOutputs({
      [out]: moduleSource(schema, { ...shape, bytes, strings, unknownFields }, letter === "c" ? "commonjs" : "esm"),
      [`${stem}.d.${letter}ts`]: moduleDeclarations(schema, shape, comments),
    });
  },
});
