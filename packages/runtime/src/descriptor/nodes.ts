/** Descriptors as the linker sees them: the public model, with what each was made from. */

import type * as Model from "./model";
import type * as Proto from "./proto";

/** Each is also the start of the name of its options message, as in `EnumValueOptions`. */
export type Role = "File" | "Message" | "Field" | "Oneof" | "Enum" | "EnumValue" | "Service" | "Method";

interface Linked<R extends Role, P> {
  role: R;
  proto: P;
  /** For a file, its package. */
  fullName: string;
  file: FileNode;
  /** Where it is declared. A file has none. */
  parent: Node;
  options: Proto.OptionsProto;
  /** Its own features over those that it inherits. */
  features: Proto.Features;
}

type NodeOf<D, R extends Role, P, More = unknown> = Linked<R, P> &
  More & { -readonly [Key in Exclude<keyof D, keyof More | "file" | "options">]: D[Key] };

interface Container {
  messages: MessageNode[];
  enums: EnumNode[];
  extensions: FieldNode[];
}

export interface FileNode
  extends NodeOf<
    Model.FileDescriptor,
    "File",
    Proto.FileProto,
    Container & { schema: Pool; imports: FileNode[]; services: ServiceNode[] }
  > {
  editionNumber: Proto.Edition;
  /**
   * The file and all that it declares, outer before inner. Passes over them use `forEach`: a `for` loop that runs once
   * stays in V8's interpreter for thousands of turns, which costs a large schema a tenth of its time.
   */
  nodes: Node[];
}

export interface MessageNode
  extends NodeOf<
    Model.MessageDescriptor,
    "Message",
    Proto.MessageProto,
    Container & { fields: FieldNode[]; oneofs: OneofNode[]; extendedBy: FieldNode[] }
  > {}

export interface FieldNode
  extends NodeOf<
    Model.FieldDescriptor,
    "Field",
    Proto.FieldProto,
    { message: MessageNode | undefined; enum: EnumNode | undefined; extendee: MessageNode | undefined }
  > {}

export interface OneofNode extends NodeOf<Model.OneofDescriptor, "Oneof", Proto.NamedProto, { fields: FieldNode[] }> {}
export interface EnumNode extends NodeOf<Model.EnumDescriptor, "Enum", Proto.EnumProto, { values: EnumValueNode[] }> {}
export interface EnumValueNode extends NodeOf<Model.EnumValueDescriptor, "EnumValue", Proto.EnumValueProto> {}
export interface ServiceNode extends NodeOf<Model.ServiceDescriptor, "Service", Proto.ServiceProto> {}
export interface MethodNode
  extends NodeOf<Model.MethodDescriptor, "Method", Proto.MethodProto, { input: MessageNode; output: MessageNode }> {}

export type Node = FileNode | MessageNode | FieldNode | OneofNode | EnumNode | EnumValueNode | ServiceNode | MethodNode;

/** Linked files. */
export interface Pool {
  /** By import path, each after the imports that it was given, unless those form a cycle. */
  files: Map<string, FileNode>;
  /** By full name, or by `memberKey`. A package's name maps to the first file that is in it. */
  symbols: Map<string, Node>;
  leniency: Leniency | undefined;
  findMessage(fullName: string): MessageNode | undefined;
  /** That of its schema, once there is one. */
  toDescriptorSet?(): Uint8Array;
  /** Only a loaded schema has it, so that a bundle with none can leave out the built-in files. */
  findBuiltIn?(fullName: string): MessageNode | undefined;
}

/** The lenient mode, in which a fault that leaves the meaning clear is noted, and linking goes on. */
export interface Leniency {
  readonly tolerated: Refusal[];
  /** The last resort for the name of a type, if no scope around `user` has it in any file. */
  findType?(name: string, user: Node, part: string): Node | undefined;
}

/** A property of a proto, or for a file the index of an import. */
export type Part = string | number;

/** The problems to which whoever supplied the protos may add a hint. */
export type RefusalCode = "missing-import" | "unknown-type" | "duplicate-name";

/** What is wrong with a schema. Whoever supplied the protos knows where they came from, and words the error. */
export class Refusal {
  constructor(
    readonly node: Node,
    readonly problem: string,
    readonly part: Part,
    /** The proto that has the part: the node's own, or one of its ranges. */
    readonly proto: object,
    readonly code?: RefusalCode,
    /** The lenient mode would go on. */
    readonly isTolerable?: boolean,
  ) {}
}

export function refuse(node: Node, problem: string, part: Part = "name", proto: object = node.proto): never {
  throw new Refusal(node, problem, part, proto);
}

export function refuseAs(code: RefusalCode | undefined, node: Node, problem: string, part: Part = "name"): never {
  throw new Refusal(node, problem, part, node.proto, code);
}

/** Refuses, unless the mode is lenient. If it returns, the caller must leave the node fit for the engines. */
export function tolerate(
  node: Node,
  problem: string,
  part: Part = "name",
  proto: object = node.proto,
  code?: RefusalCode,
): void {
  const refusal = new Refusal(node, problem, part, proto, code, true);
  const { leniency } = node.file.schema;
  if (!leniency) throw refusal;
  leniency.tolerated.push(refusal);
}

/** The end of the message of an error that the lenient mode would not throw. */
export const LENIENT_HINT = "; the option lenient accepts this";
