/** Sets one option: follows the parts of its name through the options message, and stores the value at their end. */

import {
  type FieldNode,
  type Message,
  type MessageNode,
  type OptionsProto,
  type Pool,
  put,
  standardType,
  suggest,
} from "@wiretable/runtime";
import type { HasOptions, Located, OptionStatement, Source, Target } from "../syntax/source";
import { readValue } from "./read-value";
import { checkUse, type Use } from "./usage";
import { keyOf, optionSettings } from "./values";

/** What the second pass knows. */
export interface Linked {
  pool: Pool;
  findExtension(name: string, nameAt: number): FieldNode;
  /** Messages that are filled a field at a time, and so can be judged only when all statements are read. */
  opened: [Message, MessageNode, nameAt: number][];
}

/** The extensions that `features = { … }` names. Such a statement is read in both passes. */
export function extensionsIn({ source }: Source, { path, valueAt, valueEnd }: OptionStatement): string[] {
  if (path.length > 1 || path[0] !== "features") return [];
  const value = source.slice(valueAt, valueEnd).replace(/\s/g, "");
  return value.match(/\[[\w.]+\]/g) ?? [];
}

function findField(source: Source, type: MessageNode, part: string, nameAt: number, linked?: Linked): FieldNode {
  if (linked && part[0] === "(") {
    const field = linked.findExtension(part.slice(1), nameAt);
    if (type.name === "FeatureSet" && field.file.proto === source.proto) {
      source.fail("a feature cannot be used in the file that defines it", nameAt);
    }
    const owner = field.extendee ?? field.parent;
    if (owner.fullName !== type.fullName) {
      source.fail(`${part}) belongs to ${owner.fullName}, not ${type.name}`, nameAt);
    }
    return field;
  }
  const field = part === "uninterpreted_option" ? undefined : type.fields.find(({ name }) => name === part);
  if (field) return field;
  const names = type.fields.map(({ name }) => name);
  return source.fail(`${type.name} has no option "${part}"${suggest(part, names)}`, nameAt);
}

function store(message: Message, field: FieldNode, value: unknown): void {
  const key = keyOf(field);
  if (!field.repeated) put(message, key, value);
  else {
    if (!Object.hasOwn(message, key)) put(message, key, field.map ? {} : []);
    if (field.map) put(message[key] as Message, `${(value as Message).key}`, (value as Message).value ?? {});
    else (message[key] as unknown[]).push(value);
  }
}

export function apply(
  source: Source,
  proto: HasOptions,
  target: Target,
  statement: OptionStatement,
  linked?: Linked,
): void {
  const { path, nameAt, valueAt } = statement;
  const ownerAt = (proto as Located<HasOptions>).nameAt ?? nameAt;
  const use: Use = { source, target, ownerAt, nameAt, pool: linked?.pool };
  const extensions = extensionsIn(source, statement);
  const isReadTwice = extensions.length > 0;
  let type = linked?.pool.findMessage(`google.protobuf.${target}Options`) ?? standardType(`${target}Options`);
  let message: Message = proto.options as OptionsProto;
  if (path.length > optionSettings().maxDepth) source.fail("the name of the option has too many parts", nameAt);
  for (const [index, part] of path.entries()) {
    let field = findField(source, type, part, nameAt, linked);
    const key = keyOf(field);
    const isSet = Object.hasOwn(message, key);
    // As on the wire, the member of a oneof that is set last is the one that stays.
    for (const other of field.oneof?.fields ?? []) if (other !== field) delete message[keyOf(other as FieldNode)];
    if (index < path.length - 1) {
      if (!field.message || field.repeated) source.fail(`"${field.name}" can be set only as a whole`, nameAt);
      checkUse(use, field);
      if (!isSet) put(message, key, {});
      message = message[key] as Message;
      type = field.message;
      linked?.opened.push([message, type, nameAt]);
      continue;
    }
    if (isSet && !field.repeated && !(linked && isReadTwice)) {
      source.tolerate(`the option "${field.name}" is set twice`, nameAt);
    }
    // The first pass does not know the extensions. Calling their names reserved makes the text parser skip them.
    if (!linked && isReadTwice) {
      field = { ...field, message: { ...(field.message as MessageNode), reservedNames: extensions } };
    }
    source.seek(valueAt);
    const value = readValue(source, field);
    checkUse(use, field, value);
    store(message, field, isSet && isReadTwice ? { ...(message[key] as Message), ...(value as Message) } : value);
  }
}
