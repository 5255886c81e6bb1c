import { join } from "node:path";
import { traceLoad } from "@wiretable/adaptors";
import {
  type Comments,
  fileModules,
  moduleDeclarations,
  moduleSource,
  moduleTree,
  settleModule,
} from "@wiretable/codegen";
import type { Schema } from "@wiretable/runtime";
import { isBuiltIn } from "@wiretable/runtime/descriptor";
import { defineCommand, type Flags, type Values } from "../command";
import { reportWarnings, UsageError } from "../errors";
import { writeOutputs } from "../output";
import { loadCommented, SCHEMA_FLAGS } from "../schema-flags";
import { MODULE_FLAGS, moduleOptions } from "../shape-flags";
import { moduleKind, TREE_FLAGS } from "../tree-flags";
import { watch } from "../watch";

const FLAGS = {
  ...SCHEMA_FLAGS,
  ...MODULE_FLAGS,
  out: { takes: "FILE", short: "o", help: "One ES module (.js or .mjs), or CommonJS (.cjs)" },
  "out-dir": { takes: "DIR", help: "Instead of --out: a module for each file, as shop/order_pb.js" },
  ...TREE_FLAGS,
  watch: { help: "Compile again whenever the schema changes" },
} as const satisfies Flags;

type Given = Values<typeof FLAGS>;

/** Returns texts by path. */
type Generate = (schema: Schema, comments: Comments) => Record<string, string>;

function oneModule(out: string, values: Given): Generate {
  const [, stem, letter] = /^(.*)\.([mc]?)js$/s.exec(out) ?? [];
  if (stem === undefined) throw new UsageError(`--out must end in .js, .mjs or .cjs, got "${out}"`);
  const options = moduleOptions(values);
  return (schema, comments) => ({
    [out]: moduleSource(schema, options, letter === "c" ? "commonjs" : "esm"),
    [`${stem}.d.${letter}ts`]: moduleDeclarations(schema, options, comments),
  });
}

function moduleForEachFile(directory: string, values: Given): Generate {
  const module = settleModule(moduleOptions(values));
  return (schema, comments) => {
    const modules = fileModules(schema, module, comments);
    reportWarnings(modules);
    const names = schema.files.map(({ name }) => name);
    // A built-in file gets a module if another needs it, or if it is asked for.
    const wanted = names.filter((name) => !isBuiltIn(name) || values.proto.some((path) => path.endsWith(name)));
    const texts = moduleTree(modules, wanted.length ? wanted : names, () => true, moduleKind(values));
    return Object.fromEntries([...texts].map(([path, text]) => [join(directory, path), text]));
  };
}

/** Every path at which a change may change the schema. */
function pathsToWatch(values: Given): string[] {
  const { proto, include: includeDirs, "descriptor-set": set } = values;
  if (set) return [set];
  const paths: string[] = [];
  try {
    traceLoad(proto, { ...values, includeDirs }, (path) => paths.push(path));
  } catch {
    // Compiling reports it. The fault is in one of the paths so far.
  }
  return paths;
}

export const compile = defineCommand({
  name: "compile",
  summary: "Write modules of message types that need no parser and no eval",
  usage: ["--proto FILE --out FILE.js [FLAGS]", "--out FILE.js [FLAGS] PROTO...", "--out-dir DIR [FLAGS] PROTO..."],
  notes: "The declarations go beside each module.",
  flags: FLAGS,
  operands: "proto",
  async run(values) {
    const { out, "out-dir": directory, proto, "descriptor-set": set } = values;
    if (out && directory) throw new UsageError("--out cannot go with --out-dir");
    if (!out && !directory) throw new UsageError("--out is required, or --out-dir");
    if (out && values.module) throw new UsageError("--module goes with --out-dir; for CommonJS, end --out in .cjs");
    const generate = out ? oneModule(out, values) : moduleForEachFile(directory as string, values);
    // Each file that is being written listens for signals.
    process.setMaxListeners(0);
    async function write(): Promise<void> {
      const { schema, files, comments } = loadCommented(values);
      await writeOutputs(generate(schema, comments), { schema: files });
    }
    if (!values.watch) return write();
    const hasFiles = set ? set !== "-" && !proto.length : proto.length > 0;
    if (!hasFiles) throw new UsageError("--watch needs --proto files, or a --descriptor-set file");
    await watch(() => pathsToWatch(values), write);
  },
});
