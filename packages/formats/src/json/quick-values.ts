/**
 * A faster way to the result of `toJson`, for the usual options. It converts the commonest values itself and fills each
 * object in place. Every other value goes to the general writer, which has all the rules and alone says what is wrong.
 */

import { converters } from "@wiretable/json-accessors";
import { canonicalOf, createPlan, fieldsIn, isCanonicalZero, type Plan, reject, warm } from "@wiretable/runtime/codec";
import { type Chosen, choose, isMissing, isPlain, type Message, put, putEntry } from "@wiretable/runtime/message";
import type { Field } from "@wiretable/runtime/table";
import { wellFormed } from "@wiretable/runtime/wire";
import { childMapping, type FieldMapping, JsonKind, type MessageMapping } from "./mapping";
import type { ValueSink } from "./value-sink";
import { isSmall, type JsonWriter } from "./writer";

/** The state of one call. */
export interface Conversion {
  /** Writes to `sink`. */
  readonly writer: JsonWriter;
  readonly sink: ValueSink;
  readonly usesProtoNames: boolean;
  /** Of the message that is being converted. */
  chosen: Chosen;
}

type Convert = (mapping: FieldMapping, value: unknown, call: Conversion, depth: number) => unknown;

const anyElement: Convert = (mapping, value, { writer, sink }, depth) => {
  writer.element(mapping, value, depth);
  return sink.pop();
};

const anyField: Convert = (mapping, value, { writer, sink }, depth) => {
  writer.field(mapping, value, depth);
  const json = sink.pop() as object;
  return Object.keys(json).length ? json : undefined;
};

const ELEMENTS: Partial<Record<JsonKind, Convert>> = {
  [JsonKind.String]: (mapping, value, call, depth) =>
    typeof value === "string" ? wellFormed(value) : anyElement(mapping, value, call, depth),
  [JsonKind.Integer]: ({ field }, value) => (isSmall(value) ? value | 0 : canonicalOf(field, value)),
  [JsonKind.Long]: ({ field }, value) => `${canonicalOf(field, value)}`,
  [JsonKind.Double]: (mapping, value, call, depth) =>
    Number.isFinite(value) ? value : anyElement(mapping, value, call, depth),
  [JsonKind.Bool]: (mapping, value, call, depth) =>
    typeof value === "boolean" ? value : anyElement(mapping, value, call, depth),
  [JsonKind.Enum]: (mapping, value, call, depth) =>
    mapping.enum?.names.get(value as number)?.value ?? anyElement(mapping, value, call, depth),
  [JsonKind.Message]: (mapping, value, call, depth) => objectOf(childMapping(mapping), value, call, depth - 1),
};

function elementConverter(mapping: FieldMapping): Convert {
  const isSpecial = mapping.hasJsonNull || (mapping.kind === JsonKind.Message && childMapping(mapping).wellKnown);
  return (!isSpecial && ELEMENTS[mapping.kind]) || anyElement;
}

/** Gives one field its JSON value, or undefined if it is left out. */
class Member {
  readonly field: Field;
  readonly propertyKey: string;
  readonly element: Convert;

  constructor(
    readonly mapping: FieldMapping,
    readonly label: string,
  ) {
    this.field = mapping.field;
    this.propertyKey = mapping.field.key;
    this.element = elementConverter(mapping.isMap ? childMapping(mapping).fields[1] : mapping);
  }

  convert(given: unknown, call: Conversion, depth: number): unknown {
    const { field } = this;
    if (given === undefined || (given === null && isMissing(field, given)))
      return field.required ? reject() : undefined;
    if (field.repeated) return field.map ? this.map(given, call, depth) : this.list(given, call, depth);
    if (field.oneof) call.chosen = choose(call.chosen, field, reject);
    if (field.implicit && isCanonicalZero(field.op, canonicalOf(field, given))) return undefined;
    return this.element(this.mapping, given, call, depth);
  }

  list(given: unknown, call: Conversion, depth: number): unknown {
    const { mapping, element } = this;
    if (!Array.isArray(given)) return anyField(mapping, given, call, depth);
    const { length } = given;
    if (!length) return undefined;
    const list = new Array(length);
    for (let index = 0; index < length; index++) list[index] = element(mapping, given[index], call, depth);
    return list;
  }

  map(given: unknown, call: Conversion, depth: number): unknown {
    const { 0: key, 1: value } = childMapping(this.mapping).fields;
    if (key.kind !== JsonKind.String || !isPlain(given) || depth < 1) return anyField(this.mapping, given, call, depth);
    let map: Message | undefined;
    for (const name of Object.keys(given)) {
      if (wellFormed(name) !== name) reject();
      map ??= {};
      putEntry(map, name, this.element(value, given[name], call, depth - 1));
    }
    return map;
  }
}

type Step = (message: Message, json: Message, call: Conversion, depth: number) => void;
type ConversionPlan = Plan<Member, Step>;

const IDLE = { propertyKey: "", convert: () => undefined } as unknown as Member;

function planFor({ fields }: MessageMapping, usesProtoNames: boolean): ConversionPlan {
  const members = fields.map((it) => new Member(it, (usesProtoNames ? it.protoLabel : it.jsonLabel).value as string));
  // A step assigns, which will not do for a name such as `__proto__`.
  return createPlan(members, !members.some(({ label }) => label in Object.prototype));
}

/** For a message that is no well-known type. It may throw anything at a wrong value. */
export function objectOf(mapping: MessageMapping, value: unknown, call: Conversion, depth: number): Message {
  if (depth < 0 || mapping.isAmbiguous) reject();
  const message = fieldsIn(mapping.table, value);
  const variant = call.usesProtoNames ? 1 : 0;
  mapping.plans[variant] ??= planFor(mapping, call.usesProtoNames);
  const plan = mapping.plans[variant] as ConversionPlan;
  const { steps } = plan;
  const json: Message = {};
  const outer = call.chosen;
  call.chosen = undefined;
  if (steps) {
    for (let index = 0; index < steps.length; index++) steps[index](message, json, call, depth);
  } else {
    for (const member of plan.parts) {
      const converted = member.convert(message[member.propertyKey], call, depth);
      if (converted !== undefined) put(json, member.label, converted);
    }
    warm(plan, converters, IDLE);
  }
  call.chosen = outer;
  return json;
}
