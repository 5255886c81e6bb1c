/** A message type with every question of the JSON mapping settled, for the reader and the writer. */

import { type LeanType, type MessageOutline, shapeOfType } from "@wiretable/runtime";
import { type EnumOutline, type FieldOutline, is64Bit, type WellKnown } from "@wiretable/runtime/descriptor";
import { memoize, type Settings } from "@wiretable/runtime/message";
import { type Field, type Table, tableOf } from "@wiretable/runtime/table";
import { type Constant, constant, constantKey } from "./constant";
import { customJsonName } from "./enum-name";

/** How one value of a field looks in JSON. */
export const enum JsonKind {
  String,
  Integer,
  Long,
  Double,
  Float,
  Bool,
  Bytes,
  Enum,
  Message,
}

export interface EnumMapping {
  readonly names: ReadonlyMap<number, Constant>;
  readonly numbers: ReadonlyMap<string, number>;
}

export interface FieldMapping {
  readonly field: Field;
  /** Its index in the mapping and in the table. */
  readonly index: number;
  readonly kind: JsonKind;
  readonly isMap: boolean;
  /** JSON's `null` is one of its values, and does not mean unset. */
  readonly hasJsonNull: boolean;
  readonly enum: EnumMapping | undefined;
  /** Its key under its JSON name, and under its name in the `.proto` file. */
  readonly jsonLabel: Constant;
  readonly protoLabel: Constant;
  /** It has `debug_redact`, or a key that would be read as another field. The writer looks twice at such a field. */
  isGuarded: boolean;
  /** The mapping of its message or map entry, once `childMapping` has been asked for it. */
  child: MessageMapping | undefined;
}

export interface MessageMapping {
  readonly descriptor: MessageOutline;
  readonly table: Table;
  readonly fields: readonly FieldMapping[];
  readonly byName: ReadonlyMap<string, FieldMapping>;
  /** Some key of one field would be read as another. */
  readonly isAmbiguous: boolean;
  readonly wellKnown: WellKnown;
  /** Those of quick-values.ts, once it has made them: with JSON names, and with the names of the `.proto` file. */
  readonly plans: unknown[];
}

const JSON_KINDS: Record<string, JsonKind> = {
  string: JsonKind.String,
  double: JsonKind.Double,
  float: JsonKind.Float,
  bool: JsonKind.Bool,
  bytes: JsonKind.Bytes,
  enum: JsonKind.Enum,
  message: JsonKind.Message,
};

const enumMappings = /* @__PURE__ */ new WeakMap<EnumOutline, EnumMapping>();

function enumMappingOf(descriptor: EnumOutline): EnumMapping {
  const known = enumMappings.get(descriptor);
  if (known) return known;
  const names = new Map<number, Constant>();
  const numbers = new Map(descriptor.values.map(({ name, number }) => [name, number]));
  for (const value of descriptor.values) {
    const { name, number } = value;
    const jsonName = customJsonName(value) ?? name;
    numbers.set(jsonName, number);
    if (!names.has(number)) names.set(number, constant(jsonName));
  }
  const mapping = { names, numbers };
  enumMappings.set(descriptor, mapping);
  return mapping;
}

function hasJsonNull({ message, enum: enumType }: FieldOutline): boolean {
  return message?.fullName === "google.protobuf.Value" || enumType?.fullName === "google.protobuf.NullValue";
}

function makeMapping(descriptor: MessageOutline, settings: Settings): MessageMapping {
  const table = tableOf(descriptor, settings);
  const uses = new Map<string, number>();
  for (const { jsonName } of descriptor.fields) uses.set(jsonName, (uses.get(jsonName) ?? 0) + 1);

  const byName = new Map<string, FieldMapping>();
  const fields = table.fields.map((field, index): FieldMapping => {
    const source = field.descriptor;
    const name = source.extendee ? field.key : source.name;
    // proto2 lets two fields share a JSON name. Such fields keep their own names, so that neither is lost.
    const jsonName = source.extendee || uses.get(source.jsonName) !== 1 ? name : source.jsonName;
    const mapping: FieldMapping = {
      field,
      index,
      kind: JSON_KINDS[source.kind] ?? (is64Bit(source.kind) ? JsonKind.Long : JsonKind.Integer),
      isMap: source.map,
      hasJsonNull: hasJsonNull(source),
      enum: source.enum && enumMappingOf(source.enum),
      jsonLabel: constantKey(jsonName),
      protoLabel: constantKey(name),
      isGuarded: field.redacted,
      child: undefined,
    };
    if (!byName.has(name)) byName.set(name, mapping);
    byName.set(jsonName, mapping);
    return mapping;
  });
  const ambiguous = fields.filter((it) =>
    [it.jsonLabel, it.protoLabel].some(({ value }) => byName.get(value as string) !== it),
  );
  for (const mapping of ambiguous) mapping.isGuarded = true;
  return {
    descriptor,
    table,
    fields,
    byName,
    isAmbiguous: ambiguous.length > 0,
    wellKnown: table.shape.wellKnown,
    plans: [undefined, undefined],
  };
}

const mappingOf: (descriptor: MessageOutline, settings: Settings) => MessageMapping =
  /* @__PURE__ */ memoize(makeMapping);

export function childMapping(mapping: FieldMapping): MessageMapping {
  mapping.child ??= mappingOf(mapping.field.descriptor.message as MessageOutline, mapping.field.settings);
  return mapping.child;
}

/** Finding a mapping by descriptor and settings takes six lookups on each call. This takes one. */
const mappingsByType = /* @__PURE__ */ new WeakMap<object, MessageMapping>();

export function mappingOfType<T>(type: LeanType<T>): MessageMapping {
  let mapping = mappingsByType.get(type);
  if (!mapping) {
    const { descriptor, settings } = shapeOfType(type);
    mapping = mappingOf(descriptor, settings);
    mappingsByType.set(type, mapping);
  }
  return mapping;
}
