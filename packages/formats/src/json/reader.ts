/** From parsed JSON to a message. */

import type { ScalarValue } from "@wiretable/runtime/descriptor";
import {
  type Chosen,
  isMissing,
  type Message,
  putEntry,
  type Settings,
  show,
  subscript,
  withArticle,
} from "@wiretable/runtime/message";
import { Cost } from "@wiretable/runtime/table";
import { Fault, fromBase64 } from "@wiretable/runtime/wire";
import type { FindContent } from "../any";
import { assemble, chooseAt, hold, Limits, present } from "../assemble";
import { under, underField } from "../explain";
import { expectObject, mismatch } from "./expect";
import { fromHex, isHex } from "./hex";
import { childMapping, type FieldMapping, JsonKind, type MessageMapping } from "./mapping";
import type { JsonOptions } from "./options";
import { parseDouble, parseFloat32, parseInteger, parseLong, parseString } from "./parse-scalar";
import { type ContentReader, readWellKnown } from "./read-well-known";
import { countKeys, type Trail } from "./syntax";

export class JsonReader extends Limits implements ContentReader {
  /** The keys met so far, in objects at any depth. */
  keyCount = 0;
  /** After a fault, the keys and indexes that lead to it. Parsed JSON has no offsets, so this stands in for one. */
  trail: Trail | undefined;

  /** What is left of `maxBytes`. */
  private room: number;

  /** `isFromText` says that the JSON was parsed here: it has no cycle, and `keyCount` must include what is ignored. */
  constructor(
    private readonly settings: Settings,
    private readonly options: Required<JsonOptions>,
    readonly isFromText: boolean,
    readonly findContent: FindContent,
  ) {
    super(settings.maxDecodedBytes);
    this.room = settings.maxBytes;
  }

  /** A message that no field holds: the outermost, or the content of an `Any`. */
  whole(mapping: MessageMapping, json: unknown, depth: number, inAny = false): Message {
    this.charge(mapping.table.cost, 0);
    return this.message(mapping, json, depth, inAny);
  }

  /** Parsed JSON has no text to measure, so `maxBytes` is held against the characters that its text must have. */
  private count(characters: number): void {
    this.room -= characters;
    if (this.room < 0) throw new Fault("max-bytes", `longer than maxBytes (${this.settings.maxBytes})`, 0);
  }

  chargeText({ length }: string): void {
    this.count(length);
    this.charge(length, 0);
  }

  private message(mapping: MessageMapping, json: unknown, depth: number, inAny = false): Message {
    const { table, byName } = mapping;
    this.enter(depth, 0);
    if (mapping.wellKnown) return assemble(table, readWellKnown(this, mapping, json, depth), 0);

    const object = expectObject(json);
    const values: unknown[] = new Array(mapping.fields.length);
    let chosen: Chosen;
    for (const key in object) {
      // biome-ignore lint/suspicious/noPrototypeBuiltins: inside for-in, V8 makes this form free, but not Object.hasOwn
      if (!Object.prototype.hasOwnProperty.call(object, key)) continue;
      const given = object[key];
      const fieldMapping = byName.get(key);
      this.keyCount++;
      if (!fieldMapping) {
        if (!inAny || key !== "@type") this.unknown(mapping, key, given);
        continue;
      }
      if (given === undefined) continue;
      const { field, index } = fieldMapping;
      try {
        if (values[index] !== undefined) throw new Fault("invalid-value", "the field is given under both its names", 0);
        const isUnset = given === null && (field.repeated || !fieldMapping.hasJsonNull);
        const value = isUnset ? undefined : this.field(fieldMapping, given, depth);
        if (field.oneof && value !== undefined) chosen = chooseAt(chosen, field, 0);
        // Null notes that the field was named, except where it would be a value.
        values[index] = value ?? (isMissing(field, null) ? null : value);
      } catch (error) {
        throw this.leave(key, "", underField(field, error));
      }
    }
    return assemble(table, values, 0);
  }

  field(mapping: FieldMapping, json: unknown, depth: number): unknown {
    if (!mapping.field.repeated) return this.value(mapping, json, depth);
    return mapping.isMap ? this.map(mapping, json, depth - 1) : this.list(mapping, json, depth);
  }

  private list(mapping: FieldMapping, json: unknown, depth: number): unknown[] | undefined {
    if (!Array.isArray(json)) mismatch("an array", json);
    this.count(json.length * 2);
    if (json.length) this.charge(Cost.List, 0);
    const list: unknown[] = [];
    let index = 0;
    try {
      for (; index < json.length; index++) {
        const element = this.value(mapping, json[index], depth);
        if (element !== undefined) list.push(element);
      }
    } catch (error) {
      throw this.leave(index, subscript(index), error);
    }
    return list.length ? list : undefined;
  }

  private map(mapping: FieldMapping, json: unknown, depth: number): Message | undefined {
    const { fields } = childMapping(mapping);
    const keyMapping = fields[0];
    const object = expectObject(json);
    let map: Message | undefined;
    for (const key of Object.keys(object)) {
      this.keyCount++;
      // As in `JSON.stringify`, for the members of a `Struct`.
      if (fields[1].hasJsonNull && object[key] === undefined) continue;
      try {
        this.enter(depth, 0);
        this.charge(mapping.field.cost + keyMapping.field.cost, 0);
        this.chargeText(key);
        const isString = keyMapping.kind === JsonKind.String;
        const parsed = isString ? parseString(key) : keyMapping.field.coerce(key);
        const name = `${parsed ?? mismatch(`${withArticle(keyMapping.field.descriptor.kind)} key`, key)}`;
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

  private value(mapping: FieldMapping, json: unknown, depth: number): unknown {
    const { field } = mapping;
    let canonical: ScalarValue | undefined;
    this.charge(field.cost, 0);
    switch (mapping.kind) {
      case JsonKind.Message:
        return hold(field, this.message(childMapping(mapping), json, depth - 1), 0);
      case JsonKind.String:
        if (typeof json === "string") this.chargeText(json);
        return parseString(json) ?? this.refuse(mapping, json);
      case JsonKind.Integer:
        return parseInteger(field, json) ?? this.refuse(mapping, json);
      case JsonKind.Double:
        return parseDouble(json) ?? this.refuse(mapping, json);
      case JsonKind.Float:
        return parseFloat32(field, json) ?? this.refuse(mapping, json);
      case JsonKind.Bool:
        return typeof json === "boolean" ? json : this.refuse(mapping, json);
      case JsonKind.Bytes:
        if (typeof json === "string") this.chargeText(json);
        if (isHex(field, this.options.hexBytes)) canonical = fromHex(json) ?? mismatch("bytes in hex", json);
        else canonical = fromBase64(json) ?? mismatch("bytes in base64", json);
        break;
      case JsonKind.Long:
        canonical = parseLong(field, json);
        break;
      case JsonKind.Enum:
        if (json === null && mapping.hasJsonNull) canonical = 0;
        else canonical = mapping.enum?.numbers.get(json as string) ?? parseInteger(field, json);
        if (
          canonical === undefined &&
          this.options.ignoreUnknownFields &&
          (typeof json === "string" || Number.isInteger(json))
        ) {
          return undefined;
        }
    }
    return present(field, canonical ?? this.refuse(mapping, json), 0);
  }

  unknown({ descriptor }: MessageMapping, key: string, json: unknown): void {
    if (!this.options.ignoreUnknownFields) {
      throw this.leave(key, "", new Fault("unknown-field", `${descriptor.fullName} has no field ${show(key)}`, 0));
    }
    if (this.isFromText) this.keyCount += countKeys(json);
  }

  leave(key: string | number, step: string, error: unknown): unknown {
    if (error instanceof Fault) {
      this.trail ??= [];
      this.trail.unshift(key);
    }
    return under(step, error);
  }

  private refuse({ kind, field: { descriptor: field } }: FieldMapping, json: unknown): never {
    if (kind === JsonKind.String && typeof json === "string") {
      throw new Fault("invalid-utf8", "the string holds half of a surrogate pair", 0);
    }
    if (kind === JsonKind.Long && Number.isInteger(json) && !Number.isSafeInteger(json) && !this.isFromText) {
      throw new Fault("unsafe-integer", `${json} may have been rounded; quote it, or use fromJsonString`, 0);
    }
    mismatch(field.enum ? `a value of ${field.enum.fullName}` : withArticle(field.kind), json);
  }
}
