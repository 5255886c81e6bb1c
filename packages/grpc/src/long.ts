/** The class of `Long` objects. The package `long` is an optional peer, so it is loaded only when it is needed. */

import { requireLong } from "#long";
import type { Options } from "./options";

export type LongClass = new (low: number, high: number, unsigned: boolean) => object;

export function wantsLongObjects({ longs }: Options): boolean {
  return longs !== String && longs !== Number && longs !== BigInt;
}

let installed: LongClass | undefined;

export function longClass({ longs }: Options): LongClass {
  if (typeof longs === "function" && "isLong" in longs) return longs as unknown as LongClass;
  installed ??= requireLong() as LongClass | undefined;
  if (installed) return installed;
  const remedy = "install it, or set the option longs to String, Number, BigInt or the class Long";
  throw new Error(`wiretable/grpc needs the package "long" for 64-bit integers; ${remedy}`);
}
