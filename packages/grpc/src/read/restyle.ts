/** From a message that the runtime's shared code decoded to the object that proto-loader gives. */

import { Op } from "@wiretable/runtime/abi/op";
import { type Message, put, putEntry } from "@wiretable/runtime/message/object";
import { childOf } from "@wiretable/runtime/table/lower";
import type { Field, Table } from "@wiretable/runtime/table/table";
import { filledFields, formOf } from "./form";

/** Gives what is to stand in the place of a nested message, or undefined if that is to stay. */
export type Replace = (field: Field, message: Message) => Message | undefined;

function restyleValue(field: Field, value: unknown, replace?: Replace): unknown {
  if (field.op >= Op.Message)
    return replace?.(field, value as Message) ?? restyle(childOf(field), value as Message, replace);
  const { convert } = formOf(field);
  return convert ? convert(value as never) : value;
}

function restyleField(field: Field, value: unknown, replace?: Replace): unknown {
  if (!field.repeated) return restyleValue(field, value, replace);
  if (field.op !== Op.Map) return (value as unknown[]).map((element) => restyleValue(field, element, replace));
  const map: Message = {};
  const valueField = childOf(field).fields[1];
  for (const [key, element] of Object.entries(value as Message))
    putEntry(map, key, restyleValue(valueField, element, replace));
  return map;
}

const filledByTable = new WeakMap<Table, Field[]>();

export function restyle(table: Table, message: Message, replace?: Replace): Message {
  if (!filledByTable.has(table)) filledByTable.set(table, filledFields(table.fields));
  const result: Message = {};
  for (const field of filledByTable.get(table) as Field[]) put(result, field.key, formOf(field).empty?.());
  for (const field of table.fields) {
    const { key } = field;
    if (!Object.hasOwn(message, key)) continue;
    put(result, key, restyleField(field, message[key], replace));
    const { oneofKey } = formOf(field);
    if (oneofKey) put(result, oneofKey, key);
  }
  return result;
}
