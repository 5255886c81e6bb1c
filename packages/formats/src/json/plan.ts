/** A message type with every question of the JSON mapping settled, for the reader and the writer. */

import { is64Bit } from "@wiretable/runtime/descriptor/kinds";
import type { EnumDescriptor, FieldDescriptor, MessageDescriptor } from "@wiretable/runtime/descriptor/model";
import type { Settings } from "@wiretable/runtime/message/options";
import { memoize } from "@wiretable/runtime/message/shape";
import { type MessageType, shapeOfType } from "@wiretable/runtime/message-type";
import { tableOf } from "@wiretable/runtime/table/lower";
import type { Field, Table } from "@wiretable/runtime/table/table";
import { type Constant, constant, constantKey } from "./constant";
import { customJsonName } from "./enum-name";

/** How one value of a field looks in JSON. */
export const enum Form {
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

/** The messages that are not an object with a key for each field. */
export const enum WellKnown {
  None,
  Any,
  Timestamp,
  Duration,
  FieldMask,
  Value,
  /** Looks like its only field: `Struct`, `ListValue` and the wrappers. */
  Transparent,
}

export interface EnumPlan {
  readonly names: ReadonlyMap<number, Constant>;
  readonly numbers: ReadonlyMap<string, number>;
}

export interface FieldPlan {
  readonly field: Field;
  /** Its place in the plan and in the table. */
  readonly index: number;
  readonly form: Form;
  readonly isMap: boolean;
  /** JSON's `null` is one of its values, and does not mean unset. */
  readonly holdsNull: boolean;
  readonly enum: EnumPlan | undefined;
  /** Its key: its JSON name, and its own. */
  readonly jsonLabel: Constant;
  readonly protoLabel: Constant;
  /** The plan of its message or map entry, once `childPlan` has been asked for it. */
  child: Plan | undefined;
}

export interface Plan {
  readonly descriptor: MessageDescriptor;
  readonly table: Table;
  readonly fields: readonly FieldPlan[];
  readonly byName: ReadonlyMap<string, FieldPlan>;
  readonly wellKnown: WellKnown;
}

const FORMS: Record<string, Form> = {
  string: Form.String,
  double: Form.Double,
  float: Form.Float,
  bool: Form.Bool,
  bytes: Form.Bytes,
  enum: Form.Enum,
  message: Form.Message,
};

/** Each with the kinds of its fields, since a schema may give one of these names to a message of its own. */
const WELL_KNOWN: [name: RegExp, kinds: RegExp, WellKnown][] = [
  [/^Any$/, /^string,bytes$/, WellKnown.Any],
  [/^Timestamp$/, /^int64,int32$/, WellKnown.Timestamp],
  [/^Duration$/, /^int64,int32$/, WellKnown.Duration],
  [/^FieldMask$/, /^string\[\]$/, WellKnown.FieldMask],
  [/^Value$/, /^enum,double,string,bool,message,message$/, WellKnown.Value],
  [/^(Struct|(List|Double|Float|U?Int(32|64)|Bool|String|Bytes)Value)$/, /^[^,]+$/, WellKnown.Transparent],
];

function wellKnownOf({ name, fullName }: MessageDescriptor, { fields }: Table): WellKnown {
  if (fullName !== `google.protobuf.${name}`) return WellKnown.None;
  const kinds = fields.map(({ field }) => field.kind + (field.repeated ? "[]" : "")).join();
  return WELL_KNOWN.find((entry) => entry[0].test(name) && entry[1].test(kinds))?.[2] ?? WellKnown.None;
}

const enumPlans = /* @__PURE__ */ new WeakMap<EnumDescriptor, EnumPlan>();

function enumPlanOf(descriptor: EnumDescriptor): EnumPlan {
  const known = enumPlans.get(descriptor);
  if (known) return known;
  const names = new Map<number, Constant>();
  const numbers = new Map(descriptor.values.map(({ name, number }) => [name, number]));
  for (const value of descriptor.values) {
    const { name, number } = value;
    const jsonName = customJsonName(value) ?? name;
    numbers.set(jsonName, number);
    if (!names.has(number)) names.set(number, constant(jsonName));
  }
  const plan = { names, numbers };
  enumPlans.set(descriptor, plan);
  return plan;
}

function holdsNull({ message, enum: enumType }: FieldDescriptor): boolean {
  return message?.fullName === "google.protobuf.Value" || enumType?.fullName === "google.protobuf.NullValue";
}

function makePlan(descriptor: MessageDescriptor, settings: Settings): Plan {
  const table = tableOf(descriptor, settings);
  const uses = new Map<string, number>();
  for (const { jsonName } of descriptor.fields) uses.set(jsonName, (uses.get(jsonName) ?? 0) + 1);

  const byName = new Map<string, FieldPlan>();
  const fields = table.fields.map((field, index): FieldPlan => {
    const source = field.field;
    const name = source.extendee ? field.key : source.name;
    // proto2 lets two fields share a JSON name. Such fields keep their own names, so that neither is lost.
    const jsonName = source.extendee || uses.get(source.jsonName) !== 1 ? name : source.jsonName;
    const plan: FieldPlan = {
      field,
      index,
      form: FORMS[source.kind] ?? (is64Bit(source.kind) ? Form.Long : Form.Integer),
      isMap: source.map,
      holdsNull: holdsNull(source),
      enum: source.enum && enumPlanOf(source.enum),
      jsonLabel: constantKey(jsonName),
      protoLabel: constantKey(name),
      child: undefined,
    };
    if (!byName.has(name)) byName.set(name, plan);
    byName.set(jsonName, plan);
    return plan;
  });
  return { descriptor, table, fields, byName, wellKnown: wellKnownOf(descriptor, table) };
}

const planOf: (descriptor: MessageDescriptor, settings: Settings) => Plan = /* @__PURE__ */ memoize(makePlan);

export function childPlan(plan: FieldPlan): Plan {
  plan.child ??= planOf(plan.field.field.message as MessageDescriptor, plan.field.settings);
  return plan.child;
}

/** One lookup for each call, where the descriptor and the settings would take six. */
const plansByType = /* @__PURE__ */ new WeakMap<object, Plan>();

export function planOfType<T>(type: MessageType<T>): Plan {
  let plan = plansByType.get(type);
  if (!plan) {
    const { descriptor, settings } = shapeOfType(type);
    plan = planOf(descriptor, settings);
    plansByType.set(type, plan);
  }
  return plan;
}
