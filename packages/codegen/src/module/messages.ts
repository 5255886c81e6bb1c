/** The constant of a message: its outline and its code, for the runtime's `ModuleMessage`. */

import { placeOf } from "@wiretable/formats/confluent";
import type { MessageNode, Node } from "@wiretable/runtime/descriptor";
import {
  compactDecoderSource,
  compactEncoderSource,
  factorySource,
  type Spelling,
} from "@wiretable/runtime/engine/generator";
import type { Settings } from "@wiretable/runtime/message";
import { Cost, type Table, tableOf } from "@wiretable/runtime/table";
import type { Bindings } from "./bindings";
import { settingsName } from "./kit";
import { rowsSource } from "./rows";
import { keySource, memberSource, objectSource, PURE, quote, scalarSource } from "./text";

/** Compact code charges a message as it starts, and cannot tell whether a field will convert it. */
function costOf({ cost, shape }: Table): number {
  return cost + (shape.forms.heldFormOf(shape.descriptor) ? Cost.Converted : 0);
}

/** `contents` are the types that an `Any` may hold. Types with equal code do not share it, nor so its inline caches. */
export function messageConstant(
  message: MessageNode,
  settings: Settings,
  kit: string,
  bindings: Bindings,
  contents?: MessageNode[],
): string {
  const table = tableOf(message, settings);
  const self = bindings.own("outline", message);
  const spelling: Spelling = {
    self,
    typeOf: ({ descriptor }) => bindings.of("outline", (descriptor.message ?? descriptor.enum) as Node),
    literal: scalarSource,
    key: keySource,
    member: memberSource,
  };
  const usesKernel = settings.engine === "wasm";
  const factory = (part: "builder" | "flattener"): string | false =>
    usesKernel && `(table,helpers)=>{\n${factorySource(table, part)}\n}`;
  const { fullName, mapEntry, messageSet, reservedNames, wellKnown } = message;
  const parts = [
    settingsName(kit),
    quote(fullName),
    mapEntry ? undefined : JSON.stringify(placeOf(message)),
    rowsSource(message, settings.keepCase, bindings),
    costOf(table),
    usesKernel ? undefined : compactDecoderSource(table, spelling),
    usesKernel ? undefined : compactEncoderSource(table, spelling),
  ];
  const rare = objectSource({
    reservedNames: reservedNames.length > 0 && `[${reservedNames.map(quote)}]`,
    messageSet,
    wellKnown: !!wellKnown && `${wellKnown}`,
    contents: contents && `()=>[${contents.map((type) => bindings.of("outline", type))}]`,
    builder: factory("builder"),
    flattener: factory("flattener"),
  });
  return `const ${self}=${PURE}new $.ModuleMessage(${[...parts.map(String), rare ?? []].flat()});`;
}
