/** From the objects that proto-loader takes to a `Buffer`. */

import { Buffer } from "node:buffer";
import type { MessageDescriptor } from "@wiretable/runtime/descriptor/model";
import { encodeInJs, type Output } from "@wiretable/runtime/engine/js/encode";
import type { Engine } from "@wiretable/runtime/engine/js/engine";
import { REFUSED } from "@wiretable/runtime/engine/js/walk";
import { EncodeError } from "@wiretable/runtime/errors";
import { explainEncode } from "@wiretable/runtime/explain";
import type { Message } from "@wiretable/runtime/message/object";
import { type Dialect, memoize, type Shape, shapeOf } from "@wiretable/runtime/message/shape";
import { engineFor } from "@wiretable/runtime/message-type";
import { tableOf } from "@wiretable/runtime/table/lower";
import { copyInto } from "@wiretable/runtime/wire/bytes";
import { typeOfUrl } from "../any";
import { ANY, createDialect, isEntry, type Tier } from "../dialect";
import type { Style } from "../options";
import { lenientCoercer } from "./coerce";
import { readFields } from "./fields";
import { FLATTENER_HELPERS, lenientFlattenerSource } from "./flattener";

/** An object with `"@type"` stands for the `Any` that holds it, if the schema has that type. */
function packAny({ descriptor, settings }: Shape, value: unknown): unknown {
  const given = (value as Message | undefined)?.["@type"];
  const type = typeof given === "string" && typeOfUrl(descriptor, given);
  if (!type) return value;
  const url = given.replace(/^\./, "");
  // An `Any` in an `Any` has the same "@type", which must not be packed a second time.
  const content = type === descriptor ? { ...(value as Message), "@type": undefined } : value;
  return { type_url: url.includes("/") ? url : `/${url}`, value: serializerOf(type, settings)(content) };
}

export function writingDialect(style: Style, tier: Tier): Dialect {
  function adapt(relaxed: Shape): Shape {
    // The key of a map keeps the runtime's check.
    const properties = relaxed.properties.map((property, index) =>
      isEntry(relaxed, style) && !index ? property : { ...property, coerce: lenientCoercer(property.field) },
    );
    const isAny = relaxed.descriptor.fullName === ANY;
    const read = (value: unknown) => readFields(shape, isAny ? packAny(shape, value) : value);
    const shape: Shape = { ...relaxed, properties, keys: Object.assign([...relaxed.keys], { read }) };
    return shape;
  }
  return createDialect(style, tier, {
    adapt,
    writers: { flattener: lenientFlattenerSource },
    helpers: FLATTENER_HELPERS,
  });
}

/** The specialized tier refuses some rare input that is allowed, such as two members of a oneof. */
function writeAgain(shape: Shape, value: unknown, error: unknown): Output {
  try {
    if (error !== REFUSED) throw error;
    return encodeInJs(tableOf(shape.descriptor, shape.settings), value);
  } catch (last) {
    throw explainEncode(shape, value, last);
  }
}

function createSerializer(descriptor: MessageDescriptor, dialect: Dialect): (value: unknown) => Buffer {
  const isEmpty = !descriptor.fields.length && !descriptor.extendedBy.length;
  let engine: Engine | undefined;
  return (value) => {
    if (Array.isArray(value)) {
      throw new EncodeError("invalid-value", descriptor.fullName, "expected a message object, got an Array");
    }
    // Handlers often answer `google.protobuf.Empty` with nothing at all.
    if (isEmpty) return Buffer.alloc(0);
    engine ??= engineFor(descriptor, dialect);
    let output: Output;
    try {
      output = engine.encode(value);
    } catch (error) {
      output = writeAgain(shapeOf(descriptor, dialect), value, error);
    }
    const { bytes, start, end } = output;
    const buffer = Buffer.allocUnsafe(end - start);
    copyInto(buffer, 0, bytes, start, end);
    return buffer;
  };
}

export const serializerOf: typeof createSerializer = memoize(createSerializer);
