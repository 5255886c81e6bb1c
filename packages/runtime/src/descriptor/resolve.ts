/** The second step of linking a file: type names find their types, and features settle how each field behaves. */

import { defaultOf } from "./defaults";
import { MessageEncoding, Presence, RepeatedEncoding, Utf8 } from "./features";
import { camelCase } from "./names";
import {
  type FieldNode,
  type FileNode,
  type MessageNode,
  type MethodNode,
  type Node,
  refuse,
  refuseAs,
  tolerate,
} from "./nodes";
import { FieldType, KINDS, Label } from "./proto";
import { addImport, findInAnyFile, isType, type Lookup, lookupFrom } from "./scope";
import { recognize } from "./signatures";

/** In a descriptor by protobufjs, the entry of the map `item` is named `Item`. Other fields mean another type by that. */
function isOthersEntry(type: Node, name: string, field: Node): boolean {
  return !!type.options.mapEntry && !/^\.|Entry$/.test(name) && name.toLowerCase() !== field.name.toLowerCase();
}

/** Resolves the name in one part of a proto, and leaves the full name there, as a descriptor set has it. */
function resolveName(lookup: Lookup, node: FieldNode | MethodNode, part: string): Node {
  const proto = node.proto as unknown as Record<string, string>;
  const name = proto[part] ?? "";
  const { file, parent } = node;
  const isFieldType = part === "typeName";
  const accepts = (other: Node): boolean =>
    isFieldType ? isType(other) && !isOthersEntry(other, name, node) : other.role === "Message";
  let type = lookup(name, parent.fullName, isFieldType);
  if (!type || !accepts(type)) {
    const problem = type ? `"${name}" is not a ${isFieldType ? "type" : "message"}` : `unknown type "${name}"`;
    const code = type ? undefined : "unknown-type";
    const { leniency } = file.schema;
    const find = (test: typeof accepts) => findInAnyFile(file, name, parent.fullName, test);
    // A type that is imported comes before a nearer one that is not.
    const isImported = (other: Node): boolean => accepts(other) && !!lookup(`.${other.fullName}`, "");
    type = leniency && (find(isImported) ?? find(accepts) ?? leniency.findType?.(name, node, part));
    if (!type || !accepts(type)) refuseAs(code, node, problem, part);
    tolerate(node, `${problem}; taken as "${type.fullName}" of ${type.file.name}`, part, proto, "unknown-type");
    addImport(file, type.file);
  }
  proto[part] = `.${type.fullName}`;
  return type;
}

export function isPackable({ repeated, kind }: FieldNode): boolean {
  return repeated && kind !== "message" && kind !== "string" && kind !== "bytes";
}

function hasPresence({ repeated, required, message, extendee, proto, features }: FieldNode): boolean {
  if (repeated) return false;
  // Only a descriptor set can have a required field in proto3. Its zero must be written, or decoding would miss it.
  if (required || message || extendee || proto.oneofIndex !== undefined) return true;
  return features.fieldPresence !== Presence.Implicit;
}

function isDelimited({ proto, message, map, parent, extendee, features }: FieldNode): boolean {
  // An item of a MessageSet always has a length, however its extension is declared.
  if (extendee?.messageSet) return false;
  if (proto.type === FieldType.Group) return true;
  // The feature does not apply to the entries of a map, or to their values.
  if (!message || map || parent.options.mapEntry) return false;
  return features.messageEncoding === MessageEncoding.Delimited;
}

function resolveField(lookup: Lookup, field: FieldNode): void {
  const { proto, features } = field;
  const extendee = proto.extendee === undefined ? undefined : (resolveName(lookup, field, "extendee") as MessageNode);
  const type = proto.typeName ? resolveName(lookup, field, "typeName") : undefined;
  const message = type?.role === "Message" ? type : undefined;
  const repeated = proto.label === Label.Repeated;
  proto.type ??= type && (message ? FieldType.Message : FieldType.Enum);
  const kind = KINDS[proto.type as number];
  if (!kind || (kind === "message") !== !!message || (kind === "enum") !== (type?.role === "Enum")) {
    refuse(field, "invalid type", "typeName");
  }
  field.number = proto.number ?? 0;
  field.camelName = camelCase(field.name);
  proto.jsonName ??= field.camelName;
  field.jsonName = proto.jsonName;
  field.kind = kind;
  field.message = message;
  field.enum = type?.role === "Enum" ? type : undefined;
  field.extendee = extendee;
  field.repeated = repeated;
  field.map = !!message?.mapEntry;
  field.required = !repeated && (proto.label === Label.Required || features.fieldPresence === Presence.Required);
  field.hasPresence = hasPresence(field);
  field.packed =
    isPackable(field) && !!(field.options.packed ?? features.repeatedFieldEncoding === RepeatedEncoding.Packed);
  field.delimited = isDelimited(field);
  field.validatesUtf8 = kind === "string" && features.utf8Validation === Utf8.Verify;
  field.redacted = !!field.options.debugRedact;
  field.defaultValue = repeated || message ? undefined : defaultOf(field, proto.defaultValue);
}

export function resolveFile(file: FileNode): void {
  const lookup = lookupFrom(file, file.imports);
  file.nodes.forEach((node) => {
    if (node.role === "Field") resolveField(lookup, node);
    else if (node.role === "Method") {
      node.input = resolveName(lookup, node, "inputType") as MessageNode;
      node.output = resolveName(lookup, node, "outputType") as MessageNode;
      node.clientStreaming = !!node.proto.clientStreaming;
      node.serverStreaming = !!node.proto.serverStreaming;
    }
  });
  for (const message of file.messages) message.wellKnown = recognize(message);
}
