/** The first step of linking a file: a descriptor for each declaration, entered under its full name. */

import { EnumType } from "./features";
import { memberKey, qualify, scopeOf } from "./names";
import {
  type EnumNode,
  type EnumValueNode,
  type FieldNode,
  type FileNode,
  type MessageNode,
  type MethodNode,
  type Node,
  type OneofNode,
  refuse,
  refuseAs,
  type ServiceNode,
  tolerate,
} from "./nodes";
import type { EnumProto, Features, FieldProto, MessageProto, NamedProto, ServiceProto } from "./proto";
import { isType } from "./scope";

const NO_OPTIONS = /* @__PURE__ */ Object.freeze({});

export function createNode<N extends Node>(role: N["role"], proto: NamedProto, fullName: string, parent?: Node): N {
  const { name, options = NO_OPTIONS } = proto;
  const file = parent?.file;
  if (role !== "Field")
    return { name, fullName, role, options, file, parent, proto, features: undefined } as unknown as N;
  // Most nodes are fields. One that starts with room for all its properties is smaller, and quicker to fill.
  const node = {
    name,
    fullName,
    role,
    options,
    file,
    parent,
    proto,
    features: undefined,
    oneof: undefined,
    number: 0,
    camelName: undefined,
    jsonName: undefined,
    kind: undefined,
    message: undefined,
    enum: undefined,
    extendee: undefined,
    repeated: undefined,
    map: undefined,
    required: undefined,
    hasPresence: undefined,
    packed: undefined,
    delimited: undefined,
    validatesUtf8: undefined,
    redacted: undefined,
    hasDefault: undefined,
    defaultValue: undefined,
  };
  return node as unknown as N;
}

/** Settles the node's features, and adds it to the nodes of its file. */
export function inherit(node: Node, features: Features): void {
  const own = node.options.features;
  node.features = own ? { ...features, ...own } : features;
  node.file.nodes.push(node);
}

/** In protobufjs, each enum keeps the names of its values to itself, and a field's name is not that of the text. */
function givesWay(member: Node, other: Node): boolean {
  if (member.role === "EnumValue") return member.parent !== other.parent;
  return member.role === "Field" && !member.proto.extendee && isType(other);
}

/** Adds a name to the schema's symbols. Only a package may be entered twice. */
function enter(node: Node, fullName: string, name: string): void {
  const { symbols } = node.file.schema;
  const other = symbols.get(fullName);
  if (!/^\w+$/.test(name ?? "")) refuse(node, "invalid name");
  if (!other) symbols.set(fullName, node);
  else if (other.role !== "File" || node.role !== "File") {
    const problem = `"${fullName}" is already declared in ${other.file.name}`;
    const [member, keeper] = givesWay(node, other) ? [node, other] : [other, node];
    if (!givesWay(member, keeper)) refuseAs("duplicate-name", node, problem);
    const key = memberKey(member.parent.fullName, name);
    if (symbols.has(key)) refuseAs("duplicate-name", node, problem);
    tolerate(node, problem, "name", node.proto, "duplicate-name");
    symbols.set(fullName, keeper).set(key, member);
  }
}

function declare<N extends Node>(role: N["role"], proto: NamedProto, parent: Node, inheritsFrom = parent): N {
  // The name of an enum value is in the scope around the enum.
  const scope = role === "EnumValue" ? parent.parent : parent;
  const node = createNode<N>(role, proto, qualify(scope.fullName, proto.name), parent);
  inherit(node, inheritsFrom.features);
  // An enum is entered after its values, as in protoc.
  if (role !== "Enum") enter(node, node.fullName, node.name);
  return node;
}

function declareEach<P, N>(protos: P[] | undefined, parent: Node, declareOne: (proto: P, parent: Node) => N): N[] {
  return (protos ?? []).map((proto) => declareOne(proto, parent));
}

function declareEnum(proto: EnumProto, parent: Node): EnumNode {
  const node = declare<EnumNode>("Enum", proto, parent);
  node.closed = node.features.enumType === EnumType.Closed;
  node.values = declareEach(proto.value, node, (valueProto) => {
    const value = declare<EnumValueNode>("EnumValue", valueProto, node);
    value.number = valueProto.number ?? 0;
    return value;
  });
  enter(node, node.fullName, node.name);
  return node;
}

function declareMessage(proto: MessageProto, parent: Node): MessageNode {
  const message = declare<MessageNode>("Message", proto, parent);
  const oneofs = declareEach(proto.oneofDecl, message, (oneofProto) => {
    const oneof = declare<OneofNode>("Oneof", oneofProto, message);
    oneof.fields = [];
    return oneof;
  });

  message.fields = declareEach(proto.field, message, (fieldProto) => {
    const oneof: OneofNode | undefined = oneofs[fieldProto.oneofIndex ?? -1];
    const field = declare<FieldNode>("Field", fieldProto, message, oneof);
    if (fieldProto.extendee !== undefined) refuse(field, "invalid extendee");
    field.oneof = fieldProto.proto3Optional ? undefined : oneof;
    if (field.oneof) oneof.fields.push(field);
    return field;
  });
  message.oneofs = oneofs.filter(({ fields }) => fields.length > 0);
  message.extendedBy = [];
  message.reservedNames = proto.reservedName ?? [];
  message.mapEntry = !!message.options.mapEntry;
  message.messageSet = !!message.options.messageSetWireFormat;
  message.enums = declareEach(proto.enumType, message, declareEnum);
  message.extensions = declareEach(proto.extension, message, declareExtension);
  message.messages = declareEach(proto.nestedType, message, declareMessage);
  return message;
}

function declareExtension(proto: FieldProto, parent: Node): FieldNode {
  // The property marks an extension. If a descriptor set lacks it, the empty name is refused as unknown.
  proto.extendee ??= "";
  return declare("Field", proto, parent);
}

function declareService(proto: ServiceProto, file: Node): ServiceNode {
  const service = declare<ServiceNode>("Service", proto, file);
  service.methods = declareEach(proto.method, service, (method) => declare<MethodNode>("Method", method, service));
  return service;
}

/** The order is protoc's, which decides which of two declarations with one name is at fault. */
export function declareFile(file: FileNode): void {
  const { proto } = file;
  for (let name = file.package; name; name = scopeOf(name)) enter(file, name, name.slice(name.lastIndexOf(".") + 1));
  file.messages = declareEach(proto.messageType, file, declareMessage);
  file.enums = declareEach(proto.enumType, file, declareEnum);
  file.services = declareEach(proto.service, file, declareService);
  file.extensions = declareEach(proto.extension, file, declareExtension);
}
