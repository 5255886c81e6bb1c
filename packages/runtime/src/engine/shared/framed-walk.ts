/** The walk of walk.ts, over messages that have frames. It reads them as they are, and makes no flat copy. */

import { visitors } from "@wiretable/accessors";
import type { Box, Frame } from "../../message/frame";
import { intern, type Message } from "../../message/object";
import { unknownFields } from "../../message/unknown";
import { besideTable } from "../../table/beside";
import type { Field, Table } from "../../table/table";
import { createPlan, type Plan, warm } from "./accessors";
import { type Framing, framingOf, mayInherit } from "./framing";
import { reject } from "./signals";
import { type Sink, type Walk, walkerOf, walkUnknown } from "./walk";

/** Writes one property. It returns `message`, which a step hands from each part to the next. */
interface Part {
  readonly propertyKey: string;
  visit(given: unknown, message: Message, sink: Sink, depth: number): Message;
}

class FieldPart implements Part {
  constructor(
    readonly field: Field,
    readonly mayInherit: boolean,
    readonly propertyKey = field.key,
    readonly walk: Walk = walkerOf(field),
  ) {}

  visit(given: unknown, message: Message, sink: Sink, depth: number): Message {
    const { field } = this;
    const isSet =
      given !== undefined &&
      (given !== null || field.holdsNull) &&
      (!this.mayInherit || Object.hasOwn(message, this.propertyKey));
    if (isSet) this.walk(sink, field, given, depth);
    else if (field.required) reject();
    return message;
  }
}

class MemberPart implements Part {
  constructor(
    readonly field: Field,
    readonly propertyKey: string,
    readonly name: string,
    readonly walk: Walk = walkerOf(field),
  ) {}

  visit(box: Box | undefined, message: Message, sink: Sink, depth: number): Message {
    if (box?.case === this.name) this.walk(sink, this.field, box.value ?? reject(), depth);
    return message;
  }
}

function labelPart({ labelKey, label }: Frame): Part {
  return { propertyKey: intern(labelKey), visit: (given, message) => (given === label ? message : reject()) };
}

function unknownPart(frame: Frame): Part {
  return {
    propertyKey: unknownFields,
    visit(given, message, sink) {
      if (given !== undefined && given !== null) walkUnknown(sink, frame.toUnknown(given));
      return message;
    },
  };
}

function framedParts({ fields, keepsUnknown }: Table, { frame, boxKeys, cases }: Framing): Part[] {
  const parts: Part[] = fields.map((field) =>
    field.oneof
      ? new MemberPart(field, boxKeys[field.oneof.index], cases[field.index] as string)
      : new FieldPart(field, mayInherit(frame, field)),
  );
  if (frame.requiresLabel) parts.unshift(labelPart(frame));
  if (keepsUnknown) parts.push(unknownPart(frame));
  return parts;
}

type Step = (message: Message, passed: Message, sink: Sink, depth: number) => Message;

const IDLE: Part = { propertyKey: unknownFields, visit: (_, message) => message };

/** A type with no frame is one that fields hold in another form. Its `toMessage` made the value, which needs no check. */
const planOf = /* @__PURE__ */ besideTable((table): Plan<Part, Step> => {
  const framing = framingOf(table);
  return createPlan(framing ? framedParts(table, framing) : table.fields.map((field) => new FieldPart(field, false)));
});

/** As `walkMessage`. */
export function walkFramed(sink: Sink, table: Table, value: unknown, depth: number): void {
  if (depth < 0 || typeof value !== "object" || !value) reject();
  const message = value as Message;
  const plan = planOf(table);
  const { steps } = plan;
  if (steps) {
    for (let index = 0; index < steps.length; index++) steps[index](message, message, sink, depth);
  } else {
    for (const part of plan.parts) part.visit(message[part.propertyKey], message, sink, depth);
    warm(plan, visitors, IDLE);
  }
}
