/** From what the user gave as the type of a field to the type itself. */

import type { MessageType } from "@wiretable/runtime";
import { type EnumNode, type MessageNode, suggest } from "@wiretable/runtime/descriptor";
import { show } from "@wiretable/runtime/message";
import { type Definition, fail } from "./definition";
import { type Field, type Form, SCALAR_KINDS } from "./field";

/** A registered symbol, so that a type from the CommonJS build can be a field in the ESM build. */
export const DEFINITION = /* @__PURE__ */ Symbol.for("wiretable.definition");

/** A message or an enum of a schema that was loaded. */
export interface Loaded {
  readonly role: "Message" | "Enum";
  readonly fullName: string;
  readonly node: MessageNode | EnumNode;
  /** Absent for an enum. */
  readonly type?: MessageType;
}

/** A string is the name of a scalar. */
export type Target = string | Definition | Loaded;

function targetOf(type: unknown): Definition | Loaded | undefined {
  const object = Object(type);
  if (DEFINITION in object) return object[DEFINITION];
  const isMessage = "typeName" in object && "decode" in object;
  const node = isMessage ? object.descriptor : object.role === "Enum" && object;
  // A generated type has only an outline, which cannot be linked.
  if (isMessage && !node?.role)
    throw new TypeError(`${object.typeName} is generated; pass $schema.message("${object.typeName}") of its module`);
  return node ? { role: node.role, fullName: node.fullName, node, type: isMessage ? object : undefined } : undefined;
}

function hintFor(type: unknown, form: Form): string {
  if (type === undefined) return "; for a type that is declared later, pass () => Type";
  if ((type as Field | null)?.form === "scalar") return `; a scalar goes by its name, "${(type as Field).type}"`;
  if (typeof type !== "string") return "";
  return (form !== "message" && form !== "enum" && suggest(type, SCALAR_KINDS)) || "; pass the type, not its name";
}

export function resolve(place: string, form: Form, reference: unknown): Target {
  const type = typeof reference === "function" ? reference() : reference;
  const target = SCALAR_KINDS.includes(type) ? (type as string) : targetOf(type);
  const role = typeof target === "object" ? target.role.toLowerCase() : "scalar";
  if (target && (role === form || (form !== "message" && form !== "enum"))) return target;
  const expected =
    form === "message"
      ? "a message type"
      : form === "enum"
        ? "an enum from define.enum"
        : "the name of a scalar, a message type or an enum from define.enum";
  const got = typeof target === "object" ? `the ${role} ${target.fullName}` : show(type) + hintFor(type, form);
  return fail(place, `expected ${expected}, got ${got}`);
}
