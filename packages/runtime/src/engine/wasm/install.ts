/** Writes tables into the kernel's memory, in the layout of abi/table.ts. */

import { Op } from "../../abi/op";
import { Dense, FieldWord, TableWord, Unknown } from "../../abi/table";
import { childOf } from "../../table/lower";
import { lowMask } from "../../table/ops";
import type { Field, Table } from "../../table/table";
import { layoutOf } from "./layout";
import { forgetTables, heap, reserve } from "./memory";

/**
 * The tables in memory are a cache. When it is full all are dropped, and those still in use come back, so schemas that
 * were dropped leak nothing. If those that came back fill half of it, it is too small for them, and doubles instead.
 */
const LEAST_CACHE_BYTES = 8_388_608;
let cacheBytes = LEAST_CACHE_BYTES;
let returnedBytes = 0;

/** The roots that have been in memory before. */
const known = /* @__PURE__ */ new WeakSet<Table>();

function makeRoom(): void {
  if (returnedBytes * 2 > cacheBytes) {
    cacheBytes *= 2;
    return;
  }
  cacheBytes = Math.max(cacheBytes / 2, LEAST_CACHE_BYTES);
  returnedBytes = 0;
  forgetTables();
}

type Declared = ReadonlyMap<number, string>;

/** Numbers below this are looked up by index, the rest by search. The index stays in proportion to the fields. */
function denseCount({ fields }: Table): number {
  const bound = fields.length * 16 + Dense.Least;
  return fields.reduce((count, { number }) => (number >= count && number < bound ? number + 1 : count), Dense.Least);
}

function unknownRule({ isEntry, messageSet, keepsUnknown }: Table): Unknown {
  if (messageSet) return Unknown.Decline;
  if (!keepsUnknown) return Unknown.Drop;
  return isEntry ? Unknown.Entry : Unknown.Keep;
}

function enumWords(declared: Declared): number[] {
  return [lowMask(declared), declared.size, ...[...declared.keys()].sort((a, b) => a - b)];
}

/** Installs `root` and every table that it reaches, and gives its address; 0 if the memory cannot hold them. */
export function install(root: Table): number {
  const installed = heap.tables.get(root);
  if (installed) return installed;
  if (heap.base > cacheBytes) makeRoom();
  const { tables, base } = heap;
  // The addresses count only once all is written. If this fails on the way, the memory is taken to be empty.
  forgetTables();
  const start = base >> 2;
  /** The new part of the memory, in words. */
  const image: number[] = [];
  const pending: Table[] = [];

  function place(key: object, words: () => number[]): number {
    if (!tables.has(key)) {
      tables.set(key, (start + image.length) << 2);
      for (const word of words()) image.push(word);
    }
    return tables.get(key) as number;
  }

  function placeTable(table: Table): number {
    return place(table, () => {
      pending.push(table);
      return new Array(TableWord.Size + denseCount(table) + table.fields.length * (1 + FieldWord.Size)).fill(0);
    });
  }

  function targetOf(field: Field): number {
    const { declared } = field;
    if (declared) return place(declared, () => enumWords(declared));
    return field.op >= Op.Message ? placeTable(childOf(field)) : 0;
  }

  const address = placeTable(root);
  // A list that grows while it is walked, since a chain of types may be longer than the stack.
  for (const table of pending) {
    const { fields } = table;
    const { places, size } = layoutOf(table);
    const header = ((tables.get(table) as number) >> 2) - start;
    const dense = denseCount(table);
    const numbers = header + TableWord.Size + dense;
    image[header + TableWord.RecordSize] = size << 2;
    image[header + TableWord.Unknown] = unknownRule(table);
    image[header + TableWord.DenseCount] = dense;
    image[header + TableWord.FieldCount] = fields.length;
    places.forEach(({ field, slot, markWord, mark, tracked, stride }, index) => {
      const entry = numbers + fields.length + index * FieldWord.Size;
      if (field.number < dense) image[header + TableWord.Size + field.number] = (start + entry) << 2;
      image[numbers + index] = field.number;
      image[entry + FieldWord.Tag] = field.tag;
      image[entry + FieldWord.PackedTag] = field.packedTag;
      image[entry + FieldWord.Op] = field.op;
      image[entry + FieldWord.Slot] = slot << 2;
      image[entry + FieldWord.Presence] = markWord << 2;
      image[entry + FieldWord.PresenceKeep] = field.oneof ? 0 : -1;
      image[entry + FieldWord.PresenceSet] = tracked ? mark : 0;
      image[entry + FieldWord.ElementShift] = field.repeated ? stride + 1 : 0;
      image[entry + FieldWord.Cost] = field.cost;
      image[entry + FieldWord.Target] = targetOf(field);
    });
  }

  const end = (((start + image.length) << 2) + 15) & ~15;
  if (!reserve(end)) return 0;
  heap.i32.set(image, start);
  if (known.has(root)) returnedBytes += end - base;
  known.add(root);
  heap.tables = tables;
  heap.base = end;
  return address;
}
