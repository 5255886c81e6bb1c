/** The one owner of the transcoder's instance: its loading, its growth, the views on its memory, and its release. */

import { Place, Power } from "@wiretable/runtime/abi/transcoder";
import { growBy, holdWeakly, instanceOf, isStackOverflow, KEPT_BYTES } from "@wiretable/runtime/codec";
import { accessText, accessUtf16, type TextAccess } from "#host";
import { loadTranscoder } from "#host/transcoder";

/** The exports of assembly/transcode/index.ts. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  toJson(
    type: number,
    start: number,
    end: number,
    ceiling: number,
    modes: number,
    maxDepth: number,
    budget: number,
    indent: number,
  ): number;
  fromJson(
    type: number,
    start: number,
    end: number,
    ceiling: number,
    modes: number,
    maxDepth: number,
    budget: number,
    maxDecodedBytes: number,
  ): number;
  addName(dictionary: number, name: number, value: number): void;
  isUtf8(start: number, end: number): 0 | 1;
  hasReplacement(start: number, end: number): 0 | 1;
  toUtf16(target: number, start: number, end: number): number;
}

/** The bytes from `Place.Powers` on. To work them out takes less than a millisecond, and spares the module 10 KB. */
function writePowers(view: DataView): void {
  const writeWide = (exponent: number, bits: bigint): void => {
    const address = Place.WidePowers + (exponent - Power.Least) * 16;
    view.setBigUint64(address, bits, true);
    view.setBigUint64(address + 8, bits >> 64n, true);
  };
  // The twos of a power of ten only move the point. `width` is the number of bits in `fives`.
  for (let exponent = 0, fives = 1n, width = 1n; exponent <= -Power.Least; exponent++, fives *= 5n) {
    while (fives >> width) width++;
    if (exponent <= Power.Exact) view.setFloat64(Place.Powers + exponent * 8, Number(fives << BigInt(exponent)), true);
    // A shift rounds down, so one of the negative rounds up.
    if (exponent <= Power.Most) writeWide(exponent, -((-fives << 128n) >> width));
    if (exponent) writeWide(-exponent, (1n << (width + 127n)) / fives + 1n);
  }
}

export class Instance {
  readonly exports: Exports;
  /** Growth detaches the views, so take them from here afresh after `reserve`. */
  bytes!: Uint8Array;
  view!: DataView;
  text!: TextAccess;
  utf16!: TextAccess["ascii"];
  /** Where each table lies. A new map means that the tables are gone. */
  tables = new WeakMap<object, number>();
  /** The end of the tables. The rest is for the call in progress. */
  base: number = Place.Tables;

  constructor(module: WebAssembly.Module) {
    this.exports = instanceOf(module);
    this.refreshViews();
    writePowers(this.view);
  }

  private refreshViews(): void {
    const { buffer } = this.exports.memory;
    this.bytes = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    this.text = accessText(buffer);
    this.utf16 = accessUtf16(buffer);
  }

  forgetTables(): void {
    this.tables = new WeakMap();
    this.base = Place.Tables;
  }

  /** Makes the memory reach `end`. False if it cannot. */
  reserve(end: number): boolean {
    return end <= this.bytes.length || this.grow(end);
  }

  private grow(end: number): boolean {
    // An eighth more than is needed, so that the number of growths is logarithmic.
    const size = Math.min(end * 1.125, Place.Limit);
    if (end > Place.Limit || !growBy(this.exports.memory, size - this.bytes.length)) return false;
    this.refreshViews();
    if (this.bytes.length - this.base > KEPT_BYTES) {
      usual = undefined;
      large = holdWeakly(this);
    }
    return true;
  }
}

let module: WebAssembly.Module | undefined;
/** Remembered, so that a page that refuses WebAssembly reports one violation and not one for each call. */
let isRefused = false;

let usual: Instance | undefined;
/** Fresh memory is slow to touch, so a large instance serves on until the collector takes it. */
let large: WeakRef<Instance> | undefined;

function instantiate(): Instance | undefined {
  if (isRefused) return undefined;
  try {
    module ??= loadTranscoder();
    usual = new Instance(module);
  } catch (error) {
    // With a module in hand, the host may only lack the room for a memory just now. A full stack passes too.
    isRefused = !module && !isStackOverflow(error);
  }
  return usual;
}

/** Undefined if the host cannot run the transcoder. Hold it for no longer than a call. */
export function currentInstance(): Instance | undefined {
  return usual ?? large?.deref() ?? instantiate();
}
