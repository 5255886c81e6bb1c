/**
 * The source of a type's entry points: the way into its one-pass code for a small message. They do what
 * one-pass/calls.ts does, but each type has its own copy, in which the optimizer finds the buffers, the limits and the
 * function to call as constants. All that is unusual goes to the `Route` of specialize/entries.ts.
 */

import type { Table } from "../../table/table";
import { hasDecoder } from "./has-decoder";

/** It gives a function of the route, so that the route too is a constant. */
export function decodeEntrySource(table: Table): string | undefined {
  if (!hasDecoder(table)) return undefined;
  return `const decoder = decoderOf(table), budget = budgetOf(table), { maxDepth } = table.settings;
  return (route) => function (bytes) {
    const length = bytes.length;
    if (length > route.longestDecoded) return route.decode(bytes);
    input.load(bytes, 0, length);
    input.budget = budget - length;
    let message;
    try { message = decoder(0, length, maxDepth, 0); } catch (error) { endDecode(error); }
    input.release();
    if (input.nonAsciiBytes !== 0) route.metNonAscii(input.nonAsciiBytes);
    return message !== undefined ? message : route.general.decode(bytes);
  };`;
}

/** The buffer is freed before any call, since after a stack overflow that call may overflow too. */
export function encodeEntrySource(): string {
  return `const encoder = encoderOf(table), { maxDepth } = table.settings;
  return (route) => function (value) {
    if (route.lastSize > route.longestEncoded || output.busy === true) return route.encode(value);
    const { u8, view, end } = output;
    let start;
    output.busy = true;
    try { start = encoder(value, end, maxDepth); }
    catch (error) { output.busy = false; endEncode(error); return route.encodeAgain(value); }
    output.busy = false;
    route.lastSize = end - start;
    return { bytes: u8, view, start, end };
  };`;
}
