/** Confluent names a message by its place: its index in its file, and then in each message that it is nested in. */

import {
  type AnyMessage,
  type MessageDescriptor,
  type MessageNode,
  type MessageOptions,
  type MessageType,
  type Schema,
  SchemaError,
  suggest,
} from "@wiretable/runtime";

/** The entries of maps have no index, as in Confluent's client for JavaScript. */
function messagesIn({ messages }: { messages: readonly MessageDescriptor[] }): MessageDescriptor[] {
  return messages.filter(({ mapEntry }) => !mapEntry);
}

export function indexesOf(type: MessageDescriptor): number[] {
  const { parent, file, proto, mapEntry } = type as MessageNode;
  if (mapEntry) throw new SchemaError(`"${type.fullName}" is the entry of a map, and has no index`);
  if (parent.role === "Message") return [...indexesOf(parent), messagesIn(parent).indexOf(type)];
  return [proto.indexInFile ?? messagesIn(file).indexOf(type)];
}

/**
 * Returns the message type that the `indexes` from `readConfluent` name. `fileName` is the import path, in `schema`, of
 * the file that is registered under the record's schema id. `options` are those of `schema.message`.
 *
 * @throws `SchemaError` if the schema has no such file, or the indexes name no message in it.
 */
export function confluentType<T = AnyMessage>(
  schema: Schema,
  fileName: string,
  indexes: readonly number[],
  options?: MessageOptions,
): MessageType<T> {
  if (!Array.isArray(indexes) || !indexes.every(Number.isInteger)) {
    throw new TypeError("indexes must be an array of integers");
  }
  const file = schema.files.find(({ name }) => name === fileName);
  if (!file) {
    const names = schema.files.map(({ name }) => name);
    throw new SchemaError(`unknown file "${fileName}"${suggest(`${fileName}`, names)}`);
  }
  let type: MessageDescriptor | undefined;
  for (const index of indexes) {
    type = messagesIn(type ?? file)[index];
    if (!type) break;
  }
  if (!type) throw new SchemaError(`the indexes [${indexes.slice(0, 32).join(", ")}] name no message`, fileName);
  return schema.message<T>(type.fullName, options);
}
