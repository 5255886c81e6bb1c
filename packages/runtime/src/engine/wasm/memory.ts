/** The one owner of the kernel's instance: its loading, its growth, the views on its memory, and its release. */

import { fingerprint } from "@wiretable/fingerprint";
import { accessText, accessUtf16, type TextAccess } from "#host";
import { loadKernel } from "#host/kernel";
import { Address } from "../../abi/memory";
import { isStackOverflow } from "../shared/signals";
import { growBy, holdWeakly, instanceOf, KEPT_BYTES } from "./instances";

/** The exports of assembly/index.ts. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly fingerprint: WebAssembly.Global;
  readonly tooLargeAt: WebAssembly.Global;
  scan(table: number, start: number, end: number, ceiling: number, depth: number, budget: number, share: 0 | 1): number;
  emit(tapeStart: number, tapeEnd: number, textEnd: number, isAscii: 0 | 1, outputEnd: number): number;
}

/** Growth detaches the views, so take them from here afresh after anything that may grow. */
export interface Heap {
  kernel: Kernel;
  u8: Uint8Array;
  view: DataView;
  i32: Int32Array;
  f32: Float32Array;
  f64: Float64Array;
  i64: BigInt64Array;
  u64: BigUint64Array;
  text: TextAccess;
  utf16: TextAccess["ascii"];
  /** Where each table lies. A new map means that the tables are gone. */
  tables: WeakMap<object, number>;
  /** The end of the tables, a multiple of 16. The rest is for the call in progress. */
  base: number;
  /** An encode is running the caller's getters. A call from one of them must leave the memory alone. */
  busy: boolean;
}

/** Filled in by `startKernel`. Every property is here from the start, so that all lie inside the object. */
export const heap = {
  kernel: null,
  u8: null,
  view: null,
  i32: null,
  f32: null,
  f64: null,
  i64: null,
  u64: null,
  text: null,
  utf16: null,
  tables: null,
  base: 0,
  busy: false,
} as unknown as Heap;

let module: WebAssembly.Module | undefined;
/** Remembered, so that a page that refuses WebAssembly reports one violation and not one for each type. */
let refusal: string | undefined;

function refreshViews(): void {
  const { buffer } = heap.kernel.memory;
  heap.u8 = new Uint8Array(buffer);
  heap.view = new DataView(buffer);
  heap.i32 = new Int32Array(buffer);
  heap.f32 = new Float32Array(buffer);
  heap.f64 = new Float64Array(buffer);
  heap.i64 = new BigInt64Array(buffer);
  heap.u64 = new BigUint64Array(buffer);
  heap.text = accessText(buffer);
  heap.utf16 = accessUtf16(buffer);
}

export function forgetTables(): void {
  heap.tables = new WeakMap();
  heap.base = Address.Tables;
}

function instantiate(from: WebAssembly.Module): void {
  heap.kernel = instanceOf(from);
  module = from;
  refreshViews();
  forgetTables();
}

/** Makes the kernel ready, or says why this host cannot run it. */
export function startKernel(): string | undefined {
  if (module || refusal) return refusal;
  try {
    // The views read in the host's byte order, and WebAssembly writes little-endian.
    if (!new Uint8Array(Uint16Array.of(1).buffer)[0]) throw new Error("the host is big-endian");
    instantiate(loadKernel());
  } catch (error) {
    // That says nothing of the host, so the next call tries again.
    if (isStackOverflow(error)) throw error;
    refusal = `WebAssembly with SIMD is absent or refused here: ${(error as Error).message}`;
  }
  return refusal;
}

/**
 * Supplies wiretable's WebAssembly, on a host where it cannot be compiled from bytes. Call it at start-up: only the
 * types that are first used afterwards run on it.
 *
 * @param kernel The `WebAssembly.Module` of `wiretable/kernel.wasm`.
 * @throws A `TypeError` if it is not the module of this release.
 */
export function useKernel(kernel: object): void {
  if (heap.busy) throw new Error("useKernel was called in the middle of an encode");
  const trial = instanceOf<Partial<Kernel>>(kernel);
  if (trial.fingerprint?.value !== fingerprint) throw new TypeError("not the kernel of this release of wiretable");
  instantiate(kernel);
  large = undefined;
  refusal = undefined;
}

/** Makes the memory reach `end`, and perhaps more, up to `most`. False if it cannot. */
export function reserve(end: number, most: number = Address.Limit): boolean {
  const size = heap.u8.length;
  if (end <= size) return true;
  // A quarter more than is needed, so that the number of growths is logarithmic.
  if (end > most || !growBy(heap.kernel.memory, Math.min(end * 1.25, most) - size)) return false;
  refreshViews();
  return true;
}

/**
 * The instance that the last large message needed. Fresh memory costs more to touch than a message costs to decode, so
 * the next large one takes this again. It is held weakly: once such messages stop, the collector gives it back.
 */
let large: WeakRef<Heap> | undefined;

/** The usual instance, while a call has the large one. */
let usual: Heap | undefined;

/** Starts a call that may need much memory. */
export function resumeLarge(): void {
  const kept = large?.deref();
  if (!kept) return;
  usual = { ...heap };
  Object.assign(heap, kept);
}

/** Ends a call. Views taken before it stay good, since they keep their buffer alive. */
export function release(): void {
  if (usual || heap.u8.length - heap.base > KEPT_BYTES) setAside();
}

function setAside(): void {
  const ended = { ...heap };
  try {
    if (usual) Object.assign(heap, usual);
    else instantiate(module as WebAssembly.Module);
    usual = undefined;
    large = holdWeakly(ended);
  } catch {
    // The host has no room for a second memory just now. The large one still works, and the next call tries again.
  }
}
