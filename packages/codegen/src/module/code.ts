/** The code of a compiled module: for each message, the `Code` that the runtime's compiled/code.ts reads. */

import { type MessageNode, type Settings, tableOf } from "@wiretable/runtime";
import { factorySource, PARTS } from "@wiretable/runtime/engine/specialize";

/**
 * Returns an expression, in which `nameOf` names the code of other messages. Types with equal source do not share it,
 * since they would then share its inline caches.
 */
export function codeSource(message: MessageNode, settings: Settings, nameOf: (child: MessageNode) => string): string {
  const table = tableOf(message, settings);
  const factories = PARTS.flatMap((part) => {
    const body = factorySource(table, part);
    return body ? `${part}(table,helpers){\n${body}\n}` : [];
  });
  const children = table.fields.flatMap(({ descriptor: field }, index) =>
    field.message ? `${index}:${nameOf(field.message as MessageNode)}` : [],
  );
  return `()=>[{${factories}},{${children}}]`;
}
