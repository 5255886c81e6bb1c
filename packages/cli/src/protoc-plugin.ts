/** `protoc-gen-wiretable`: reads a `CodeGeneratorRequest` from standard input, and answers with a module for each file. */

import { buffer } from "node:stream/consumers";
import { commentsOfDescriptorSet, fileModules, moduleTree, settleModule } from "@wiretable/codegen";
import { parse } from "@wiretable/parser";
import { type AnyMessage, DecodeError, fromDescriptorSet, SchemaError } from "@wiretable/runtime";
import { Edition } from "@wiretable/runtime/descriptor";
import { readArguments } from "./arguments";
import { type Command, defineCommand } from "./command";
import { ExitCode, report, reportWarnings, UsageError } from "./errors";
import { print } from "./output";
import { SCHEMA_FLAGS } from "./schema-flags";
import { MODULE_FLAGS, moduleOptions } from "./shape-flags";
import { moduleKind, TREE_FLAGS } from "./tree-flags";

const PROTOCOL = 'import "google/protobuf/compiler/plugin.proto";';

const FEATURE_PROTO3_OPTIONAL = 1;
const FEATURE_SUPPORTS_EDITIONS = 2;

const SUPPORT = {
  supportedFeatures: FEATURE_PROTO3_OPTIONAL | FEATURE_SUPPORTS_EDITIONS,
  minimumEdition: Edition.Proto2,
  maximumEdition: Edition.Year2026,
};

const NOT_A_COMMAND = "protoc-gen-wiretable is run by protoc --wiretable_out=DIR, or by buf generate";

const PARAMETERS: Command = defineCommand({
  name: "protoc-gen-wiretable",
  summary: "",
  usage: [],
  flags: { ...MODULE_FLAGS, ...TREE_FLAGS, lenient: SCHEMA_FLAGS.lenient },
  operands: "input",
  run() {},
});

/** `int64=string,keep-case` stands for `--int64=string --keep-case`. A switch may also have `=true` or `=false`. */
function flagsOf(parameter: string): string[] {
  return parameter.split(",").flatMap((word) => {
    const [, spelling, value] = /^(?:--)?([^=]*)(.*)/s.exec(word.trim()) as string[];
    if (!spelling && !value) return [];
    const name = spelling.replaceAll("_", "-");
    const isSwitch = Object.hasOwn(PARAMETERS.flags, name) && !PARAMETERS.flags[name].takes;
    if (isSwitch && value === "=false") return [];
    return `--${name}${isSwitch && value === "=true" ? "" : value}`;
  });
}

/** Nobody lists these among the files to generate, so their modules are written wherever they are needed. */
const isWellKnown = (fileName: string): boolean => fileName.startsWith("google/protobuf/");

function generate(set: Uint8Array, { fileToGenerate, parameter = "" }: AnyMessage): AnyMessage {
  try {
    const [values] = readArguments(PARAMETERS, flagsOf(parameter));
    const module = settleModule(moduleOptions(values));
    const schema = fromDescriptorSet(set, { lenient: !!values.lenient });
    reportWarnings(schema);
    const modules = fileModules(schema, module, commentsOfDescriptorSet(set));
    reportWarnings({ warnings: modules.warnings.filter(({ file }) => fileToGenerate.includes(file)) });
    const texts = moduleTree(modules, fileToGenerate, isWellKnown, moduleKind(values));
    return { file: [...texts].map(([name, content]) => ({ name, content })) };
  } catch (error) {
    if (error instanceof UsageError || error instanceof SchemaError) return { error: error.message };
    throw error;
  }
}

/** Returns the exit code. */
export async function protocPlugin(): Promise<number> {
  const protocol = parse(PROTOCOL);
  const type = (name: string) => protocol.message(`google.protobuf.${name}`);
  try {
    if (process.stdin.isTTY || process.argv.length > 2) throw new UsageError(NOT_A_COMMAND);
    const request = type("compiler.CodeGeneratorRequest").decode(await buffer(process.stdin));
    const set = type("FileDescriptorSet").encode({ file: request.protoFile });
    await print([type("compiler.CodeGeneratorResponse").encode({ ...SUPPORT, ...generate(set, request) })]);
    return ExitCode.Success;
  } catch (error) {
    report(error instanceof DecodeError ? `${NOT_A_COMMAND}; ${error.message}` : (error as Error).message);
    return error instanceof UsageError ? ExitCode.Usage : ExitCode.Failure;
  }
}
