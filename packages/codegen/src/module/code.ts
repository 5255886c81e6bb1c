/** The code of a compiled module: for each message, the `Code` of each kind that the runtime's compiled/code.ts reads. */

import { type FieldNode, type MessageNode, type Settings, tableOf } from "@wiretable/runtime";
import { signatureOf } from "@wiretable/runtime/compiled";
import { factorySource, type Part } from "@wiretable/runtime/engine/specialize";
import type { Bindings } from "./bindings";
import { PURE } from "./text";

const KINDS = { kernel: ["builder", "flattener"], onePass: ["decoder", "encoder"] } satisfies Record<string, Part[]>;

export const CODE_KINDS = Object.keys(KINDS) as (keyof typeof KINDS)[];

/**
 * The one-pass code is as large as the rest of a bundle's code and data together, and gains most on small messages. So a
 * type that reaches more fields than this goes without it.
 */
const MOST_ONE_PASS_FIELDS = 500;

function hasOnePass(root: MessageNode, { engine }: Settings): boolean {
  if (engine === "js") return true;
  const reached = new Set([root]);
  let count = 0;
  for (const { fields, extendedBy } of reached) {
    count += fields.length + extendedBy.length;
    if (count > MOST_ONE_PASS_FIELDS) return false;
    for (const { message } of [...fields, ...extendedBy]) if (message) reached.add(message);
  }
  return true;
}

/** Types with equal source do not share it, since they would then share its inline caches. */
export function codeSource(
  kind: keyof typeof KINDS,
  message: MessageNode,
  settings: Settings,
  bindings: Bindings,
): string {
  if (kind === "onePass" && !hasOnePass(message, settings)) return "()=>[{},{}]";
  const table = tableOf(message, settings);
  const fields = table.fields.map(({ descriptor }) => descriptor as FieldNode);
  const factories = KINDS[kind].flatMap((part) => {
    const body = factorySource(table, part);
    return body ? `${part}(table,helpers){\n${body}\n}` : [];
  });
  const children = fields.flatMap((field, index) =>
    field.message ? `${index}:${bindings.of(kind, field.message)}` : [],
  );
  const isSigned = kind === "kernel" && fields.some((field) => bindings.isForeign(field.message ?? field.enum));
  return `()=>[{${factories}},{${children}}${isSigned ? `,${signatureOf(table)}` : ""}]`;
}

/** The code that is given to the export of a type. */
export function typeCodeSource(message: MessageNode, settings: Settings, bindings: Bindings): string {
  const [kernel, onePass] = CODE_KINDS.map((kind) => bindings.own(kind, message));
  return PURE + (hasOnePass(message, settings) ? `bothCodes(${kernel},${onePass})` : `kernelCode(${kernel})`);
}
