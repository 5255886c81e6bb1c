import { declareTypes } from "@wiretable/codegen";
import { defineCommand } from "../command";
import { UsageError } from "../errors";
import { isStandardOutput, writeOutputs } from "../output";
import { loadCommented, SCHEMA_FLAGS } from "../schema-flags";
import { moduleOptions, TYPE_FLAGS } from "../shape-flags";

export const types = defineCommand({
  name: "types",
  summary: "Write TypeScript types for a schema that is loaded at run time",
  usage: ["--proto FILE --out FILE.ts [FLAGS]", "--out FILE.ts [FLAGS] PROTO..."],
  notes: "Give schema.message() the same options as the flags say here.",
  flags: {
    ...SCHEMA_FLAGS,
    ...TYPE_FLAGS,
    out: { takes: "FILE", short: "o", required: true, help: "A .ts or .d.ts file, or - for standard output" },
  },
  operands: "proto",
  async run(values) {
    const { out } = values;
    if (!/\.[mc]?ts$/.test(out) && !isStandardOutput(out)) {
      throw new UsageError(`--out must end in .ts, .mts or .cts, or be "-", got "${out}"`);
    }
    const { schema, files, comments } = loadCommented(values);
    await writeOutputs({ [out]: declareTypes(schema, moduleOptions(values), comments) }, { schema: files });
  },
});
