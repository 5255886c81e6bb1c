import { EncodeError, explainEncode, Fault, type Input, type MessageType, shapeOfType } from "@wiretable/runtime";
import { withDefaults } from "../options";
import { indentJson } from "./indent";
import { JSON_DEFAULTS, type JsonOptions, type JsonValue } from "./options";
import { planOfType } from "./plan";
import type { Sink } from "./sink";
import { TextSink } from "./text-sink";
import { ValueSink } from "./value-sink";
import { JsonWriter } from "./writer";

/** A larger buffer is not kept for the next call. */
const KEPT_BYTES = 2 ** 20;

/** Taken for the length of a call, so that a getter that writes JSON gets another. */
let spare: TextSink | undefined;

function write<T>(sink: Sink, type: MessageType<T>, message: Input<T>, options: Required<JsonOptions>): void {
  const plan = planOfType(type);
  try {
    new JsonWriter(sink, options).message(plan, message, plan.table.settings.maxDepth);
  } catch (error) {
    if (!(error instanceof Fault)) throw explainEncode(shapeOfType(type), message, error);
    const code = error.code === "max-depth" ? error.code : "invalid-value";
    throw new EncodeError(code, plan.descriptor.fullName + error.path, error.problem);
  }
}

/** Writes a message as ProtoJSON text. */
export function toJsonString<T>(type: MessageType<T>, message: Input<T>, options?: JsonOptions): string {
  const settings = withDefaults(options, JSON_DEFAULTS);
  const sink = spare ?? new TextSink();
  spare = undefined;
  write(sink, type, message, settings);
  const json = sink.take();
  if (sink.capacity <= KEPT_BYTES) spare = sink;
  return settings.indent ? indentJson(json, settings.indent) : json;
}

/** Gives a message as ProtoJSON in plain objects and arrays. */
export function toJson<T>(type: MessageType<T>, message: Input<T>, options?: JsonOptions): JsonValue {
  const sink = new ValueSink();
  write(sink, type, message, withDefaults(options, JSON_DEFAULTS));
  return sink.take();
}
