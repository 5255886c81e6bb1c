/** The types of a lean module: the one-pass code, and the reference decoder for the input that it declines. */

import { assembleCodec } from "../../codec/assemble";
import { ReferenceDecode } from "../../codec/reference";
import type { Engine, EngineInfo, Output } from "../../engine/shared/engine";
import { decline, TOO_LONG } from "../../engine/shared/signals";
import { budgetOf, type Decoder, decodeWhole, type Encoder, tryToWrite } from "../../engine/specialize/one-pass/calls";
import { OVERFLOW, output } from "../../engine/specialize/one-pass/output";
import { BufferBytes } from "../../engine/specialize/one-pass/sizes";
import { SchemaError } from "../../errors";
import type { Settings } from "../../message/options";
import type { Shape } from "../../message/shape";
import { LEAN } from "../../message-type";
import type { Table } from "../../table/table";
import { copyBytes } from "../../wire/bytes";
import { CONTRACT } from "../contract";
import type { Definition, LeanTable } from "./definition";
import { type Extras, type Hidden, leanTable } from "./table";

/** Only for generated modules. Returns the function that decodes a nested message. */
export function decoderOf(table: Table): Decoder {
  table.decoder ??= (table as LeanTable).makeDecoder?.(table) ?? decline;
  return table.decoder as Decoder;
}

/** Only for generated modules. Returns the function that encodes a nested message. */
export function encoderOf(table: Table): Encoder {
  table.encoder ??= (table as LeanTable).makeEncoder(table);
  return table.encoder as Encoder;
}

const enum Asked {
  /** An encoder asks for room by a guess, which is less than this many times what it writes. */
  MostExcess = 16,
  /** Positions are 32-bit integers. */
  Most = 0x7ffffff0,
}

/** There is no reference encoder to decline to, so it tries larger buffers until the message fits. */
function encodeAlways(table: Table, value: unknown): Output {
  const largest = Math.min(table.settings.maxBytes * Asked.MostExcess + BufferBytes.First, Asked.Most);
  // A getter that encodes gets a buffer of its own.
  const outer = output.busy && { ...output };
  if (outer) output.allocate(BufferBytes.First);
  try {
    for (let size = 0; ; size = Math.min(output.wanted, largest)) {
      const result = tryToWrite(table, encoderOf(table), value, size);
      if (result !== OVERFLOW) return result as Output;
      if (size === largest) throw TOO_LONG;
    }
  } finally {
    if (outer) Object.assign(output, outer);
  }
}

const info: EngineInfo = { name: "js", specialized: true, reason: "the module is lean" };

function chooseEngine(table: Table): Engine {
  const decoder = decoderOf(table);
  const { maxDepth } = table.settings;
  const budget = budgetOf(table);
  return { info, decode: (bytes) => decodeWhole(decoder, bytes, maxDepth, budget), encode: () => undefined };
}

// Its name and its first parameter are frozen, so that any module can be told what is wrong.
/**
 * Only for generated modules. Returns a message type that has `decode`, `encode` and `engine`.
 * Throws a `SchemaError` if the module was written by a newer release whose code this one cannot run.
 */
export function leanType(contract: number, settings: Settings, define: () => Definition, extras?: Extras): unknown {
  if (contract !== CONTRACT)
    throw new SchemaError("this module is from another release of wiretable; generate it again");
  let made: LeanTable | undefined;
  const table = (): LeanTable => (made ??= leanTable(define(), settings, extras));
  const shape = (): Shape => table().shape;
  const { decode, encode: write } = assembleCodec({
    settings,
    shape,
    table,
    chooseEngine,
    encodeAlways,
    startReference: (root, input) => new (extras?.Reference ?? ReferenceDecode)(root, input),
  });
  const copy = extras?.copierOf(settings) ?? copyBytes;

  function encode(value: unknown): Uint8Array {
    const { bytes, view, start, end } = write(value);
    return copy(bytes, start, end, view);
  }

  const hidden: Hidden = { define, table };
  return Object.defineProperty({ decode, encode, engine: info }, LEAN, { value: hidden });
}
