/** From a definition to the proto that the parser gives for the same declaration in proto3. */

import {
  type EnumProto,
  type FieldKind,
  type FieldProto,
  KINDS,
  Label,
  type MessageProto,
  mapEntryName,
} from "@wiretable/runtime/descriptor";
import { append } from "../syntax/source";
import { addSyntheticOneofs } from "../syntax/types";
import { type Definition, fail, type Member } from "./definition";
import { SCALAR_KINDS } from "./field";
import type { Target } from "./reference";

export type TargetOf = (member: Member) => Target;

export function shortName(fullName: string): string {
  return fullName.slice(fullName.lastIndexOf(".") + 1);
}

function fieldProto(name: string, number: number, target: string | { fullName: string }): FieldProto {
  const type =
    typeof target === "string" ? { type: KINDS.indexOf(target as FieldKind) } : { typeName: `.${target.fullName}` };
  return { name, number, label: Label.Optional, ...type };
}

/** Returns a new proto each time, since linking changes it. */
export function protoOf(definition: Definition, targetOf: TargetOf): MessageProto & EnumProto {
  const { fullName } = definition;
  if (definition.role === "Enum") {
    return { name: shortName(fullName), value: definition.values.map((value) => ({ ...value })) };
  }
  const message: MessageProto = { name: shortName(fullName) };
  for (const name of definition.oneofs) append(message, "oneofDecl", { name });
  for (const member of definition.members) {
    const { key, name, oneofIndex } = member;
    const { form, number, keyType = "" } = member.field;
    let target: Parameters<typeof fieldProto>[2] = targetOf(member);
    if (form === "map") {
      if (!SCALAR_KINDS.includes(keyType)) fail(`${fullName}.${key}`, "a map key must be an integer, bool or string");
      const field = [fieldProto("key", 1, keyType), fieldProto("value", 2, target)];
      append(message, "nestedType", { name: mapEntryName(name), field, options: { mapEntry: true } });
      target = { fullName: `${fullName}.${mapEntryName(name)}` };
    }
    const proto = fieldProto(name, number, target);
    if (form === "map" || form === "repeated") proto.label = Label.Repeated;
    if (form === "optional") proto.proto3Optional = true;
    if (oneofIndex !== undefined) proto.oneofIndex = oneofIndex;
    append(message, "field", proto);
  }
  addSyntheticOneofs(message);
  return message;
}
