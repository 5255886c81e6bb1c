/** From parsed JSON to a message. */

import {
  type Chosen,
  classOf,
  Fault,
  type Message,
  putEntry,
  type ScalarValue,
  show,
  subscript,
  withArticle,
} from "@wiretable/runtime";
import { assemble, chooseAt, Limits, present } from "../assemble";
import { under } from "../explain";
import { parseBytes, parseDouble, parseFloat32, parseInteger, parseLong, parseString } from "./parse-scalar";
import { childPlan, type FieldPlan, Form, type Plan } from "./plan";
import { readWellKnown } from "./read-well-known";
import { countKeys, type Trail } from "./syntax";

type JsonObject = Record<string, unknown>;

export class JsonReader extends Limits {
  /** The keys met so far, in objects at any depth. */
  keyCount = 0;
  /** After a fault, the keys and indexes that lead to it. Parsed JSON has no offsets, so this stands in for one. */
  trail: Trail | undefined;

  /** `isFromText` says that the JSON was parsed here: it has no cycle, and `keyCount` must include what is ignored. */
  constructor(
    budget: number,
    readonly ignoresUnknown: boolean,
    readonly isFromText: boolean,
  ) {
    super(budget);
  }

  /** `depth` is how many more levels may open below this message. `inAny` allows the key `"@type"`. */
  message(plan: Plan, json: unknown, depth: number, inAny = false): Message {
    const { table, byName } = plan;
    this.enter(table, depth, 0);
    if (plan.wellKnown) return assemble(table, readWellKnown(this, plan, json, depth), 0);

    const object = this.object(json);
    const values: unknown[] = new Array(plan.fields.length);
    let chosen: Chosen;
    for (const key in object) {
      // biome-ignore lint/suspicious/noPrototypeBuiltins: inside for-in, V8 makes this form free, but not Object.hasOwn
      if (!Object.prototype.hasOwnProperty.call(object, key)) continue;
      const given = object[key];
      const fieldPlan = byName.get(key);
      this.keyCount++;
      if (!fieldPlan) {
        if (!inAny || key !== "@type") this.unknown(plan, key, given);
        continue;
      }
      const { field, index } = fieldPlan;
      try {
        if (values[index] !== undefined) throw new Fault("invalid-value", "the field is given under both its names", 0);
        const isUnset = given === undefined || (given === null && (field.repeated || !fieldPlan.holdsNull));
        const value = isUnset ? undefined : this.field(fieldPlan, given, depth);
        if (field.oneof && value !== undefined) chosen = chooseAt(chosen, field, 0);
        values[index] = value ?? null;
      } catch (error) {
        throw this.leave(key, `.${field.key}`, error);
      }
    }
    return assemble(table, values, 0);
  }

  /** Gives undefined for an empty list or map, and for an enum value that is ignored. */
  field(plan: FieldPlan, json: unknown, depth: number): unknown {
    if (!plan.field.repeated) return this.value(plan, json, depth);
    return plan.isMap ? this.map(childPlan(plan), json, depth - 1) : this.list(plan, json, depth);
  }

  private list(plan: FieldPlan, json: unknown, depth: number): unknown[] | undefined {
    if (!Array.isArray(json)) this.mismatch("an array", json);
    const list: unknown[] = [];
    let index = 0;
    try {
      for (; index < json.length; index++) {
        const element = this.value(plan, json[index], depth);
        if (element !== undefined) list.push(element);
      }
    } catch (error) {
      throw this.leave(index, subscript(index), error);
    }
    return list.length ? list : undefined;
  }

  private map({ table, fields }: Plan, json: unknown, depth: number): Message | undefined {
    const keyPlan = fields[0];
    const object = this.object(json);
    let map: Message | undefined;
    for (const key of Object.keys(object)) {
      this.keyCount++;
      try {
        this.enter(table, depth, 0);
        const isString = keyPlan.form === Form.String;
        const parsed = isString ? parseString(key) : keyPlan.field.coerce(key);
        const name = `${parsed ?? this.mismatch(`${withArticle(keyPlan.field.descriptor.kind)} key`, key)}`;
        if (!isString && map?.[name] !== undefined) throw new Fault("invalid-value", `key ${name} is given twice`, 0);
        const value = this.value(fields[1], object[key], depth);
        if (value === undefined) continue;
        map ??= {};
        putEntry(map, name, value);
      } catch (error) {
        throw this.leave(key, subscript(key), error);
      }
    }
    return map;
  }

  private value(plan: FieldPlan, json: unknown, depth: number): unknown {
    const { field } = plan;
    let canonical: ScalarValue | undefined;
    switch (plan.form) {
      case Form.Message:
        return this.message(childPlan(plan), json, depth - 1);
      case Form.String:
        return parseString(json) ?? this.refuse(plan, json);
      case Form.Integer:
        return parseInteger(field, json) ?? this.refuse(plan, json);
      case Form.Double:
        return parseDouble(json) ?? this.refuse(plan, json);
      case Form.Float:
        return parseFloat32(field, json) ?? this.refuse(plan, json);
      case Form.Bool:
        return typeof json === "boolean" ? json : this.refuse(plan, json);
      case Form.Bytes:
        return parseBytes(json) ?? this.mismatch("bytes in base64", json);
      case Form.Long:
        canonical = parseLong(field, json);
        break;
      case Form.Enum:
        if (json === null && plan.holdsNull) canonical = 0;
        else canonical = plan.enum?.numbers.get(json as string) ?? parseInteger(field, json);
        if (canonical === undefined && this.ignoresUnknown && (typeof json === "string" || Number.isInteger(json))) {
          return undefined;
        }
    }
    return present(field, canonical ?? this.refuse(plan, json), 0);
  }

  object(json: unknown): JsonObject {
    const isObject = typeof json === "object" && json && (json.constructor === Object || classOf(json) === "Object");
    return isObject ? (json as JsonObject) : this.mismatch("an object", json);
  }

  /** A key that is no field. */
  unknown({ descriptor }: Plan, key: string, json: unknown): void {
    if (!this.ignoresUnknown) {
      throw this.leave(key, "", new Fault("unknown-field", `${descriptor.fullName} has no field ${show(key)}`, 0));
    }
    if (this.isFromText) this.keyCount += countKeys(json);
  }

  /** Notes that `error` came from under `key` in the JSON, which is `step` in the path of the message. */
  leave(key: string | number, step: string, error: unknown): unknown {
    if (error instanceof Fault) {
      this.trail ??= [];
      this.trail.unshift(key);
    }
    return under(step, error);
  }

  mismatch(expected: string, json: unknown): never {
    throw new Fault("invalid-value", `expected ${expected}, got ${typeof json === "bigint" ? json : show(json)}`, 0);
  }

  private refuse({ form, field: { descriptor: field } }: FieldPlan, json: unknown): never {
    if (form === Form.String && typeof json === "string") {
      throw new Fault("invalid-utf8", "the string holds half of a surrogate pair", 0);
    }
    if (form === Form.Long && Number.isInteger(json) && !Number.isSafeInteger(json) && !this.isFromText) {
      throw new Fault("unsafe-integer", `${json} may have been rounded; quote it, or use fromJsonString`, 0);
    }
    this.mismatch(field.enum ? `a value of ${field.enum.fullName}` : withArticle(field.kind), json);
  }
}
