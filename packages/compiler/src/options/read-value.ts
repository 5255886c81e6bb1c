/** Reads the value of an option, once its field is known. */

import { locate } from "@wiretable/formats/source";
import { readTextMessage } from "@wiretable/formats/text/read";
import type { FieldNode, MessageNode } from "@wiretable/runtime/descriptor/nodes";
import { findValue } from "@wiretable/runtime/descriptor/scope";
import { suggest } from "@wiretable/runtime/descriptor/suggest";
import type { Message } from "@wiretable/runtime/message/object";
import { shapeOf } from "@wiretable/runtime/message/shape";
import { Fault } from "@wiretable/runtime/wire/reader";
import { readConstant } from "../syntax/literal";
import type { Source } from "../syntax/source";
import { optionSettings } from "./values";

function readMessage(source: Source, type: MessageNode): Message {
  const { start, explain } = source;
  source.expect("{");
  // Like protoc, report a fault where the value starts, and then say where inside it.
  source.explain = (problem, offset) => explain(`${problem} (line ${locate(source.source, offset).line})`, start);
  try {
    return readTextMessage(source, shapeOf(type, optionSettings()), "}");
  } catch (error) {
    throw error instanceof Fault ? source.explain(`${type.name}${error.path}: ${error.problem}`, error.offset) : error;
  } finally {
    source.explain = explain;
  }
}

export function readValue(source: Source, field: FieldNode): unknown {
  if (field.message) return readMessage(source, field.message);
  if (!field.enum) return readConstant(source, field.kind, field.validatesUtf8);
  const { text } = source;
  const value = findValue(field.enum, text);
  if (value) return value.number;
  const names = field.enum.values.map(({ name }) => name);
  return source.fail(`${text} is no value of ${field.enum.fullName}${suggest(text, names)}`);
}
