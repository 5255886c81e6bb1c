/** What the messages of one type look like in JavaScript, under one set of options. */

import type { FieldDescriptor, MessageDescriptor, ScalarValue } from "../descriptor/model";
import { type Coerce, coercerOf, indexEnum, keyCoercerOf } from "./coerce";
import type { Keys } from "./object";
import type { Settings } from "./options";
import { narrow } from "./pick";

/** The constructor of a typed array. All are used alike, so one stands for the rest. */
export type NumericArray = Float64ArrayConstructor;

export interface Property {
  readonly field: FieldDescriptor;
  readonly key: string;
  /** A decoded message has this property even if the field is absent. */
  readonly always: boolean;
  /** The zero value means unset, and is not written. */
  readonly implicit: boolean;
  /** Not for a message field. */
  readonly coerce: Coerce;
  /** From the canonical form to the one that the options ask for, where the two differ. */
  readonly present: ((value: ScalarValue) => ScalarValue) | undefined;
  /** The zero value in that form, for a scalar that is `implicit` or in a map entry. */
  readonly zero: ScalarValue | undefined;
  /** For a list of numbers, the typed array that holds its kind. */
  readonly array: NumericArray | undefined;
  /** The list is decoded as that array. */
  readonly typed: boolean;
  /** Not picked, but it may displace a member of its oneof that is. It is never a property of a message. */
  readonly hidden: boolean;
  /** The settings of its value. They differ from the message's only in `pick`. */
  readonly settings: Settings;
}

export interface Shape {
  readonly descriptor: MessageDescriptor;
  readonly settings: Settings;
  /** Fields and extensions, by number. */
  readonly properties: readonly Property[];
  readonly keys: Keys;
}

/** Settings under which messages follow another library's rules. No option leads to them; `wiretable/grpc` makes its own. */
export interface Dialect extends Settings {
  adapt?(shape: Shape): Shape;
}

/**
 * Whether a required field is missing, or an integer too large for a number, can be told only of the finished message:
 * a later value may mend it. A decoder that sees either sets `needed`, and the message is checked afterwards.
 */
export const audit = { needed: false };

function toSafeNumber(value: ScalarValue): ScalarValue {
  const number = Number(value);
  if (Number.isSafeInteger(number)) return number;
  audit.needed = true;
  return value;
}

function presenterOf(field: FieldDescriptor, { int64, enums }: Settings): Property["present"] {
  if (field.enum && enums === "name") {
    const { names } = indexEnum(field.enum);
    return (value) => names.get(value as number) ?? value;
  }
  if (!field.kind.endsWith("64") || int64 === "bigint") return undefined;
  return int64 === "string" ? String : toSafeNumber;
}

function arrayOf({ kind }: FieldDescriptor): NumericArray | undefined {
  const isUnsigned = /^[uf]/.test(kind);
  let array: unknown = kind === "double" ? Float64Array : kind === "float" ? Float32Array : undefined;
  if (kind.endsWith("32")) array = isUnsigned ? Uint32Array : Int32Array;
  if (kind.endsWith("64")) array = isUnsigned ? BigUint64Array : BigInt64Array;
  return array as NumericArray | undefined;
}

/** The engine's own copy of a property name. An inline cache knows a name by identity, and gives up on any other copy. */
export function intern(key: string): string {
  return Object.keys({ [key]: 0 })[0];
}

function describe(descriptor: MessageDescriptor, settings: Dialect): Shape {
  const { mapEntry } = descriptor;
  const uses = new Map<string, number>();
  for (const { camelName } of descriptor.fields) uses.set(camelName, (uses.get(camelName) ?? 0) + 1);

  const keyOf = ({ name, camelName, fullName, extendee, property }: FieldDescriptor): string => {
    if (extendee) return `[${fullName}]`;
    // proto2 allows both `foo_bar` and `fooBar`. Such fields keep their names, so that neither is lost.
    return property ?? (settings.keepCase || uses.get(camelName) !== 1 ? name : camelName);
  };

  let properties = [...descriptor.fields, ...descriptor.extendedBy]
    .sort((a, b) => a.number - b.number)
    .map((field): Property => {
      const key = intern(keyOf(field));
      const isMapKey = mapEntry && field.number === 1;
      const present = isMapKey ? undefined : presenterOf(field, settings);
      const implicit = !mapEntry && !field.hasPresence && !field.repeated;
      const hasZero = implicit || mapEntry;
      const array = field.repeated ? arrayOf(field) : undefined;
      // A path goes through a map's entries to its values.
      const inner = mapEntry ? settings : narrow(settings, key);
      return {
        field,
        key,
        always: mapEntry ? !field.message : settings.defaults && !field.hasPresence && !field.extendee,
        implicit,
        coerce: isMapKey ? keyCoercerOf(field) : coercerOf(field),
        present,
        zero: present && hasZero ? present(field.defaultValue as ScalarValue) : field.defaultValue,
        array,
        typed: settings.typedArrays && !!array && !present,
        hidden: !mapEntry && inner.pick?.length === 0,
        settings: inner,
      };
    });

  if (settings.pick) {
    const picked = properties.filter(({ hidden }) => !hidden);
    properties = properties.filter(
      ({ hidden, field: { oneof } }) => !hidden || (oneof && picked.some(({ field }) => field.oneof === oneof)),
    );
  }
  const shape = { descriptor, settings, properties, keys: properties.map(({ key }) => key) };
  return settings.adapt?.(shape) ?? shape;
}

/** Makes `create(descriptor, settings)` once for each pair, and holds it no longer than the descriptor. */
export function memoize<T>(
  create: (descriptor: MessageDescriptor, settings: Settings) => T,
): (descriptor: MessageDescriptor, settings: Settings) => T {
  const cache = new WeakMap<MessageDescriptor, Map<Settings, T>>();
  return (descriptor, settings) => {
    let variants = cache.get(descriptor);
    if (!variants) {
      variants = new Map();
      cache.set(descriptor, variants);
    }
    if (!variants.has(settings)) variants.set(settings, create(descriptor, settings));
    return variants.get(settings) as T;
  };
}

export const shapeOf: (descriptor: MessageDescriptor, settings: Settings) => Shape = /* @__PURE__ */ memoize(describe);

/** Whether a path of the option `pick` names a field. `settings` must not pick. */
export function hasPath(descriptor: MessageDescriptor | undefined, settings: Settings, path: string): boolean {
  if (descriptor?.mapEntry) return hasPath(descriptor.fields[1].message, settings, path);
  const leads = ({ key, field }: Property): boolean =>
    path === key || (path.startsWith(`${key}.`) && hasPath(field.message, settings, path.slice(key.length + 1)));
  return !!descriptor && shapeOf(descriptor, settings).properties.some(leads);
}

/** A list of canonical numbers as the typed array of a property that is `typed`. */
export function toTyped({ array }: Property, list: unknown): unknown {
  return new (array as NumericArray)(list as number[]);
}

/** The value of a property that is `always` there, when its field is absent. Objects are new each time. */
export function emptyValue(property: Property): unknown {
  const { field, zero } = property;
  if (property.typed) return toTyped(property, []);
  if (field.repeated) return field.map ? {} : [];
  return typeof zero === "object" ? new Uint8Array(0) : zero;
}

/** Whether a value in its decoded form is the zero of an `implicit` property. Negative zero is not. */
export function isZero({ zero }: Property, value: unknown): boolean {
  return typeof zero === "object" ? !(value as Uint8Array).length : Object.is(value, zero);
}
