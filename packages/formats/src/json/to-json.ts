import { EncodeError, type Input, type LeanType } from "@wiretable/runtime";
import { explainEncode } from "@wiretable/runtime/codec";
import { Fault } from "@wiretable/runtime/wire";
import { contentFinder } from "../any";
import { TOO_MUCH_TEXT, tooMuchText } from "../longest-text";
import { withDefaults } from "../options";
import { IndentedSink } from "./indent";
import { mappingOfType } from "./mapping";
import { JSON_DEFAULTS, type JsonOptions } from "./options";
import type { JsonSink } from "./sink";
import { TextSink } from "./text-sink";
import { JsonWriter } from "./writer";

/** A larger buffer is not kept for the next call. */
const KEPT_BYTES = 2 ** 20;

/** Each is taken for the length of a call, so that a getter that writes JSON gets another. */
let spare: TextSink | undefined;
let spareIndented: IndentedSink | undefined;

function takeSink(indent: number): TextSink {
  if (!indent) {
    const sink = spare ?? new TextSink();
    spare = undefined;
    return sink;
  }
  const sink = spareIndented ?? new IndentedSink();
  spareIndented = undefined;
  sink.width = indent;
  return sink;
}

export function write<T>(sink: JsonSink, type: LeanType<T>, message: Input<T>, options: Required<JsonOptions>): void {
  const mapping = mappingOfType(type);
  try {
    const writer = new JsonWriter(sink, options, contentFinder(mapping.table.shape, options.types));
    writer.message(mapping, message, mapping.table.settings.maxDepth);
    sink.checkLength();
  } catch (error) {
    if (error === TOO_MUCH_TEXT) throw tooMuchText(mapping.descriptor.fullName);
    if (!(error instanceof Fault)) throw explainEncode(mapping.table.shape, message, error);
    const code = error.code === "max-depth" ? error.code : "invalid-value";
    throw new EncodeError(code, mapping.descriptor.fullName + error.path, error.problem);
  }
}

/**
 * Returns a message as ProtoJSON text. It takes any value that `type.encode` takes, and leaves out unknown fields.
 *
 * An enum value with `(pb.enumvalue.json).string` is written under that name, and two proto2 fields with one JSON name
 * under their own names. ProtoJSON cannot hold a `Timestamp` or `Duration` out of range, a `Value` that is empty or not
 * finite, or a `FieldMask` path that has no lowerCamelCase form.
 *
 * @throws `EncodeError` if a value is invalid, or has no JSON form, such as an `Any` of an unknown type, or if the
 * text would be too long for a string.
 */
export function toJsonString<T>(type: LeanType<T>, message: Input<T>, options?: JsonOptions): string {
  const settings = withDefaults(options, JSON_DEFAULTS);
  const sink = takeSink(settings.indent);
  write(sink, type, message, settings);
  const json = sink.take();
  if (sink.capacity > KEPT_BYTES) return json;
  if (sink instanceof IndentedSink) spareIndented = sink;
  else spare = sink;
  return json;
}
