import type { Input, LeanType } from "@wiretable/runtime";
import { contentFinder } from "../any";
import { withDefaults } from "../options";
import { type MessageMapping, mappingOfType } from "./mapping";
import { JSON_DEFAULTS, type JsonOptions, type JsonValue } from "./options";
import { objectOf } from "./quick-values";
import { write } from "./to-json";
import { ValueSink } from "./value-sink";
import { JsonWriter } from "./writer";

/** Undefined if the general writer must do it, or say what is wrong. */
function convertQuickly(mapping: MessageMapping, message: unknown, options: Required<JsonOptions>): unknown {
  if (mapping.wellKnown || options.alwaysEmitImplicit || options.enumAsInteger || options.redact) return undefined;
  const sink = new ValueSink();
  const writer = new JsonWriter(sink, options, contentFinder(mapping.table.shape, options.types));
  const call = { writer, sink, usesProtoNames: options.useProtoFieldName, chosen: undefined };
  try {
    return objectOf(mapping, message, call, mapping.table.settings.maxDepth);
  } catch {
    return undefined;
  }
}

/**
 * Returns a message as ProtoJSON in plain objects and arrays, ready for `JSON.stringify`. It takes any value that
 * `type.encode` takes, and leaves out unknown fields. For text, use `toJsonString`.
 *
 * @throws `EncodeError` if a value is invalid, or has no JSON form, such as an `Any` of an unknown type.
 */
export function toJson<T>(type: LeanType<T>, message: Input<T>, options?: JsonOptions): JsonValue {
  const settings = withDefaults(options, JSON_DEFAULTS);
  const json = convertQuickly(mappingOfType(type), message, settings);
  if (json) return json as JsonValue;
  const sink = new ValueSink();
  write(sink, type, message, settings);
  return sink.pop();
}
