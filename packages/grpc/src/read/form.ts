/** How a field appears in the objects that proto-loader gives. */

import { Buffer } from "node:buffer";
import type { FieldDescriptor, ScalarValue } from "@wiretable/runtime/descriptor/model";
import type { FieldNode } from "@wiretable/runtime/descriptor/nodes";
import { indexEnum } from "@wiretable/runtime/message/coerce";
import { intern, type Property, type Shape } from "@wiretable/runtime/message/shape";
import { is64Bit, isEntry, isUnsigned } from "../dialect";
import { longClass, wantsLongObjects } from "../long";
import { oneofName } from "../names";
import type { Style } from "../options";

export interface Form {
  /** From a scalar's canonical form to the one that the options ask for, where the two differ. */
  readonly convert: ((value: never) => unknown) | undefined;
  /** Gives the value of the property when the field is absent. Undefined if there is then no property. */
  readonly empty: (() => unknown) | undefined;
  /** The property that names the field when it is set. */
  readonly oneofKey: string | undefined;
}

export function formOf({ field }: Property): Form {
  return (field as FieldDescriptor & { form: Form }).form;
}

const toBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

function longConverter(field: FieldDescriptor, style: Style): Form["convert"] {
  if (!wantsLongObjects(style)) return style.longs === BigInt ? undefined : (style.longs as Form["convert"]);
  const Long = longClass(style);
  const unsigned = isUnsigned(field);
  return (value: bigint) => new Long(Number(value & 0xffffffffn), Number(value >> 32n), unsigned);
}

function converter(field: FieldDescriptor, style: Style): Form["convert"] {
  if (is64Bit(field)) return longConverter(field, style);
  if (field.enum && style.enums === String) {
    const { names } = indexEnum(field.enum);
    return (number: number) => names.get(number) ?? number;
  }
  if (field.kind === "bytes") {
    if (style.bytes === String) return (bytes: Uint8Array) => toBuffer(bytes).toString("base64");
    return style.bytes === Array ? (bytes: Uint8Array) => Array.from(bytes) : toBuffer;
  }
  if (style.json && (field.kind === "double" || field.kind === "float")) {
    return (number: number) => (Number.isFinite(number) ? number : `${number}`);
  }
}

/** The default of a `float` is given as it is written, not as a `float` would hold it. */
function defaultOf(field: FieldDescriptor): ScalarValue {
  const { kind, defaultValue } = field;
  const written = kind === "float" && Number((field as FieldNode).proto.defaultValue);
  return written || (kind === "bytes" ? (defaultValue as Uint8Array).slice() : (defaultValue as ScalarValue));
}

function emptier(field: FieldDescriptor, convert: Form["convert"], style: Style): Form["empty"] {
  if (field.map) return style.defaults || style.objects ? () => ({}) : undefined;
  if (field.repeated) return style.defaults || style.arrays ? () => [] : undefined;
  if (!style.defaults || oneofName(field, style)) return undefined;
  // A default would hide from the audit that the field is missing.
  if (field.required) return () => undefined;
  if (field.message) return () => null;
  return () => (convert ? convert(defaultOf(field) as never) : defaultOf(field));
}

/** Gives each property its form. */
export function withForms(shape: Shape, style: Style): Shape {
  const inMap = isEntry(shape, style);
  const properties = shape.properties.map((property, index) => {
    const { field } = property;
    const convert = inMap && !index ? undefined : converter(field, style);
    const oneof = style.oneofs && oneofName(field, style);
    const form: Form = {
      convert,
      empty: emptier(field, convert, style),
      oneofKey: oneof ? intern(oneof) : undefined,
    };
    return { ...property, always: inMap && property.always, field: { ...field, form } };
  });
  return { ...shape, properties };
}

/** The fields that have a property even when absent, in the order of those properties: lists, maps, then the rest. */
export function filledFields<Field extends Property>(fields: readonly Field[]): Field[] {
  const rank = ({ field }: Field): number => (field.map ? 1 : field.repeated ? 0 : 2);
  return fields.filter((field) => formOf(field).empty).sort((a, b) => rank(a) - rank(b));
}
