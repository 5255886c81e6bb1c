/** The code of a compiled module: for each message, the `Code` that the runtime's compiled-code.ts reads. */

import type { MessageNode } from "@wiretable/runtime/descriptor/nodes";
import type { Part } from "@wiretable/runtime/engine/wasm/specialize/run";
import { factorySource, WRITERS } from "@wiretable/runtime/engine/wasm/specialize/source";
import type { Settings } from "@wiretable/runtime/message/options";
import { tableOf } from "@wiretable/runtime/table/lower";

/**
 * Returns an expression, in which `nameOf` names the code of other messages. Types with equal source do not share it,
 * since they would then share its inline caches.
 */
export function codeSource(message: MessageNode, settings: Settings, nameOf: (child: MessageNode) => string): string {
  const table = tableOf(message, settings);
  const factories = (Object.keys(WRITERS) as Part[]).flatMap((part) => {
    const body = factorySource(table, part);
    return body ? `${part}(table,helpers){\n${body}\n}` : [];
  });
  const children = table.fields.flatMap(({ field }, index) =>
    field.message ? `${index}:${nameOf(field.message as MessageNode)}` : [],
  );
  return `()=>[{${factories}},{${children}}]`;
}
