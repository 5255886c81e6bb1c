/** How a generated module holds the outline of a message: a row for each field. Codegen's module/rows.ts writes them. */

import { zeroOf } from "./kinds";
import { camelCase, snakeCase } from "./names";
import type { EnumOutline, FieldOutline, MessageOutline, OneofOutline } from "./outline";
import { KINDS } from "./proto";

/** The low bits of a row's flags are the place of its kind in `KINDS`. */
export const enum Flag {
  Kind = 0x1f,
  /** The row has the name in lowerCamelCase, as the module's code does, and the `.proto` file has it in snake_case. */
  Snake = 0x20,
  Presence = 0x40,
  Repeated = 0x80,
  Packed = 0x100,
  Unvalidated = 0x200,
  Required = 0x400,
  Delimited = 0x800,
  Redacted = 0x1000,
}

/** What few fields have. Only an extension has `fullName`. */
export interface RareFacts
  extends Partial<Pick<FieldOutline, "fullName" | "jsonName" | "hasDefault" | "defaultValue">> {
  readonly oneof?: string;
}

/** `type` is 0 for a scalar that has rare facts. */
export type Row = [
  number: number,
  name: string,
  flags: number,
  type?: MessageOutline | EnumOutline | 0,
  rare?: RareFacts,
];

export type Members = Pick<MessageOutline, "fields" | "oneofs" | "extendedBy">;

export function unpackRows(parent: MessageOutline, rows: readonly Row[]): Members {
  const oneofs = new Map<string | undefined, OneofOutline & { fields: FieldOutline[] }>();
  const named = (name: string) => ({ name, fullName: `${parent.fullName}.${name}` });
  const all = rows.map(([number, given, flags, type, rare]) => {
    const has = (flag: Flag): boolean => !!(flags & flag);
    const name = has(Flag.Snake) ? snakeCase(given) : given;
    const kind = KINDS[flags & Flag.Kind] as FieldOutline["kind"];
    const message = kind === "message" ? (type as MessageOutline) : undefined;
    const enumType = kind === "enum" ? (type as EnumOutline) : undefined;
    if (rare?.oneof && !oneofs.has(rare.oneof)) oneofs.set(rare.oneof, { ...named(rare.oneof), fields: [] });
    const oneof = oneofs.get(rare?.oneof);
    const field = {
      ...named(name),
      number,
      camelName: camelCase(name),
      jsonName: camelCase(name),
      kind,
      message,
      enum: enumType,
      repeated: has(Flag.Repeated),
      map: !!message?.mapEntry,
      required: has(Flag.Required),
      hasPresence: has(Flag.Presence),
      packed: has(Flag.Packed),
      delimited: has(Flag.Delimited),
      validatesUtf8: kind === "string" && !has(Flag.Unvalidated),
      redacted: has(Flag.Redacted),
      defaultValue: message || has(Flag.Repeated) ? undefined : (enumType?.values[0]?.number ?? zeroOf(kind)),
      ...rare,
      oneof,
      extendee: rare?.fullName ? parent : undefined,
      parent,
    };
    oneof?.fields.push(field);
    return field;
  });
  return {
    fields: all.filter(({ extendee }) => !extendee),
    extendedBy: all.filter(({ extendee }) => extendee),
    oneofs: [...oneofs.values()],
  };
}
