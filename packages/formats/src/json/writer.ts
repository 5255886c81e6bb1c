/** From a message to JSON. An invalid value calls `reject`, and the caller then words the same error as `encode`. */

import { canonicalOf, fieldsIn, isCanonicalZero, reject } from "@wiretable/runtime/codec";
import type { ScalarValue } from "@wiretable/runtime/descriptor";
import {
  type Chosen,
  choose,
  elementsOf,
  emptyValue,
  entriesOf,
  isMissing,
  isPlain,
  type Message,
  quote,
  REDACTED,
  subscript,
} from "@wiretable/runtime/message";
import { Op } from "@wiretable/runtime/table";
import { wellFormed } from "@wiretable/runtime/wire";
import type { FindContent } from "../any";
import { under, underField } from "../explain";
import { type Constant, FALSE, NULL, TRUE } from "./constant";
import { fail } from "./expect";
import { isHex, toHex } from "./hex";
import { childMapping, type FieldMapping, JsonKind, type MessageMapping } from "./mapping";
import { nullSink } from "./null-sink";
import type { JsonOptions } from "./options";
import type { JsonSink } from "./sink";
import { shortenFloat } from "./write-scalar";
import { type ContentWriter, writeWellKnown } from "./write-well-known";

type Entry = [key: unknown, value: unknown];

/** A whole number below 10^9, which every 32-bit kind holds. */
export function isSmall(value: unknown): value is number {
  return typeof value === "number" && (value & 0x7fffffff) === value && value < 1e9;
}

function entriesIn(map: unknown): Entry[] {
  // `Object.entries` is several times slower than reading each key.
  return isPlain(map) ? Object.keys(map).map((key) => [key, map[key]]) : (entriesOf(map) ?? reject());
}

/** In JSON a lone surrogate, such as the escape of a byte that is not UTF-8, becomes U+FFFD. No entry may be lost by that. */
function checkKeys(entries: Entry[]): Entry[] {
  const written = ([key]: Entry): unknown => (typeof key === "string" ? wellFormed(key) : key);
  if (entries.some((entry) => written(entry) !== entry[0]) && new Set(entries.map(written)).size < entries.length) {
    fail("two keys differ only where they are not valid Unicode, so JSON would make them one");
  }
  return entries;
}

export class JsonWriter implements ContentWriter {
  constructor(
    readonly sink: JsonSink,
    private readonly options: Required<JsonOptions>,
    readonly findContent: FindContent,
  ) {}

  message(mapping: MessageMapping, value: unknown, depth: number): void {
    if (depth < 0) reject();
    const message = fieldsIn(mapping.table, value);
    if (mapping.wellKnown) {
      writeWellKnown(this, mapping, message, depth);
      return;
    }
    const start = this.sink.position;
    this.members(mapping, message, depth);
    this.sink.endObject(start);
  }

  members({ fields, byName }: MessageMapping, message: Message, depth: number): void {
    const { alwaysEmitImplicit } = this.options;
    let chosen: Chosen;
    for (let index = 0; index < fields.length; index++) {
      const mapping = fields[index];
      const { field } = mapping;
      const evenIfEmpty = alwaysEmitImplicit && !field.descriptor.hasPresence && !field.descriptor.extendee;
      let given = message[field.key];
      if (given === undefined || (given === null && isMissing(field, given))) {
        if (field.required) reject();
        if (!evenIfEmpty) continue;
        given = emptyValue(field);
      }
      if (field.oneof) chosen = choose(chosen, field, reject);
      try {
        if (mapping.isGuarded) this.guarded(mapping, byName, given, depth, evenIfEmpty);
        else this.member(mapping, given, depth, evenIfEmpty);
      } catch (error) {
        throw underField(field, error);
      }
    }
  }

  private label(mapping: FieldMapping): Constant {
    return this.options.useProtoFieldName ? mapping.protoLabel : mapping.jsonLabel;
  }

  /** A writer that checks a value, and whose output is dropped. */
  private aside(): JsonWriter {
    return new JsonWriter(nullSink(), this.options, this.findContent);
  }

  private guarded(
    mapping: FieldMapping,
    byName: MessageMapping["byName"],
    value: unknown,
    depth: number,
    evenIfEmpty: boolean,
  ): void {
    const writer = this.options.redact && mapping.field.redacted ? this.aside() : this;
    const start = writer.sink.position;
    writer.member(mapping, value, depth, evenIfEmpty);
    if (writer.sink.position === start) return;
    const label = this.label(mapping);
    const key = label.value as string;
    if (byName.get(key) !== mapping) fail(`${quote(key)} is the JSON name of another field, and would be read as that`);
    if (writer === this) return;
    this.sink.constant(label);
    this.sink.string(REDACTED);
  }

  private member(mapping: FieldMapping, value: unknown, depth: number, evenIfEmpty: boolean): void {
    const { field } = mapping;
    const label = this.label(mapping);
    const omitsZero = field.implicit && !evenIfEmpty;
    if (!field.repeated) {
      // Most fields are strings, small numbers, messages or flags, and are spared the general check.
      if (mapping.kind === JsonKind.String && typeof value === "string") {
        if (value === "" && omitsZero) return;
        this.sink.constant(label);
        this.sink.string(value);
      } else if (mapping.kind === JsonKind.Integer && isSmall(value)) {
        if (value === 0 && omitsZero) return;
        this.sink.constant(label);
        this.sink.small(value | 0);
      } else if (mapping.kind === JsonKind.Message) {
        this.sink.constant(label);
        this.nested(mapping, value, depth);
      } else if (mapping.kind === JsonKind.Bool && typeof value === "boolean") {
        if (!value && omitsZero) return;
        this.sink.constant(label);
        this.sink.constant(value ? TRUE : FALSE);
      } else {
        const canonical = canonicalOf(field, value);
        if (omitsZero && isCanonicalZero(field.op, canonical)) return;
        this.sink.constant(label);
        this.scalar(mapping, canonical);
      }
    } else if (mapping.isMap) {
      const entries = entriesIn(value);
      if (!entries.length && !evenIfEmpty) return;
      this.sink.constant(label);
      this.map(childMapping(mapping), entries, depth - 1);
    } else {
      const elements = elementsOf(value) ?? reject();
      if (!elements.length && !evenIfEmpty) return;
      this.sink.constant(label);
      this.list(mapping, elements, depth);
    }
  }

  field(mapping: FieldMapping, value: unknown, depth: number): void {
    if (mapping.isMap) this.map(childMapping(mapping), entriesIn(value), depth - 1);
    else if (mapping.field.repeated) this.list(mapping, elementsOf(value) ?? reject(), depth);
    else this.element(mapping, value, depth);
  }

  private list(mapping: FieldMapping, elements: ArrayLike<unknown>, depth: number): void {
    const start = this.sink.position;
    let index = 0;
    try {
      for (const count = elements.length; index < count; index++) {
        this.sink.element();
        this.element(mapping, elements[index], depth);
      }
    } catch (error) {
      throw under(subscript(index), error);
    }
    this.sink.endArray(start);
  }

  private map({ fields }: MessageMapping, entries: Entry[], depth: number): void {
    const [keyMapping, valueMapping] = fields;
    if (entries.length && depth < 0) reject();
    const start = this.sink.position;
    const isString = keyMapping.kind === JsonKind.String;
    for (const [key, value] of isString ? checkKeys(entries) : this.distinct(fields, entries, depth)) {
      this.sink.key(`${canonicalOf(keyMapping.field, key)}`);
      try {
        this.element(valueMapping, value, depth);
      } catch (error) {
        throw under(subscript(key), error);
      }
    }
    this.sink.endMap(start);
  }

  private nested(mapping: FieldMapping, value: unknown, depth: number): void {
    const { toMessage } = mapping.field;
    this.message(childMapping(mapping), toMessage ? toMessage(value) : value, depth - 1);
  }

  element(mapping: FieldMapping, value: unknown, depth: number): void {
    if (mapping.kind === JsonKind.Message) this.nested(mapping, value, depth);
    else if (mapping.kind === JsonKind.Integer && isSmall(value)) this.sink.small(value | 0);
    else if (mapping.kind === JsonKind.Double && typeof value === "number") this.double(value);
    else this.scalar(mapping, canonicalOf(mapping.field, value));
  }

  private double(value: number): void {
    if (Number.isFinite(value)) this.sink.double(value);
    else this.sink.string(`${value}`);
  }

  private scalar(mapping: FieldMapping, value: ScalarValue): void {
    switch (mapping.kind) {
      case JsonKind.String:
        this.sink.string(value as string);
        break;
      case JsonKind.Integer:
        this.sink.integer(value as number);
        break;
      case JsonKind.Long:
        this.sink.long(value as bigint, mapping.field.op !== Op.Uint64 && mapping.field.op !== Op.Fixed64);
        break;
      case JsonKind.Double:
        this.double(value as number);
        break;
      case JsonKind.Float:
        this.double(shortenFloat(Math.fround(value as number)));
        break;
      case JsonKind.Bool:
        this.sink.constant(value ? TRUE : FALSE);
        break;
      case JsonKind.Bytes:
        if (isHex(mapping.field, this.options.hexBytes)) this.sink.string(toHex(value as Uint8Array));
        else this.sink.base64(value as Uint8Array);
        break;
      default: {
        const name = this.options.enumAsInteger ? undefined : mapping.enum?.names.get(value as number);
        if (mapping.hasJsonNull && !value) this.sink.constant(NULL);
        else if (name) this.sink.constant(name);
        else this.sink.integer(value as number);
      }
    }
  }

  /** Two keys may be one number, as 1 and "1" in a `Map` are. As on the wire, the last value holds, but all are checked. */
  private distinct(
    [keyMapping, valueMapping]: readonly FieldMapping[],
    entries: Entry[],
    depth: number,
  ): Iterable<Entry> {
    const byKey = new Map<unknown, unknown>();
    for (const [given, value] of entries) {
      const key = canonicalOf(keyMapping.field, given);
      if (byKey.has(key)) this.aside().field(valueMapping, byKey.get(key), depth);
      byKey.set(key, value);
    }
    return byKey;
  }
}
