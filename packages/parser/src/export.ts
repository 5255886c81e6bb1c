/** From a compiled schema to its descriptor set. */

import {
  createSchema,
  DESCRIPTOR_OPTIONS,
  messageType,
  type Schema,
  type SchemaWarning,
  unknownFields,
} from "@wiretable/runtime";
import { type FieldNode, type MessageNode, type Pool, standardType } from "@wiretable/runtime/descriptor";
import { type Message, put } from "@wiretable/runtime/message";
import { Writer } from "@wiretable/runtime/wire";
import { fieldOf } from "./options/values";

const SOURCE_RETENTION = 2;

/** For each custom option, a message that has only that field. Two files may give two options one number. */
const holders = /* @__PURE__ */ new WeakMap<FieldNode, MessageNode>();

function encodeOption(field: FieldNode, value: unknown): Uint8Array {
  if (!holders.has(field)) holders.set(field, { ...(field.extendee as MessageNode), fields: [], extendedBy: [field] });
  return messageType(holders.get(field) as MessageNode, DESCRIPTOR_OPTIONS).encode({ [`[${field.fullName}]`]: value });
}

function exportValue(field: FieldNode, value: unknown, pool: Pool): unknown {
  const type = field.map ? field.message?.fields[1].message : field.message;
  if (!type) return value;
  const exportOne = (element: unknown) => exportMessage(type, element as Message, pool);
  if (field.map) return new Map(Object.entries(value as Message).map(([key, element]) => [key, exportOne(element)]));
  return field.repeated ? (value as unknown[]).map(exportOne) : exportOne(value);
}

/** Leaves out options with source retention, and turns custom options into unknown fields of the standard types. */
function exportMessage(type: MessageNode, message: Message, pool: Pool): Message {
  const result: Message = {};
  const extensions: [number, Uint8Array][] = [];
  const isEmpty = (value: unknown): boolean => !Object.keys(value as Message).length;
  for (const [key, value] of Object.entries(message)) {
    const field = fieldOf(type, key, pool);
    if (!field || value === undefined || field.options.retention === SOURCE_RETENTION) continue;
    const exported = exportValue(field, value, pool);
    // protoc drops an `options` message that had only source-retention options, but keeps one that was always empty.
    const isOptions = key === "options" && type.file === standardType("FileOptions").file;
    if (field.extendee) extensions.push([field.number, encodeOption(field, exported)]);
    else if (!isOptions || isEmpty(value) || !isEmpty(exported)) put(result, key, exported);
  }
  if (extensions.length) {
    const writer = new Writer();
    for (const [, bytes] of extensions.sort(([a], [b]) => a - b)) writer.raw(bytes);
    result[unknownFields] = writer.bytes.subarray(0, writer.position);
  }
  return result;
}

function toDescriptorSet(pool: Pool): Uint8Array<ArrayBuffer> {
  const type = standardType("FileDescriptorSet");
  const file = [...pool.files.values()].map(({ proto }) => proto);
  return messageType(type, DESCRIPTOR_OPTIONS).encode(exportMessage(type, { file }, pool));
}

/** A closure made inside `compile` would keep the text of every file alive for as long as the schema. */
export function schemaOf(pool: Pool, warnings: SchemaWarning[]): Schema {
  return createSchema(pool, warnings, () => toDescriptorSet(pool));
}
