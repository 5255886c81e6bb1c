/** The statements that every module is made of. Each is a constant that a bundler can drop. */

import { fromDescriptorSet, type Schema, settle } from "@wiretable/runtime";
import {
  type EnumNode,
  type FileNode,
  findBuiltIn,
  type MessageNode,
  type Node,
  type ServiceNode,
  WellKnown,
  wellKnownOf,
} from "@wiretable/runtime/descriptor";
import { GENERATION } from "@wiretable/runtime/generated";
import type { Settings } from "@wiretable/runtime/message";
import { isMessage, isService, type Named } from "../declarations/names";
import type { Bindings } from "./bindings";
import { enumConstants } from "./enums";
import { kitChooser, settingsName } from "./kit";
import { messageConstant } from "./messages";
import type { ModuleSettings } from "./options";
import { fileConstant } from "./schema";
import { serviceConstant } from "./services";
import { PURE } from "./text";

/** Code is written for the schema as its descriptor set has it, whatever it was loaded from. */
export function asAtRunTime(loaded: Schema): Schema {
  return fromDescriptorSet(loaded.toDescriptorSet(), { lenient: true });
}

/** The files whose types JSON and text find in any `Any`, by a type of each. The rest describe schemas and APIs. */
const ALWAYS_FOUND = ["Duration", "Empty", "FieldMask", "Struct", "Timestamp", "BoolValue"];

const typesOf = ({ nodes }: FileNode): (MessageNode | EnumNode)[] =>
  nodes.filter((node) => node.role === "Message" || node.role === "Enum");

/** With copies of the well-known files that the module lacks, if it declares `Any`. */
function withContents(files: readonly FileNode[]): readonly FileNode[] {
  const messages = files.flatMap((file) => file.messages);
  if (!messages.some((message) => wellKnownOf(message) === WellKnown.Any)) return files;
  const lacking = ALWAYS_FOUND.map((name) => findBuiltIn(`google.protobuf.${name}`) as MessageNode).filter(
    ({ fullName }) => !messages.some((message) => message.fullName === fullName),
  );
  return [...files, ...lacking.map(({ file }) => file)];
}

/** Also gives the kits that they name. There is at least one, since its settings check the module on import. */
function outlineConstants(
  files: readonly FileNode[],
  settings: Settings,
  bindings: Bindings,
): { kits: Set<string>; outlines: string[] } {
  const types = withContents(files).flatMap(typesOf);
  const messages = types.filter((type) => type.role === "Message");
  const contents = messages.filter((type) => !type.mapEntry);
  const kitOf = kitChooser(messages, settings);
  const outlines = types.map((type) =>
    type.role === "Enum"
      ? enumConstants(type, settings, bindings)
      : messageConstant(
          type,
          settings,
          kitOf(type),
          bindings,
          wellKnownOf(type) === WellKnown.Any ? contents : undefined,
        ),
  );
  return { kits: new Set(messages.length ? messages.map(kitOf) : [kitOf()]), outlines };
}

function valueConstant(item: Named, { lean, settings }: ModuleSettings, bindings: Bindings): string[] {
  if (isService(item)) return [serviceConstant(item as ServiceNode, bindings)];
  if (!isMessage(item)) return [];
  const state = `${PURE}$.${settings.engine === "wasm" ? "onKernel" : "onCompactCode"}(${bindings.own("outline", item as Node)})`;
  return [`const ${bindings.own("value", item as Node)}=${PURE}$.${lean ? "lean" : "whole"}Type(${state});`];
}

/** Declares `$options`, `$schema`, and the constants of `bindings` for `files` and for `exported`. */
export function bodySource(
  files: readonly FileNode[],
  exported: Iterable<Named>,
  module: ModuleSettings,
  bindings: Bindings,
): string[] {
  const { settings } = module;
  const { kits, outlines } = outlineConstants(files, settings, bindings);
  const constants = [...outlines, ...[...exported].flatMap((item) => valueConstant(item, module, bindings))];
  // Only the modules whose code this one calls must have its options. The bytes of a file are the same under any.
  const others = [...bindings.imports.values()].map((namespace) => `${namespace}.$options`);
  const defaults = settle();
  const changed = Object.entries(settings).filter(([name, value]) => value !== defaults[name as keyof Settings]);
  return [
    `function $options(){return ${JSON.stringify(Object.fromEntries(changed))}}`,
    ...[...kits].map(
      (kit) =>
        `const ${settingsName(kit)}=${PURE}$.moduleSettings(${[GENERATION, `$.${kit}`, "$options", ...others]});`,
    ),
    ...constants,
    ...files.map((file) => fileConstant(file, bindings)),
    `const $schema=${PURE}$.moduleSchema(${files.map((file) => bindings.own("file", file))});`,
  ];
}
