/** Sets one option: follows the parts of its name through the options message, and stores the value at their end. */

import {
  type FieldNode,
  type MessageNode,
  type OptionsProto,
  type Pool,
  standardType,
  suggest,
} from "@wiretable/runtime/descriptor";
import { type Message, put } from "@wiretable/runtime/message";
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

/** As on the wire, the member of a oneof that is set last is the one that stays. */
function clearOtherMembers(message: Message, field: FieldNode): void {
  for (const other of field.oneof?.fields ?? []) if (other !== field) delete message[keyOf(other as FieldNode)];
}

/** The options change only once the whole statement is read, so one whose fault is tolerated leaves no trace. */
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

  const steps: [holder: Message, field: FieldNode, inner: Message][] = [];
  for (const part of path.slice(0, -1)) {
    const field = findField(source, type, part, nameAt, linked);
    if (!field.message || field.repeated) source.fail(`"${field.name}" can be set only as a whole`, nameAt);
    checkUse(use, field);
    const inner = Object.hasOwn(message, keyOf(field)) ? (message[keyOf(field)] as Message) : {};
    steps.push([message, field, inner]);
    message = inner;
    type = field.message;
  }

  const last = findField(source, type, path[path.length - 1], nameAt, linked);
  const key = keyOf(last);
  const isSet = Object.hasOwn(message, key);
  if (isSet && !last.repeated && !(linked && isReadTwice)) {
    source.tolerate(`the option "${last.name}" is set twice`, nameAt);
  }
  // The first pass does not know the extensions. Calling their names reserved makes the text parser skip them.
  const readAs =
    !linked && isReadTwice
      ? { ...last, message: { ...(last.message as MessageNode), reservedNames: extensions } }
      : last;
  source.seek(valueAt);
  const value = readValue(source, readAs);
  checkUse(use, readAs, value);

  for (const [holder, field, inner] of steps) {
    clearOtherMembers(holder, field);
    store(holder, field, inner);
    linked?.opened.push([inner, field.message as MessageNode, nameAt]);
  }
  clearOtherMembers(message, last);
  store(message, last, isSet && isReadTwice ? { ...(message[key] as Message), ...(value as Message) } : value);
}
