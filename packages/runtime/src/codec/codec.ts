/** The codec of a type that has a descriptor. */

import type { MessageDescriptor } from "../descriptor/model";
import { encodeInJs } from "../engine/js/encode";
import { memoize } from "../message/memoize";
import type { Settings } from "../message/options";
import { type Shape, shapeOf } from "../message/shape";
import { tableOf } from "../table/lower";
import type { Table } from "../table/table";
import { assembleCodec, type Codec } from "./assemble";
import { chooseEngine } from "./choose";
import { ConvertingDecode } from "./converting";

export { type Codec, toBytes } from "./assemble";

function createCodec(descriptor: MessageDescriptor, settings: Settings): Codec {
  let shape: Shape | undefined;
  let table: Table | undefined;
  return assembleCodec({
    settings,
    outermostForm: settings.forms?.outermostFormOf?.(descriptor),
    shape: () => (shape ??= shapeOf(descriptor, settings)),
    table: () => (table ??= tableOf(descriptor, settings)),
    chooseEngine,
    encodeAlways: encodeInJs,
    startReference: (root, input) =>
      new ConvertingDecode(root, input, (type) => [shapeOf(type, settings), tableOf(type, settings)]),
  });
}

export const codecOf: (descriptor: MessageDescriptor, settings: Settings) => Codec =
  /* @__PURE__ */ memoize(createCodec);
