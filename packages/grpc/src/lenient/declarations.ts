/** What a file declares, before it is linked. */

import {
  type FileProto,
  type MessageProto,
  type NamedProto,
  type Node,
  qualify,
  type ServiceProto,
} from "@wiretable/runtime";

type Declared<N> = N extends Node ? { role: N["role"]; proto: N["proto"]; scope: string } : never;

/** `scope` is the full name of what it stands in, or the package. */
export type Declaration = Declared<Node>;

export function declarationsOf(file: FileProto): Declaration[] {
  const found: Declaration[] = [];
  function add(role: Node["role"], protos: NamedProto[] | undefined, scope: string): void {
    for (const proto of protos ?? []) found.push({ role, proto, scope } as Declaration);
  }
  function addMembers(container: MessageProto & ServiceProto, scope: string): void {
    add("Field", container.field, scope);
    add("Field", container.extension, scope);
    add("Oneof", container.oneofDecl, scope);
    add("Method", container.method, scope);
    add("Enum", container.enumType, scope);
    add("Message", container.nestedType, scope);
  }

  const scope = file.package ?? "";
  add("File", [file], scope);
  add("Message", file.messageType, scope);
  add("Service", file.service, scope);
  addMembers(file, scope);
  // The loop also meets the declarations that it adds.
  for (const { role, proto, scope } of found) {
    if (role === "Message" || role === "Service") addMembers(proto, qualify(scope, proto.name));
    else if (role === "Enum") add("EnumValue", proto.value, scope);
  }
  return found;
}
