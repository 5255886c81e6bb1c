/** Reads the value of an option, once its field is known. */

import { findContent, locate, readTextMessage, Token } from "@wiretable/formats";
import { type FieldNode, findValue, type MessageNode, suggest } from "@wiretable/runtime/descriptor";
import { type Message, shapeOf } from "@wiretable/runtime/message";
import { Fault } from "@wiretable/runtime/wire";
import { readConstant } from "../syntax/literal";
import type { Source } from "../syntax/source";
import { optionSettings } from "./values";

function readMessage(source: Source, type: MessageNode): Message {
  const { start, explain } = source;
  source.expect("{");
  // Like protoc, report a fault where the value starts, and then say where inside it.
  source.explain = (problem, offset) => explain(`${problem} (line ${locate(source.source, offset).line})`, start);
  try {
    return readTextMessage(source, shapeOf(type, optionSettings()), "}", (url) => findContent(type, url));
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
  const isQuoted = source.kind === Token.String;
  const value = findValue(field.enum, isQuoted ? text.slice(1, -1) : text);
  const problem = `${text} is no value of ${field.enum.fullName}`;
  if (value && isQuoted) source.tolerate(`${problem}; remove the quotes`, source.start);
  if (value) return value.number;
  const names = field.enum.values.map(({ name }) => name);
  return source.fail(problem + suggest(text, names));
}
