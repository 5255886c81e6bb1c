/** From bytes to the objects that proto-loader gives. */

import type { MessageDescriptor } from "@wiretable/runtime/descriptor/model";
import type { Engine } from "@wiretable/runtime/engine/js/engine";
import { auditDecoded, explainDecode } from "@wiretable/runtime/explain";
import type { Message } from "@wiretable/runtime/message/object";
import { audit, type Dialect, memoize, shapeOf } from "@wiretable/runtime/message/shape";
import { engineFor } from "@wiretable/runtime/message-type";
import { tableOf } from "@wiretable/runtime/table/lower";
import { classOf, isBytes } from "@wiretable/runtime/wire/bytes";
import { Fault } from "@wiretable/runtime/wire/reader";
import { typeOfUrl } from "../any";
import { ANY, createDialect, type Tier } from "../dialect";
import type { Style } from "../options";
import { builderHelpers, call, styledBuilderSource, styledTinySource } from "./builder";
import { countDefaults } from "./cost";
import { withForms } from "./form";
import { restyle } from "./restyle";

type Deserialize = (bytes: Uint8Array) => Message;

export function readingDialect(style: Style, tier: Tier): Dialect {
  return createDialect(style, tier, {
    adapt: (shape) => withForms(shape, style),
    writers: { builder: (table) => styledBuilderSource(table, style), tiny: styledTinySource },
    helpers: builderHelpers(style),
  });
}

/** Gives a message as the engine made it, and leaves in `call.isBuilt` whether that is in proto-loader's form. */
function createDecoder(descriptor: MessageDescriptor, dialect: Dialect): Deserialize {
  let engine: Engine | undefined;
  return (bytes) => {
    if (!isBytes(bytes)) throw new TypeError(`deserialize takes a Buffer, got ${classOf(bytes)}`);
    if (!engine) {
      countDefaults(tableOf(descriptor, dialect));
      engine = engineFor(descriptor, dialect);
    }
    call.input = bytes;
    call.isBuilt = false;
    audit.needed = false;
    try {
      const message = engine.decode(bytes);
      if (audit.needed) auditDecoded(shapeOf(descriptor, dialect), message, bytes.length);
      return message;
    } catch (error) {
      throw explainDecode(shapeOf(descriptor, dialect), error);
    } finally {
      call.input = undefined;
    }
  };
}

const decoderOf = memoize(createDecoder);

export function createDeserializer(descriptor: MessageDescriptor, dialect: Dialect): Deserialize {
  const decode = decoderOf(descriptor, dialect);
  return (bytes) => {
    const message = decode(bytes);
    return call.isBuilt ? message : restyle(tableOf(descriptor, dialect), message);
  };
}

/** Whether a message of this type can hold an `Any`, or is one. */
export function reachesAny(root: MessageDescriptor): boolean {
  const types = new Set([root]);
  for (const { fullName, fields, extendedBy } of types) {
    if (fullName === ANY) return true;
    for (const { message } of [...fields, ...extendedBy]) if (message) types.add(message);
  }
  return false;
}

/**
 * For the option `json`: an `Any` whose type is known gives way to its content, with the URL under `"@type"`. The
 * kernel cannot decode that while it builds, so `dialect` must be one that is not specialized.
 */
export function createUnpacker(root: MessageDescriptor, dialect: Dialect): Deserialize {
  function unpack(any: MessageDescriptor, { type_url: url, value }: Message, depth: number): Message | undefined {
    const type = any.fullName === ANY && typeof url === "string" && typeOfUrl(any, url);
    // One object has no room for two URLs, so an `Any` that holds an `Any` stays packed.
    if (!type || type === any) return undefined;
    if (!depth) throw explainDecode(shapeOf(root, dialect), new Fault("max-depth", "Any is nested too deep", 0));
    const content = read(type, (value as Uint8Array | undefined) ?? new Uint8Array(0), depth - 1);
    content["@type"] = (url.slice(0, url.lastIndexOf("/") + 1) || "type.googleapis.com/") + type.fullName;
    return content;
  }

  function read(type: MessageDescriptor, bytes: Uint8Array, depth: number): Message {
    const message = decoderOf(type, dialect)(bytes);
    return (
      unpack(type, message, depth) ??
      restyle(tableOf(type, dialect), message, ({ field }, nested) =>
        unpack(field.message as MessageDescriptor, nested, depth),
      )
    );
  }

  return (bytes) => read(root, bytes, dialect.maxDepth);
}
