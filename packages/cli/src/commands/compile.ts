import { moduleDeclarations, moduleSource } from "@wiretable/codegen";
import { defineCommand } from "../command";
import { UsageError } from "../errors";
import { writeOutputs } from "../output";
import { loadCommented, SCHEMA_FLAGS } from "../schema-flags";
import { CODE_FLAGS, messageOptions } from "../shape-flags";

export const compile = defineCommand({
  name: "compile",
  summary: "Write a module of message types that needs no parser and no eval",
  usage: ["--proto FILE --out FILE.js [FLAGS]", "--out FILE.js [FLAGS] PROTO..."],
  notes: "The declarations go beside the module. Compile it again after upgrading wiretable, to keep its full speed.",
  flags: {
    ...SCHEMA_FLAGS,
    ...CODE_FLAGS,
    out: { takes: "FILE", short: "o", required: true, help: "An ES module (.js or .mjs), or CommonJS (.cjs)" },
  },
  operands: "proto",
  async run(values) {
    const { out } = values;
    const [, stem, letter] = /^(.*)\.([mc]?)js$/s.exec(out) ?? [];
    if (stem === undefined) throw new UsageError(`--out must end in .js, .mjs or .cjs, got "${out}"`);
    const { schema, comments } = loadCommented(values);
    const options = messageOptions(values);
    await writeOutputs({
      [out]: moduleSource(schema, options, letter === "c" ? "commonjs" : "esm"),
      [`${stem}.d.${letter}ts`]: moduleDeclarations(schema, options, comments),
    });
  },
});
