/** The public face of a set of linked files, and the way to one from a descriptor set. */

import { link } from "./descriptor/link";
import type { EnumDescriptor, FileDescriptor, MessageDescriptor, ServiceDescriptor } from "./descriptor/model";
import { LENIENT_HINT, type Leniency, type Node, type Pool, Refusal } from "./descriptor/nodes";
import type { FileProto } from "./descriptor/proto";
import { suggest } from "./descriptor/suggest";
import { builtInFile, findBuiltIn, setWithOpaqueSourceInfo, standardType } from "./descriptor/well-known";
import { DecodeError, SchemaError } from "./errors";
import type { MessageOptions } from "./message/options";
import type { AnyMessage, MessageType } from "./message-type";
import { messageType } from "./run-time";

/** The options of the functions that make a `Schema`, such as `parse` and `fromDescriptorSet`. */
export interface SchemaOptions {
  /**
   * Accept what protobufjs accepts and protoc refuses, where the meaning is clear, and list each case in
   * `schema.warnings`. An import may then be any path, such as `../money.proto`. Default: `false`.
   *
   * An unknown escape such as `\d` loses both characters, as in protobufjs. An enum value from 2^31 to 2^32 - 1 becomes
   * the negative number with the same bits.
   */
  lenient?: boolean;
}

/** A fault in a schema that the option `lenient` accepted. */
export interface SchemaWarning {
  /** The import path of the file that has the fault. */
  readonly file: string;
  /** The line of the fault, counted from 1. Absent unless the file was `.proto` text. */
  readonly line?: number;
  /** The column of the fault, counted from 1. Absent unless the file was `.proto` text. */
  readonly column?: number;
  /** What is wrong. It starts with the full name of the declaration if there is no line. */
  readonly message: string;
}

/** A set of `.proto` files with all that they import. Get a type that encodes and decodes with `message`. */
export interface Schema {
  /** A descriptor for every file, each after its imports. With `lenient`, a file may come before one that it needs. */
  readonly files: readonly FileDescriptor[];
  /** The faults that the option `lenient` accepted. Empty without that option. */
  readonly warnings: readonly SchemaWarning[];
  /**
   * Returns the type that encodes and decodes the message with this full name, such as `"shop.Order"`. Equal options
   * return the same type again.
   *
   * @throws `SchemaError` if the schema has no such message, and `TypeError` for an invalid option.
   */
  message<T = AnyMessage>(fullName: string, options?: MessageOptions): MessageType<T, MessageDescriptor>;
  /**
   * Returns the descriptor of the enum with this full name, such as `"shop.Order.State"`.
   *
   * @throws `SchemaError` if the schema has no such enum.
   */
  enum(fullName: string): EnumDescriptor;
  /**
   * Returns the descriptor of the service with this full name, such as `"shop.Orders"`.
   *
   * @throws `SchemaError` if the schema has no such service.
   */
  service(fullName: string): ServiceDescriptor;
  /** Returns the descriptor of the message with this full name, or `undefined` if the schema has none. */
  findMessage(fullName: string): MessageDescriptor | undefined;
  /** Returns the descriptor of the enum with this full name, or `undefined` if the schema has none. */
  findEnum(fullName: string): EnumDescriptor | undefined;
  /** Returns the descriptor of the service with this full name, or `undefined` if the schema has none. */
  findService(fullName: string): ServiceDescriptor | undefined;
  /** Returns all the files as an encoded `FileDescriptorSet`, as `protoc --include_imports -o` writes it. */
  toDescriptorSet(): Uint8Array<ArrayBuffer>;
}

/**
 * The options with which descriptors and their options are decoded. With the generic js tier, a program that only loads
 * schemas neither starts the kernel nor generates code. The depth has room for the deepest option that text can set, in
 * the deepest message.
 */
export const DESCRIPTOR_OPTIONS: MessageOptions = {
  engine: "js",
  specialize: false,
  defaults: false,
  allowPartial: true,
  // Linking adds properties of its own to the protos.
  unknownKeys: "ignore",
  maxDepth: 250,
};

function standardMessageType(name: string): MessageType {
  return messageType(standardType(name), DESCRIPTOR_OPTIONS);
}

export function createSchema(
  pool: Pool,
  warnings: SchemaWarning[],
  toDescriptorSet: Schema["toDescriptorSet"],
): Schema {
  pool.toDescriptorSet = toDescriptorSet;
  pool.findBuiltIn = findBuiltIn;
  const bare = (name: string): string => `${name}`.replace(/^\./, "");

  function find<R extends Node["role"]>(role: R, name: string): Extract<Node, { role: R }> | undefined {
    const node = pool.symbols.get(bare(name));
    return node?.role === role ? (node as Extract<Node, { role: R }>) : undefined;
  }

  function get<R extends Node["role"]>(role: R, name: string): Extract<Node, { role: R }> {
    const node = find(role, name);
    if (node) return node;
    const names = [...pool.symbols.keys()].filter((key) => pool.symbols.get(key)?.role === role);
    throw new SchemaError(`unknown ${role.toLowerCase()} "${name}"${suggest(bare(name), names)}`);
  }

  return {
    files: [...pool.files.values()],
    warnings,
    message: (fullName, options) => messageType(get("Message", fullName), options),
    enum: (fullName) => get("Enum", fullName),
    service: (fullName) => get("Service", fullName),
    findMessage: (fullName) => find("Message", fullName),
    findEnum: (fullName) => find("Enum", fullName),
    findService: (fullName) => find("Service", fullName),
    toDescriptorSet,
  };
}

function decodeOrRefuse(type: MessageType, bytes: ArrayBufferView | ArrayBufferLike, problem: string): AnyMessage {
  try {
    return type.decode(bytes);
  } catch (error) {
    throw error instanceof DecodeError ? new SchemaError(`${problem}: ${error.message}`) : error;
  }
}

/**
 * The standard types decode custom options as unknown fields. So `options` becomes a getter that decodes them again on
 * first use, with the schema's own options message, which knows its extensions.
 */
function revealOptions(node: Node): void {
  const stored = node.proto.options;
  if (!stored) return;
  const name = `${node.role}Options`;
  const extended = node.file.schema.findMessage(`google.protobuf.${name}`);
  if (!extended) return;
  let options: AnyMessage | undefined;
  Object.defineProperty(node, "options", {
    get() {
      options ??= decodeOrRefuse(
        messageType(extended, DESCRIPTOR_OPTIONS),
        standardMessageType(name).encode(stored),
        node.fullName,
      );
      return options;
    },
  });
}

/** The bytes of a `FileDescriptorProto`, or of a part of one. */
export function encodeFile(file: Partial<FileProto>): Uint8Array {
  return standardMessageType("FileDescriptorProto").encode(file);
}

export function decodeFile(bytes: Uint8Array): FileProto {
  return standardMessageType("FileDescriptorProto").decode(bytes) as FileProto;
}

function isSameFile(a: FileProto, b: FileProto): boolean {
  const [left, right] = [encodeFile(a), encodeFile(b)];
  return left.length === right.length && left.every((byte, index) => byte === right[index]);
}

export function readFiles(bytes: ArrayBufferView | ArrayBufferLike): Map<string, FileProto> {
  const protos = new Map<string, FileProto>();
  const set = decodeOrRefuse(messageType(setWithOpaqueSourceInfo(), DESCRIPTOR_OPTIONS), bytes, "not a descriptor set");
  for (const proto of set.file ?? []) {
    const other = protos.get(proto.name);
    proto.sourceCodeInfo = undefined;
    if (!proto.name) throw new SchemaError("not a descriptor set: a file has no name");
    if (other && !isSameFile(other, proto)) {
      throw new SchemaError("two different files have this name", proto.name);
    }
    protos.set(proto.name, proto);
  }
  if (!protos.size) throw new SchemaError("not a descriptor set: it has no file");
  return protos;
}

/** For a file that has no text, a fault's place is the name of its declaration. */
export function warningOf({ node, problem }: Refusal): SchemaWarning {
  return { file: node.file.name, message: node.role === "File" ? problem : `${node.fullName}: ${problem}` };
}

function linkAll(protos: Map<string, FileProto>, leniency?: Leniency): Pool {
  return link(protos.keys(), (name) => protos.get(name) ?? builtInFile(name), leniency);
}

function linksLeniently(protos: Map<string, FileProto>): boolean {
  try {
    return !!linkAll(protos, { tolerated: [] });
  } catch {
    return false;
  }
}

/** `remedy` ends the message for an import or a type that is missing. */
export function linkProtos(protos: Map<string, FileProto>, lenient: boolean | undefined, remedy: string): Schema {
  const tolerated: Refusal[] = [];
  let pool: Pool;
  try {
    pool = linkAll(protos, lenient ? { tolerated } : undefined);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { file, message } = warningOf(error);
    const isMissing = error.code === "missing-import" || error.code === "unknown-type";
    const hint = !lenient && linksLeniently(protos) ? LENIENT_HINT : "";
    throw new SchemaError(message + (isMissing ? remedy : "") + hint, file);
  }
  const files = [...pool.files.values()];
  for (const file of files) file.nodes.forEach(revealOptions);
  return createSchema(pool, tolerated.map(warningOf), () =>
    standardMessageType("FileDescriptorSet").encode({ file: files.map(({ proto }) => proto) }),
  );
}

/**
 * Returns the schema in an encoded `FileDescriptorSet`, as `protoc --include_imports -o` and `buf build` write it. Its
 * files may be in any order, and repeated. It may leave out the `google/protobuf` files, which are built in.
 *
 * The options of a missing `import option` stay unknown fields.
 *
 * @throws `SchemaError` if the bytes are no descriptor set, a file is invalid, or an import is missing.
 */
export function fromDescriptorSet(bytes: ArrayBufferView | ArrayBufferLike, options?: SchemaOptions): Schema {
  return linkProtos(readFiles(bytes), options?.lenient, "; write the set with --include_imports");
}
