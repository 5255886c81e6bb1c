/**
 * The specialized tier: an engine that runs functions made for each type. It takes their factories from a compiled
 * module or from an evaluator, and itself neither writes nor compiles source.
 */

import { evaluator as hostEvaluator } from "#host";
import { isPlain, type Message, put } from "../../message/object";
import { emptyValue, isZero } from "../../message/property";
import { unknownFields } from "../../message/unknown";
import { childOf } from "../../table/lower";
import type { Table } from "../../table/table";
import { readShortAscii } from "../../wire/utf8";
import type { Engine } from "../shared/engine";
import { decline, reject } from "../shared/signals";
import { readable, walkField, walkUnknown } from "../shared/walk";
import { addUnknown, inputBytes, readField, readValue } from "../wasm/build";
import { kernelEngine } from "../wasm/engine";
import { buildGeneric } from "../wasm/generic";
import { heap } from "../wasm/memory";
import { cutString } from "../wasm/strings";
import { flattenGeneric, tape } from "../wasm/tape";
import type { Code, Evaluator, Helpers, Part } from "./factory";

// biome-ignore format: a list of names reads best in few lines
const HELPERS: Helpers = {
  heap, childOf, put, emptyValue, readShortAscii, decline,
  build, builderOf, cutString, inputBytes, readValue, readField, isZero, addUnknown,
  tape, unknownFields, flattenerOf, isPlain, readable, reject, walkField, walkUnknown,
};

type Builder = (record: number) => Message;
type TinyDecoder = (bytes: Uint8Array) => Message | undefined;
type Flattener = (message: unknown, text: string, depth: number) => string;

/** The longest input on which to try the decoder for tiny messages. */
const TINY_BYTES = 32;

/** More than the fields of a tiny message can add to the estimate that `maxDecodedBytes` limits. */
const MOST_TINY_COST = 4096;

let evaluator = hostEvaluator;

/** For a host that has no evaluator of its own. */
export function useEvaluator(given: Evaluator): void {
  evaluator ??= given;
}

/** Whether there is code for a table, and so for all that it reaches. */
export function canSpecialize(table: Table): boolean {
  return !!table.code || !!evaluator?.isAllowed();
}

function make<Made>(table: Table, part: Part): Made | undefined {
  const factory = table.code ? (table.code as Code)()[0][part] : evaluator?.factory(table, part);
  return factory?.(table, HELPERS) as Made | undefined;
}

function builderOf(table: Table): Builder {
  table.builder ??= make(table, "builder") ?? ((record: number) => buildGeneric(table, record));
  return table.builder as Builder;
}

function flattenerOf(table: Table): Flattener {
  table.flattener ??=
    make(table, "flattener") ??
    ((message: unknown, text: string, depth: number) => {
      tape.text = text;
      flattenGeneric(table, message, depth);
      return tape.text;
    });
  return table.flattener as Flattener;
}

function build(table: Table, record: number): Message {
  return builderOf(table)(record);
}

function flatten(table: Table, value: unknown, depth: number): void {
  tape.text = flattenerOf(table)(value, tape.text, depth);
}

export function specializedEngine(table: Table): Engine {
  const { settings, cost } = table;
  const engine = kernelEngine(table, build, flatten);
  if (settings.engine !== "auto" || settings.maxDecodedBytes < cost + MOST_TINY_COST) return engine;
  let decodeTiny: TinyDecoder | undefined;
  return {
    ...engine,
    decode(bytes) {
      if (bytes.length > TINY_BYTES) return engine.decode(bytes);
      decodeTiny ??= make<TinyDecoder>(table, "tiny") ?? (() => undefined);
      return decodeTiny(bytes) ?? engine.decode(bytes);
    },
  };
}
