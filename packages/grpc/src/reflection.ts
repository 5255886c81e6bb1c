/** Descriptors in proto-loader's forms, above all the two of a type definition: `type` and `fileDescriptorProtos`. */

import { Buffer } from "node:buffer";
import { DESCRIPTOR_OPTIONS, messageType, type Schema } from "@wiretable/runtime";
import {
  type EnumNode,
  type FieldNode,
  type FieldProto,
  FieldType,
  KINDS,
  Label,
  type MessageNode,
  type MessageProto,
  standardType,
} from "@wiretable/runtime/descriptor";
import type { Settings } from "@wiretable/runtime/message";
import { Reader } from "@wiretable/runtime/wire";
import { type Serializers, serializersOf, settingsFor } from "./codecs";
import { fieldName, isMap, oneofName, propertyName } from "./names";
import type { Style } from "./options";

/** The files as protoc writes them, each after its imports. */
export function encodeFiles(schema: Schema): Buffer[] {
  const set = schema.toDescriptorSet();
  const reader = new Reader(set);
  const files: Buffer[] = [];
  // The set has one field, the list of its files.
  while (reader.position < set.length) {
    reader.tag();
    const end = reader.delimited();
    files.push(Buffer.from(set.buffer, reader.position, end - reader.position));
    reader.position = end;
  }
  return files;
}

/** The name of a type, without the scopes that it shares with the message that names it. */
function shortName(from: MessageNode, { fullName }: MessageNode | EnumNode): string {
  const [scopes, parts] = [from.fullName.split("."), fullName.split(".")];
  return parts.slice(parts.findIndex((part, index) => part !== scopes[index] || index === parts.length - 1)).join(".");
}

function entryName(field: FieldNode, style: Style): string {
  const name = fieldName(field, style);
  return name[0].toUpperCase() + name.slice(1);
}

/** `type` names fields as the objects do, and types as briefly as it can. */
function messageProto(message: MessageNode, style: Style): MessageProto {
  const fields = [...message.fields, ...message.extendedBy];
  const oneofs = [...new Set(fields.flatMap((field) => oneofName(field, style) ?? []))];
  const maps = fields.filter((field) => isMap(field, style));
  const scope = message.mapEntry ? (message.parent as MessageNode) : message;
  const fieldProto = (field: FieldNode): FieldProto => {
    const type = field.message ?? field.enum;
    return {
      name: propertyName(field, style),
      number: field.number,
      label: field.repeated ? Label.Repeated : field.required ? Label.Required : Label.Optional,
      type: field.delimited ? FieldType.Group : KINDS.lastIndexOf(field.kind),
      typeName: maps.includes(field) ? entryName(field, style) : type && shortName(scope, type),
      defaultValue: field.proto.defaultValue,
      oneofIndex: Math.max(oneofs.indexOf(oneofName(field, style) as string), 0),
      options: field.proto.options,
    };
  };
  const entries = maps.map((field) => ({
    ...messageProto(field.message as MessageNode, style),
    name: entryName(field, style),
  }));
  const nested = message.messages.filter(({ mapEntry }) => !mapEntry || style.isDescriptorSet);
  return {
    ...message.proto,
    field: fields.map(fieldProto),
    extension: undefined,
    nestedType: [...entries, ...nested.map((type) => messageProto(type, style))],
    oneofDecl: oneofs.map((name) => ({ name })),
  };
}

let descriptorSettings: Settings | undefined;

function descriptorSerializers(type: MessageNode): Serializers {
  descriptorSettings ??= settingsFor(
    { longs: String, enums: String, bytes: String, defaults: true },
    { engine: "js", specialize: false },
  );
  return serializersOf(type, descriptorSettings);
}

export function encodeDescriptorSet(set: object): Buffer {
  return descriptorSerializers(standardType("FileDescriptorSet")).serialize(set);
}

/** The `DescriptorProto` or `EnumDescriptorProto` of a type, with defaults filled in and enums as names. */
export function describeType(node: MessageNode | EnumNode, style: Style): object {
  const type = standardType(node.role === "Enum" ? "EnumDescriptorProto" : "DescriptorProto");
  const proto = node.role === "Enum" ? node.proto : messageProto(node, style);
  return descriptorSerializers(type).deserialize(messageType(type, DESCRIPTOR_OPTIONS).encode(proto) as Buffer);
}
