/**
 * `engine: "auto"` where both exist: the one-pass code for small messages, on which the kernel's fixed costs outweigh its
 * gain, and the kernel for the rest. `node bench/threshold.js` measures where the two cross.
 */

import { Op } from "../../abi/op";
import { childOf } from "../../table/lower";
import { isStringOp } from "../../table/ops";
import type { Table } from "../../table/table";
import { input } from "../one-pass/input";
import type { Engine } from "../shared/engine";
import { specializedKernelEngine } from "./builders";
import { onePassEngine } from "./inline";

/** The longest message, in bytes, that the one-pass code takes. */
interface Thresholds {
  readonly decode: number;
  readonly encode: number;
}

/** The kernel moves many strings with one native call, and the one-pass code remembers the keys of maps. */
function thresholdsOf(root: Table): Thresholds {
  const tables = new Set([root]);
  let hasText = false;
  for (const { fields, isEntry } of tables) {
    if (isEntry && isStringOp(fields[0].op)) return { decode: 4096, encode: 512 };
    for (const field of fields) {
      hasText ||= isStringOp(field.op);
      if (field.op >= Op.Message) tables.add(childOf(field));
    }
  }
  return hasText ? { decode: 512, encode: 512 } : { decode: 1024, encode: 4096 };
}

/** The kernel reads text that is not ASCII twice as fast. One message with much of it sends the next ones there. */
const enum NonAscii {
  MostBytes = 48,
  /** Then the one-pass code looks again. */
  Messages = 256,
}

export function mixedEngine(table: Table): Engine {
  const thresholds = thresholdsOf(table);
  const longestDecoded = thresholds.decode;
  const kernel = specializedKernelEngine(table);
  const onePass = onePassEngine(table, "", longestDecoded);
  let nonAsciiMessages = 0;
  /** The size of an output is known only afterwards, so the last is the guess at the next. */
  let lastSize = 0;

  return {
    info: kernel.info,
    decode(bytes) {
      if (bytes.length > longestDecoded) return kernel.decode(bytes);
      if (nonAsciiMessages) {
        nonAsciiMessages--;
        return kernel.decode(bytes);
      }
      const message = onePass.decode(bytes);
      if (input.nonAsciiBytes > NonAscii.MostBytes) nonAsciiMessages = NonAscii.Messages;
      return message ?? kernel.decode(bytes);
    },
    encode(value) {
      const output = (lastSize <= thresholds.encode && onePass.encode(value)) || kernel.encode(value);
      if (output) lastSize = output.end - output.start;
      return output;
    },
    decodeMany: onePass.decodeMany,
    encodeMany(values) {
      const output = lastSize <= thresholds.encode ? onePass.encodeMany?.(values) : undefined;
      if (output && values.length) lastSize = ((output.end - output.start) / values.length) | 0;
      return output;
    },
  };
}
