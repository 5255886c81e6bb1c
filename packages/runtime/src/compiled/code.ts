/** Gives tables the code of a compiled module. The form of that code belongs to the contract. */

import type { Specializer } from "../engine/shared/engine";
import { specializedEngine } from "../engine/specialize/engine";
import type { Code, TypeCode } from "../engine/specialize/factory";
import { specializedKernelEngine } from "../engine/specialize/kernel";
import { childOf } from "../table/lower";
import { lowMask } from "../table/ops";
import type { Table } from "../table/table";

/** With the engine that runs it, so that a bundle has no engine for a kind of code that it lacks. */
export interface ModuleCode extends TypeCode {
  readonly specializer: Specializer;
}

// Modules of older releases call it too, so it does no more than hold its arguments.
/** Only for generated modules. Returns the code of a message type that can run with WebAssembly or without it. */
export function bothCodes(kernel: unknown, onePass: unknown): unknown {
  return { kernel, onePass, specializer: specializedEngine };
}

const kernelOnly: Specializer = (table, withoutKernel) => (withoutKernel ? undefined : specializedKernelEngine(table));

/** Only for generated modules. Returns the code of a message type that is compiled for WebAssembly alone. */
export function kernelCode(kernel: unknown): unknown {
  return { kernel, specializer: kernelOnly };
}

/** A hash of what a type's code takes from the types of its fields, whose modules may have been written again since. */
export function signatureOf({ fields }: Table): number {
  const facts = fields.flatMap(({ op, cost, declared, toMessage }) => [
    op,
    cost,
    declared ? lowMask(declared) : 0,
    toMessage ? 1 : 0,
  ]);
  return facts.reduce((hash, fact) => Math.imul(hash ^ fact, 0x01000193), 1) >>> 0;
}

/**
 * Gives `root` its code, and each table that it reaches its own. `code` must have been written for these options, under
 * this contract. Returns false, having given none, if a signature is wrong.
 */
export function attachCode(root: Table, code: ModuleCode): boolean {
  const { specializer } = code;
  // A map that grows while it is walked, since a chain of types may be longer than the stack.
  const found = new Map([[root, code]]);
  for (const [table, { kernel, onePass }] of found) {
    const [, children, signature] = kernel();
    if (signature !== undefined && signature !== signatureOf(table)) return false;
    const onePassChildren = onePass?.()[1];
    for (const index of Object.keys(children).map(Number)) {
      const child = childOf(table.fields[index]);
      const has = child.compiled?.code as ModuleCode | undefined;
      if (found.has(child) || (has && (has.onePass || !onePass))) continue;
      found.set(child, { kernel: children[index], onePass: onePassChildren?.[index] as Code, specializer });
    }
  }
  for (const [table, own] of found) table.compiled = { code: own, specializer };
  return true;
}
