/**
 * `engine: "auto"` where both exist: the one-pass code for small messages, on which the kernel's fixed costs outweigh its
 * gain, and the kernel for the rest. `node bench/threshold.js` measures where the two cross.
 */

import { isStringOp } from "../../table/ops";
import { tablesFrom } from "../../table/reach";
import type { Table } from "../../table/table";
import { hasDecoder } from "../generator/has-decoder";
import type { Engine } from "../shared/engine";
import { tape } from "../wasm/tape";
import { specializedKernelEngine } from "./builders";
import { Route, type Thresholds, withEntries } from "./entries";
import { onePassEngine } from "./inline";

/** The kernel writes many strings with one native call, and reads packed numbers a vector at a time. */
const FOR_TEXT: Thresholds = { decode: 4096, encode: 512 };
const FOR_PACKED: Thresholds = { decode: 512, encode: 4096 };
const FOR_NUMBERS: Thresholds = { decode: 16_000, encode: 16_000 };

/** A type that reaches more tables than this is taken to hold text. They are not lowered just to be sure. */
const MOST_TABLES = 16;

function thresholdsOf(tables: readonly Table[]): Thresholds {
  const fields = tables.flatMap((table) => table.fields);
  if (tables.length > MOST_TABLES || fields.some(({ op }) => isStringOp(op))) return FOR_TEXT;
  return fields.some(({ packed }) => packed) ? FOR_PACKED : FOR_NUMBERS;
}

/** After a message with little text and of up to these bytes, so many more go to the one-pass encoder. */
const enum LittleText {
  MostBytes = 1 << 18,
  Messages = 1024,
}

/** A type that can hold text need not hold much. Without it, the tape is only a detour. */
function watchingText(table: Table, kernel: Engine): Engine {
  const onePass = onePassEngine(table, "", LittleText.MostBytes * 8);
  let messages = 0;
  return {
    ...kernel,
    encode(value) {
      let output = messages ? onePass.encode(value) : undefined;
      if (output) messages--;
      else {
        output = kernel.encode(value);
        const isShort = !!output && output.end - output.start <= LittleText.MostBytes;
        messages = isShort && tape.hadLittleText ? LittleText.Messages : 0;
      }
      return output;
    },
  };
}

export function mixedEngine(table: Table): Engine {
  const tables = tablesFrom(table, MOST_TABLES);
  const usual = thresholdsOf(tables);
  // The one-pass code would decline at the first message of a type that has no decoder.
  const thresholds = tables.every(hasDecoder) ? usual : { ...usual, decode: -1 };
  const kernel = specializedKernelEngine(table);
  const route = new Route(usual === FOR_TEXT ? watchingText(table, kernel) : kernel, thresholds, kernel.encode);
  const { decodeMany, encodeMany } = onePassEngine(table, "", thresholds.decode);
  return withEntries(table, route, {
    decodeMany,
    encodeMany(values) {
      const output = route.lastSize <= thresholds.encode ? encodeMany?.(values) : undefined;
      if (output && values.length) route.lastSize = ((output.end - output.start) / values.length) | 0;
      return output;
    },
  });
}
