/** Between framed messages and the flat ones of the reference. message/frame.ts says what a frame is. */

import { Op } from "../abi/op";
import type { MessageOutline } from "../descriptor/outline";
import { type Framing, framingOf, mayInherit } from "../engine/shared/framing";
import type { Forms, NamedField } from "../message/form";
import type { Box, Frame } from "../message/frame";
import { type Message, put } from "../message/object";
import { isObject } from "../message/property";
import { unknownFields } from "../message/unknown";
import { tooLarge } from "../table/cost";
import { childOf } from "../table/lower";
import type { Field, Table } from "../table/table";
import { ConvertingDecode } from "./converting";

export class FramingDecode extends ConvertingDecode {
  override run(): Message {
    return this.framed(this.table, super.run());
  }

  private framed(table: Table, flat: Message): Message {
    const { frame, slots, added, cases } = framingOf(table) as Framing;
    const isSet = ({ key }: Field): boolean => Object.hasOwn(flat, key);
    const held = (field: Field): unknown => this.framedValue(field, flat[field.key]);
    const boxOf = (member: Field | undefined): Box =>
      member ? { case: cases[member.index], value: held(member) } : { case: undefined };

    const message: Message = Object.create(frame.prototype);
    message[frame.labelKey] = frame.label;
    for (const { key, field, members } of slots) put(message, key, field ? held(field) : boxOf(members?.find(isSet)));
    for (const field of added) if (isSet(field)) put(message, field.key, held(field));
    if (Object.hasOwn(flat, unknownFields)) {
      const bytes = flat[unknownFields] as Uint8Array;
      message[unknownFields] = frame.fromUnknown(bytes, 0, bytes.length, this.input, (cost) => this.charge(cost));
    }
    return message;
  }

  private framedValue(field: Field, value: unknown): unknown {
    const held = field.map ? childOf(field).fields[1] : field;
    if (held.op < Op.Message || held.fromMessage) return value;
    const table = childOf(held);
    if (!field.repeated) return this.framed(table, value as Message);
    if (!field.map) return (value as Message[]).map((element) => this.framed(table, element));
    const map = value as Message;
    for (const key of Object.keys(map)) put(map, key, this.framed(table, map[key] as Message));
    return map;
  }

  private charge(cost: number): void {
    this.budget -= cost;
    if (this.budget < 0) throw tooLarge(this.input.length);
  }
}

/** Whether an object has the label, and a value in each box that has the case of a member. */
function isFramed(frame: Frame, { oneofs }: MessageOutline, message: Message): boolean {
  if (frame.requiresLabel && message[frame.labelKey] !== frame.label) return false;
  return frame.boxes.every(({ key }, index) => {
    const box = message[key] as Box | undefined;
    return (box?.value ?? null) !== null || !oneofs[index].fields.some((member) => frame.caseOf(member) === box?.case);
  });
}

function unframed(frame: Frame, type: MessageOutline, fields: readonly NamedField[], message: Message): Message {
  const flat: Message = Object.create(null);
  for (const field of fields) {
    const { key, descriptor } = field;
    if (descriptor.oneof) {
      const box = message[frame.boxes[type.oneofs.indexOf(descriptor.oneof)].key] as Box | undefined;
      if (box?.case === frame.caseOf(descriptor)) flat[key] = box.value;
    } else if (!mayInherit(frame, field) || Object.hasOwn(message, key)) {
      flat[key] = message[key];
    }
  }
  return flat;
}

/** The same forms, with the rules by which the reference and the wording of errors read a framed message. */
export function withUnframing(forms: Forms, writesUnknown: boolean): Forms {
  return {
    ...forms,
    admitsOf(_kind, _keys, type) {
      const frame = forms.frameOf?.(type);
      return frame && ((message) => isFramed(frame, type, message));
    },
    input: {
      isDirect: () => false,
      fieldsOf(value, fields, type) {
        if (!isObject(value)) return undefined;
        const frame = forms.frameOf?.(type);
        if (!frame) return Object.assign(Object.create(null), value);
        const flat = unframed(frame, type, fields, value as Message);
        const unknown = (value as Message)[unknownFields] ?? undefined;
        if (writesUnknown && unknown !== undefined) flat[unknownFields] = frame.toUnknown(unknown);
        return flat;
      },
    },
  };
}
