/** Confluent names a message by its place: its index in its file, and then in each message that it is nested in. */

import type { MessageOutline } from "@wiretable/runtime";
import {
  type AnyMessage,
  type MessageDescriptor,
  type MessageOptions,
  type MessageType,
  type Schema,
  SchemaError,
} from "@wiretable/runtime";
import { type FileNode, type MessageNode, suggest } from "@wiretable/runtime/descriptor";
import type { ModuleMessage, Place } from "@wiretable/runtime/generated";
import { show } from "@wiretable/runtime/message";

/** The option that `confluentType` and `encodeConfluent` share. */
export interface ConfluentOptions {
  /**
   * Whether the hidden entry type of a map takes an index among the nested messages: `"counted"`, as by default in Java,
   * or `"skipped"`, as in Confluent's JavaScript client. With no value, a case in which it matters is a `SchemaError`.
   */
  mapEntries?: "counted" | "skipped";
}

export type Reading = NonNullable<ConfluentOptions["mapEntries"]>;

const READINGS: readonly Reading[] = ["counted", "skipped"];

const REMEDY =
  'set the option mapEntries to "counted" (as in Java) or "skipped" (as in Confluent\'s JavaScript client)';

export const NO_INDEXES_HINT = '; if its producer writes no indexes, give readConfluent the option indexes: "absent"';

/** Taken for a count of indexes, the first tag of a message is no less. */
const LEAST_TAG_AS_COUNT = 4;

/** The readings that the option leaves open. */
function readingsOf(mapEntries: Reading | undefined): readonly Reading[] {
  if (mapEntries === undefined) return READINGS;
  if (READINGS.includes(mapEntries)) return [mapEntries];
  throw new TypeError(`option "mapEntries" must be one of ${JSON.stringify(READINGS)}, got ${show(mapEntries)}`);
}

type Scope = { messages: readonly MessageDescriptor[] };

function messagesIn({ messages }: Scope, reading: Reading): readonly MessageDescriptor[] {
  return reading === "counted" ? messages : messages.filter(({ mapEntry }) => !mapEntry);
}

function indexesUnder(reading: Reading, type: MessageDescriptor): number[] {
  const { parent, file, proto } = type as MessageNode;
  if (parent.role === "Message") return [...indexesUnder(reading, parent), messagesIn(parent, reading).indexOf(type)];
  return [proto.indexInFile ?? messagesIn(file, reading).indexOf(type)];
}

/** For a generated module, which has no files to count in. */
export function placeOf(type: MessageDescriptor): Place {
  const [counted, skipped] = READINGS.map((reading) => indexesUnder(reading, type));
  return counted.length === 1 && counted[0] === skipped[0] ? counted[0] : [counted, skipped];
}

/** Where the readings differ, either choice would name another type, or none, to a consumer that has the other. */
export function indexesOf(type: MessageOutline, mapEntries: Reading | undefined): number[] {
  const { fullName, mapEntry } = type;
  if (mapEntry) throw new SchemaError(`"${fullName}" is the entry of a map, and has no index`);
  const place = (type as ModuleMessage).place ?? placeOf(type as MessageDescriptor);
  const under = (reading: Reading) => (typeof place === "number" ? [place] : [...place[READINGS.indexOf(reading)]]);
  const [indexes, other = indexes] = readingsOf(mapEntries).map(under);
  if (indexes[0] < 0) throw new SchemaError(`"${fullName}" has no index, since it is not from a .proto file`);
  if (`${indexes}` === `${other}`) return indexes;
  throw new SchemaError(`"${fullName}" is declared after a map, so clients differ on its indexes; ${REMEDY}`);
}

/** A file with no message and one `import public` stands for that import, as when a schema has moved. */
function declaringFile(file: FileNode): FileNode {
  // The loop also meets the files that it adds, and ends at a cycle, which a lenient schema may have.
  const chain = new Set([file]);
  for (file of chain) {
    const [only, other] = file.proto.publicDependency ?? [];
    if (!file.messages.length && only !== undefined && other === undefined) chain.add(file.imports[only] as FileNode);
  }
  return file;
}

/** No record holds the entry of a map. */
function typeAt(file: Scope, indexes: readonly number[], reading: Reading): MessageDescriptor | undefined {
  let type: MessageDescriptor | undefined;
  for (const index of indexes) {
    type = messagesIn(type ?? file, reading)[index];
    if (!type || type.mapEntry) return undefined;
  }
  return type;
}

/**
 * Returns the message type that the `indexes` from `readConfluent` name. `fileName` is the import path, in `schema`, of
 * the file that is registered under the record's schema id. `options` are `mapEntries` and those of
 * `schema.message`.
 *
 * @throws `SchemaError` if the schema has no such file, or the indexes name no message in it, or without `mapEntries`
 * could name two.
 */
export function confluentType<T = AnyMessage>(
  schema: Schema,
  fileName: string,
  indexes: readonly number[],
  { mapEntries, ...options }: ConfluentOptions & MessageOptions = {},
): MessageType<T, MessageDescriptor> {
  if (!Array.isArray(indexes) || !indexes.every(Number.isInteger)) {
    throw new TypeError("indexes must be an array of integers");
  }
  const file = schema.files.find(({ name }) => name === fileName);
  if (!file) {
    const names = schema.files.map(({ name }) => name);
    throw new SchemaError(`unknown file "${fileName}"${suggest(`${fileName}`, names)}`);
  }
  const declaring = declaringFile(file as FileNode);
  const [type, other = type] = readingsOf(mapEntries).flatMap((reading) => typeAt(declaring, indexes, reading) ?? []);
  if (!type || type !== other) {
    const named = type
      ? `"${type.fullName}" or "${other.fullName}"; ${REMEDY}`
      : `no message${indexes.length < LEAST_TAG_AS_COUNT ? "" : NO_INDEXES_HINT}`;
    throw new SchemaError(`the indexes [${indexes.slice(0, 32).join(", ")}] name ${named}`, fileName);
  }
  return schema.message<T>(type.fullName, options);
}
