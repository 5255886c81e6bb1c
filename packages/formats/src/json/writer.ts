/** From a message to JSON. A value that `encode` would refuse ends in `reject`, and is explained as it is there. */

import {
  type Chosen,
  canonicalOf,
  choose,
  elementsOf,
  emptyValue,
  entriesOf,
  isCanonicalZero,
  isPlain,
  type Message,
  Op,
  readable,
  reject,
  type ScalarValue,
  subscript,
} from "@wiretable/runtime";
import { under } from "../explain";
import { FALSE, NULL, TRUE } from "./constant";
import { JSON_DEFAULTS, type JsonOptions } from "./options";
import { childPlan, type FieldPlan, Form, type Plan } from "./plan";
import type { Sink } from "./sink";
import { ValueSink } from "./value-sink";
import { shortenFloat } from "./write-scalar";
import { writeWellKnown } from "./write-well-known";

type Entry = [key: unknown, value: unknown];

/** A whole number below 10^9, which every 32-bit kind holds. */
function isSmall(value: unknown): value is number {
  return typeof value === "number" && (value & 0x7fffffff) === value && value < 1e9;
}

function entriesIn(map: unknown): Entry[] {
  // `Object.entries` is several times slower than reading each key.
  return isPlain(map) ? Object.keys(map).map((key) => [key, map[key]]) : (entriesOf(map) ?? reject());
}

export class JsonWriter {
  constructor(
    readonly sink: Sink,
    private readonly options: Required<JsonOptions>,
  ) {}

  /** `depth` is how many more levels may open below this message. */
  message(plan: Plan, value: unknown, depth: number): void {
    if (depth < 0) reject();
    const message = readable(plan.table, value);
    if (plan.wellKnown) {
      writeWellKnown(this, plan, message, depth);
      return;
    }
    const start = this.sink.position;
    this.members(plan, message, depth);
    this.sink.endObject(start);
  }

  /** Writes the fields of a message, with no braces. */
  members({ fields }: Plan, message: Message, depth: number): void {
    const { alwaysEmitImplicit } = this.options;
    let chosen: Chosen;
    for (let index = 0; index < fields.length; index++) {
      const plan = fields[index];
      const { field } = plan;
      const evenIfEmpty = alwaysEmitImplicit && !field.descriptor.hasPresence && !field.descriptor.extendee;
      let given = message[field.key];
      if (given === undefined || given === null) {
        if (field.required) reject();
        if (!evenIfEmpty) continue;
        given = emptyValue(field);
      }
      if (field.oneof) chosen = choose(chosen, field, reject);
      try {
        this.member(plan, given, depth, evenIfEmpty);
      } catch (error) {
        throw under(`.${field.key}`, error);
      }
    }
  }

  private member(plan: FieldPlan, value: unknown, depth: number, evenIfEmpty: boolean): void {
    const { field } = plan;
    const label = this.options.useProtoFieldName ? plan.protoLabel : plan.jsonLabel;
    const omitsZero = field.implicit && !evenIfEmpty;
    if (!field.repeated) {
      // Most fields are strings, small numbers, messages or flags, and are spared the general check.
      if (plan.form === Form.String && typeof value === "string") {
        if (value === "" && omitsZero) return;
        this.sink.constant(label);
        this.sink.string(value);
      } else if (plan.form === Form.Integer && isSmall(value)) {
        if (value === 0 && omitsZero) return;
        this.sink.constant(label);
        this.sink.small(value | 0);
      } else if (plan.form === Form.Message) {
        this.sink.constant(label);
        this.message(childPlan(plan), value, depth - 1);
      } else if (plan.form === Form.Bool && typeof value === "boolean") {
        if (!value && omitsZero) return;
        this.sink.constant(label);
        this.sink.constant(value ? TRUE : FALSE);
      } else {
        const canonical = canonicalOf(field, value);
        if (omitsZero && isCanonicalZero(field.op, canonical)) return;
        this.sink.constant(label);
        this.scalar(plan, canonical);
      }
    } else if (plan.isMap) {
      const entries = entriesIn(value);
      if (!entries.length && !evenIfEmpty) return;
      this.sink.constant(label);
      this.map(childPlan(plan), entries, depth - 1);
    } else {
      const elements = elementsOf(value) ?? reject();
      if (!elements.length && !evenIfEmpty) return;
      this.sink.constant(label);
      this.list(plan, elements, depth);
    }
  }

  /** Writes the value of a field with no key, even if it is empty. */
  field(plan: FieldPlan, value: unknown, depth: number): void {
    if (plan.isMap) this.map(childPlan(plan), entriesIn(value), depth - 1);
    else if (plan.field.repeated) this.list(plan, elementsOf(value) ?? reject(), depth);
    else this.element(plan, value, depth);
  }

  private list(plan: FieldPlan, elements: ArrayLike<unknown>, depth: number): void {
    const start = this.sink.position;
    let index = 0;
    try {
      for (const count = elements.length; index < count; index++) {
        this.sink.element();
        this.element(plan, elements[index], depth);
      }
    } catch (error) {
      throw under(subscript(index), error);
    }
    this.sink.endArray(start);
  }

  private map({ fields }: Plan, entries: Entry[], depth: number): void {
    const [keyPlan, valuePlan] = fields;
    if (entries.length && depth < 0) reject();
    const start = this.sink.position;
    for (const [key, value] of keyPlan.form === Form.String ? entries : distinct(fields, entries, depth)) {
      this.sink.key(`${canonicalOf(keyPlan.field, key)}`);
      try {
        this.element(valuePlan, value, depth);
      } catch (error) {
        throw under(subscript(key), error);
      }
    }
    this.sink.endMap(start);
  }

  private element(plan: FieldPlan, value: unknown, depth: number): void {
    if (plan.form === Form.Message) this.message(childPlan(plan), value, depth - 1);
    else if (plan.form === Form.Integer && isSmall(value)) this.sink.small(value | 0);
    else if (plan.form === Form.Double && typeof value === "number") this.double(value);
    else this.scalar(plan, canonicalOf(plan.field, value));
  }

  private double(value: number): void {
    if (Number.isFinite(value)) this.sink.double(value);
    else this.sink.string(`${value}`);
  }

  private scalar(plan: FieldPlan, value: ScalarValue): void {
    switch (plan.form) {
      case Form.String:
        this.sink.string(value as string);
        break;
      case Form.Integer:
        this.sink.integer(value as number);
        break;
      case Form.Long:
        this.sink.long(value as bigint, plan.field.op !== Op.Uint64 && plan.field.op !== Op.Fixed64);
        break;
      case Form.Double:
        this.double(value as number);
        break;
      case Form.Float:
        this.double(shortenFloat(Math.fround(value as number)));
        break;
      case Form.Bool:
        this.sink.constant(value ? TRUE : FALSE);
        break;
      case Form.Bytes:
        this.sink.base64(value as Uint8Array);
        break;
      default: {
        const name = this.options.enumAsInteger ? undefined : plan.enum?.names.get(value as number);
        if (plan.holdsNull && !value) this.sink.constant(NULL);
        else if (name) this.sink.constant(name);
        else this.sink.integer(value as number);
      }
    }
  }
}

/** Two keys may be one number, as 1 and "1" in a `Map` are. As on the wire, the last value holds, but all are checked. */
function distinct([keyPlan, valuePlan]: readonly FieldPlan[], entries: Entry[], depth: number): Iterable<Entry> {
  const byKey = new Map<unknown, unknown>();
  for (const [given, value] of entries) {
    const key = canonicalOf(keyPlan.field, given);
    if (byKey.has(key)) new JsonWriter(new ValueSink(), JSON_DEFAULTS).field(valuePlan, byKey.get(key), depth);
    byKey.set(key, value);
  }
  return byKey;
}
