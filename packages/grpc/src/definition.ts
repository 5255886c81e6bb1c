/** From a schema to the package definition that proto-loader would give for it. */

import type { Located } from "@wiretable/parser";
import type { FileDescriptor, MessageDescriptor, ServiceDescriptor } from "@wiretable/runtime";
import {
  DESCRIPTOR_PROTO,
  type EnumNode,
  type FileNode,
  is64Bit,
  type MessageNode,
  type ServiceNode,
} from "@wiretable/runtime/descriptor";
import { defineOwn, type Message, put, type RunningOptions } from "@wiretable/runtime/message";
import { serializersOf, settingsFor } from "./codecs";
import type { Loaded } from "./files";
import { longClass, wantsLongObjects } from "./long";
import { methodOptions } from "./method-options";
import { methodAlias } from "./names";
import type { Style } from "./options";
import { describeType, encodeFiles } from "./reflection";
import type { MessageTypeDefinition, MethodDefinition, PackageDefinition } from "./types";

type Declaration = MessageNode | EnumNode | ServiceNode;

/** What a package holds, by name. */
type Namespace = Map<string, Namespace | Declaration>;

function flatten(namespace: Namespace): Declaration[] {
  return [...namespace.values()].flatMap((member) => (member instanceof Map ? flatten(member) : member));
}

/** The outermost declarations: in the order of their text, except that each package stays together. */
function listDeclarations(files: readonly FileDescriptor[]): Declaration[] {
  const root: Namespace = new Map();
  const offset = ({ proto }: Declaration): number => (proto as Located<typeof proto>).nameAt ?? 0;
  for (const file of files) {
    let namespace = root;
    for (const part of file.package ? file.package.split(".") : []) {
      if (!namespace.has(part)) namespace.set(part, new Map());
      namespace = namespace.get(part) as Namespace;
    }
    const declarations = [...file.messages, ...file.enums, ...file.services] as Declaration[];
    for (const node of declarations.sort((a, b) => offset(a) - offset(b))) namespace.set(node.name, node);
  }
  return flatten(root);
}

/** Few programs read a type's descriptions, and making them would take longer than all the rest of loading. */
function defineLazily(object: Message, key: string, make: () => unknown): void {
  Object.defineProperty(object, key, {
    enumerable: true,
    configurable: true,
    get: make,
    set: (value) => defineOwn(object, key, value),
  });
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** descriptor.proto is imported for custom options, and its messages are seldom sent. */
function has64BitField(file: FileDescriptor): boolean {
  const fields = (file as FileNode).nodes.filter((node) => node.role === "Field");
  return file.name !== DESCRIPTOR_PROTO && fields.some(({ kind }) => is64Bit(kind));
}

export function createDefinition(
  { schema, writtenOptions, order }: Loaded,
  style: Style,
  runningOptions?: RunningOptions,
): PackageDefinition {
  // Fails now, and not in the middle of some call.
  if (wantsLongObjects(style) && schema.files.some(has64BitField)) longClass(style);
  const settings = settingsFor({ ...style, files: schema.files }, runningOptions);
  const encodedFiles = once(() => encodeFiles(schema));

  function typeDefinition(node: MessageNode | EnumNode): object {
    const definition = { format: `Protocol Buffer 3 ${node.role === "Enum" ? "Enum" : ""}DescriptorProto` };
    defineLazily(
      definition,
      "type",
      once(() => describeType(node, style)),
    );
    defineLazily(definition, "fileDescriptorProtos", encodedFiles);
    return node.role === "Enum" ? definition : Object.assign(definition, serializersOf(node, settings));
  }

  const messageDefinition = (type: MessageDescriptor) => typeDefinition(type as MessageNode) as MessageTypeDefinition;

  function serviceDefinition({ fullName, methods }: ServiceDescriptor): object {
    const definition = {};
    for (const method of methods) {
      const [requestType, responseType] = [method.input, method.output].map(messageDefinition);
      put(definition, method.name, {
        path: `/${fullName}/${method.name}`,
        requestStream: method.clientStreaming,
        responseStream: method.serverStreaming,
        requestSerialize: requestType.serialize,
        requestDeserialize: requestType.deserialize,
        responseSerialize: responseType.serialize,
        responseDeserialize: responseType.deserialize,
        originalName: methodAlias(method.name),
        requestType,
        responseType,
        options: methodOptions(method, writtenOptions),
      } satisfies MethodDefinition<object, object>);
    }
    return definition;
  }

  const filesByName = new Map(schema.files.map((file) => [file.name, file]));
  const files = [...new Set([...order, ...filesByName.keys()])].map((name) => filesByName.get(name) as FileDescriptor);
  const definition = {};
  for (const node of listDeclarations(files)) {
    put(definition, node.fullName, node.role === "Service" ? serviceDefinition(node) : typeDefinition(node));
  }
  return definition;
}
