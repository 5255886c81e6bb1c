/** Writes the mappings of types into the transcoder's memory, in the layout of abi/transcoder.ts. */

import { Gap, MemberWord, SlotWord, TypeWord, ValuesWord } from "@wiretable/runtime/abi/transcoder";
import { type Field, Op } from "@wiretable/runtime/table";
import { childMapping, type EnumMapping, type FieldMapping, type MessageMapping } from "../json/mapping";
import type { Instance } from "./instance";
import { formOf, traitsOf } from "./traits";

/**
 * The tables in memory are a cache. When it is full all are dropped, and those still in use come back, so schemas that
 * were dropped leak nothing. It holds several times the most that one type has needed.
 */
let cacheBytes = 2 ** 23;

const NO_ROOM = /* @__PURE__ */ Symbol("no room");

/** Numbers below this are looked up by index, the rest by search. The index stays in proportion to the fields. */
function denseCount(fields: readonly Field[]): number {
  const bound = (fields.length + 1) * 16;
  return fields.reduce((count, { number }) => (number < bound ? number + 1 : count), 0);
}

class Installer {
  /** The types that have an address and are still to be written. A list, since a chain may be longer than the stack. */
  private readonly pending: MessageMapping[] = [];

  constructor(
    private readonly instance: Instance,
    private readonly tables: Instance["tables"],
    public end: number,
  ) {}

  run(root: MessageMapping): number {
    const address = this.placeType(root);
    for (const mapping of this.pending) this.writeType(mapping);
    return address;
  }

  /** Also leaves room for a vector to be read past the end. */
  private reserve(size: number): void {
    if (!this.instance.reserve(this.end + size + Gap.AfterInput)) throw NO_ROOM;
  }

  /** Returns the address of so many words of zero. */
  private take(words: number): number {
    const address = this.end;
    this.reserve(words * 4);
    this.end += words * 4;
    this.instance.bytes.fill(0, address, this.end);
    return address;
  }

  private set(address: number, word: number, value: number): void {
    this.instance.view.setInt32(address + word * 4, value, true);
  }

  private writeText(text: string): number {
    const address = this.take(1);
    this.reserve(text.length * 3);
    const size = this.instance.text.write(text, this.end, text.length * 3);
    this.set(address, 0, size);
    this.end += (size + 3) & ~3;
    return address;
  }

  private writeDictionary<T>(entries: ReadonlyMap<string, T>, wordOf: (value: T) => number): number {
    const slots = 2 ** (33 - Math.clz32(entries.size));
    const address = this.take(1 + slots * SlotWord.Size);
    this.set(address, 0, slots - 1);
    for (const [name, value] of entries) this.instance.exports.addName(address, this.writeText(name), wordOf(value));
    return address;
  }

  private placeEnum(values: EnumMapping): number {
    const known = this.tables.get(values);
    if (known) return known;
    const names = [...values.names].sort(([a], [b]) => a - b);
    const address = this.take(ValuesWord.Size + names.length * 2);
    this.tables.set(values, address);
    this.set(address, ValuesWord.Count, names.length);
    this.set(address, ValuesWord.Names, this.writeDictionary(values.numbers, Number));
    names.forEach(([number, { text }], index) => {
      this.set(address, ValuesWord.Size + index, number);
      this.set(address, ValuesWord.Size + names.length + index, this.writeText(text));
    });
    return address;
  }

  private placeType(mapping: MessageMapping): number {
    if (!this.tables.has(mapping)) {
      const { fields } = mapping.table;
      this.tables.set(mapping, this.take(TypeWord.Size + denseCount(fields) + fields.length));
      this.pending.push(mapping);
    }
    return this.tables.get(mapping) as number;
  }

  private writeType(mapping: MessageMapping): void {
    const { fields } = mapping.table;
    const address = this.placeType(mapping);
    const dense = denseCount(fields);
    const first = this.take(fields.length * MemberWord.Size);
    const addressOf = ({ index }: FieldMapping): number => first + index * MemberWord.Size * 4;
    this.set(address, TypeWord.Form, formOf(mapping));
    this.set(address, TypeWord.Fields, first);
    this.set(address, TypeWord.FieldCount, fields.length);
    this.set(address, TypeWord.RequiredCount, mapping.table.required.length);
    this.set(address, TypeWord.Names, this.writeDictionary(mapping.byName, addressOf));
    this.set(address, TypeWord.DenseCount, dense);
    const oneofs = [...new Set(fields.map(({ oneof }) => oneof))];
    for (const member of mapping.fields) {
      const { number, oneof } = member.field;
      if (number < dense) this.set(address, TypeWord.Size + number, addressOf(member));
      this.set(address, TypeWord.Size + dense + member.index, number);
      this.set(addressOf(member), MemberWord.Oneof, oneof ? 1 << oneofs.indexOf(oneof) : 0);
      this.set(addressOf(member), MemberWord.Traits, traitsOf(mapping, member));
      this.writeField(addressOf(member), member);
    }
  }

  private writeField(address: number, member: FieldMapping): void {
    const { field, jsonLabel, protoLabel } = member;
    this.set(address, MemberWord.Tag, field.tag);
    this.set(address, MemberWord.PackedTag, field.packedTag);
    this.set(address, MemberWord.Op, field.op);
    this.set(address, MemberWord.Cost, field.cost);
    this.set(address, MemberWord.JsonLabel, this.writeText(jsonLabel.text));
    this.set(address, MemberWord.ProtoLabel, this.writeText(protoLabel.text));
    if (member.enum) this.set(address, MemberWord.Target, this.placeEnum(member.enum));
    else if (field.op >= Op.Message) this.set(address, MemberWord.Target, this.placeType(childMapping(member)));
  }
}

/** Installs `root` and every type that it reaches, and returns its address; 0 if the memory cannot hold them. */
export function install(instance: Instance, root: MessageMapping): number {
  const installed = instance.tables.get(root);
  if (installed) return installed;
  if (instance.base > cacheBytes) instance.forgetTables();
  const { tables, base } = instance;
  // The addresses count only once all is written. If this fails on the way, the memory is taken to be empty.
  instance.forgetTables();
  const installer = new Installer(instance, tables, base);
  try {
    const address = installer.run(root);
    cacheBytes = Math.max(cacheBytes, (installer.end - base) * 4);
    instance.tables = tables;
    instance.base = installer.end;
    return address;
  } catch (error) {
    if (error === NO_ROOM) return 0;
    throw error;
  }
}
