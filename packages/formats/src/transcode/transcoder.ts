/** The calls into the transcoder for one type. Each returns undefined if the input is declined, for whatever reason. */

import { type LeanType, type MessageType, stateOf, variantOf } from "@wiretable/runtime";
import { Gap, Mode, Outcome, Place } from "@wiretable/runtime/abi/transcoder";
import type { Output } from "@wiretable/runtime/codec";
import { CANONICAL, type Settings } from "@wiretable/runtime/message";
import { budgetFor } from "@wiretable/runtime/table";
import { copyBytes, copyWordsToPool, wellFormed } from "@wiretable/runtime/wire";
import { type MessageMapping, mappingOfType } from "../json/mapping";
import type { JsonOptions } from "../json/options";
import { LONGEST_TEXT } from "../longest-text";
import { holdsSecrets } from "../redact";
import { install } from "./install";
import { currentInstance, type Instance } from "./instance";

/** The module recurses, so it leaves what is deeper to code that can report a full stack. */
const DEEPEST = 200;

/** The first try has this much room for the output, beside a multiple of the input. */
const LEAST_ROOM = 2 ** 12;

/** Text that is not ASCII becomes a string in pieces of this many bytes, since each needs twice its size as UTF-16. */
const PIECE_BYTES = 2 ** 20;

/** Only the command asks for `declineUnknownFields`, so that it can warn of the first. */
export type CallOptions = Readonly<JsonOptions & { declineUnknownFields?: boolean }>;

function writingModes(options: CallOptions): number {
  return (
    (options.alwaysEmitImplicit ? Mode.AlwaysEmitImplicit : 0) |
    (options.enumAsInteger ? Mode.EnumAsInteger : 0) |
    (options.useProtoFieldName ? Mode.UseProtoFieldName : 0) |
    (options.declineUnknownFields ? Mode.DeclineUnknownFields : 0)
  );
}

const isAscii = ({ view }: Instance): boolean => view.getUint8(Place.IsAscii) === 1;

/** Undefined if the text is not valid UTF-8. */
function readUnicode(instance: Instance, start: number, end: number): string | undefined {
  const units = (end + Gap.AfterInput) & ~15;
  if (!instance.reserve(units + Math.min(end - start, PIECE_BYTES) * 2 + Gap.AfterOutput)) return undefined;
  let text = "";
  while (start < end) {
    let cut = Math.min(start + PIECE_BYTES, end);
    // Up to three bytes continue a character.
    for (let left = 3; left && cut < end && instance.bytes[cut] >> 6 === 2; left--) cut--;
    const unitsEnd = instance.exports.toUtf16(units, start, cut);
    if (!unitsEnd) return undefined;
    text += instance.utf16(units, unitsEnd);
    start = cut;
  }
  return text;
}

/** Doubles the room after the input. The module cannot grow its memory: a call that fills it starts again. */
function makeRoom(instance: Instance, inputEnd: number): boolean {
  const room = instance.bytes.length - inputEnd;
  return room < LONGEST_TEXT && instance.reserve(inputEnd + Math.min(room * 2, LONGEST_TEXT));
}

export class Transcoder {
  /** The type for the two steps. Its messages hold every value exactly, whatever the options of the caller's type. */
  readonly type: MessageType;
  /** The last JSON that was declined filled all the room that there is, so it may well be too long for a string. */
  ranOutOfRoom = false;
  private holdsSecrets: boolean | undefined;
  private readonly mapping: MessageMapping;
  private readonly depth: number;
  private address = 0;
  private installedIn: object | undefined;

  constructor(
    descriptor: MessageType["descriptor"],
    private readonly settings: Settings,
  ) {
    // These lose nothing, and keep the estimate of memory the same as for the caller's type.
    const { bytes } = settings;
    const defaults = !!settings.defaults;
    const int64 = settings.int64 === "bigint" ? "bigint" : "string";
    this.type = variantOf(descriptor, settings, { ...CANONICAL, defaults, bytes, int64 });
    this.mapping = mappingOfType(this.type);
    this.depth = Math.min(settings.maxDepth, DEEPEST);
  }

  /** An instance that has the type's tables, and `room` bytes after them. */
  private prepare(room: number): Instance | undefined {
    const instance = this.settings.engine === "js" ? undefined : currentInstance();
    if (!instance) return undefined;
    if (this.installedIn !== instance.tables || !this.address) {
      this.address = install(instance, this.mapping);
      this.installedIn = instance.tables;
    }
    return this.address && instance.reserve(instance.base + room + LEAST_ROOM) ? instance : undefined;
  }

  private prepareFor(bytes: Uint8Array, { redact, hexBytes }: CallOptions): Instance | undefined {
    this.ranOutOfRoom = false;
    if (hexBytes?.length) return undefined;
    if (redact) {
      this.holdsSecrets ??= holdsSecrets(new Set([this.mapping.descriptor]));
      if (this.holdsSecrets) return undefined;
    }
    const { maxBytes, pick } = this.settings;
    return pick || bytes.length > Math.min(maxBytes, LONGEST_TEXT) ? undefined : this.prepare(bytes.length * 3);
  }

  /** Returns the end of the JSON, or 0. */
  private write(instance: Instance, bytes: Uint8Array, options: CallOptions): number {
    const start = instance.base;
    const end = start + bytes.length;
    // An array whose buffer is gone has no length, and `set` would throw at it.
    if (end > start) instance.bytes.set(bytes, start);
    const { toJson } = instance.exports;
    const modes = writingModes(options);
    const budget = budgetFor(this.mapping.table, bytes);
    for (;;) {
      const size = instance.bytes.length;
      const result = toJson(this.address, start, end, size, modes, this.depth, budget, options.indent ?? 0);
      if (result !== Outcome.Full && result - end <= LONGEST_TEXT) return result;
      this.ranOutOfRoom = !makeRoom(instance, end);
      if (this.ranOutOfRoom) return 0;
    }
  }

  toJsonString(bytes: Uint8Array, options: CallOptions): string | undefined {
    const instance = this.prepareFor(bytes, options);
    const end = instance && this.write(instance, bytes, options);
    if (!end) return undefined;
    const start = instance.base + bytes.length + Gap.AfterInput;
    return isAscii(instance) ? instance.text.ascii(start, end) : readUnicode(instance, start, end);
  }

  /** The caller copies the bytes out before the next call. */
  toJsonBytes(bytes: Uint8Array, options: CallOptions): Output | undefined {
    const instance = this.prepareFor(bytes, options);
    const end = instance && this.write(instance, bytes, options);
    if (!end) return undefined;
    const start = instance.base + bytes.length + Gap.AfterInput;
    if (!isAscii(instance) && !instance.exports.isUtf8(start, end)) return undefined;
    return { bytes: instance.bytes, view: instance.view, start, end };
  }

  /** The caller copies the bytes out before the next call. */
  toBinary(json: string | Uint8Array, options: CallOptions): Output | undefined {
    const { maxBytes, maxDecodedBytes, deterministic } = this.settings;
    if (options.hexBytes?.length) return undefined;
    const { length } = json;
    const isString = typeof json === "string";
    const instance = length && length <= Math.min(maxBytes, LONGEST_TEXT) && this.prepare(length * (isString ? 3 : 2));
    if (!instance) return undefined;
    const { fromJson, hasReplacement } = instance.exports;
    const start = instance.base;
    let end = start + length;
    if (isString) {
      end = start + instance.text.write(json, start, length * 3);
      if (end > start + length && hasReplacement(start, end) && wellFormed(json) !== json) return undefined;
    } else instance.bytes.set(json, start);
    if (end - start > maxBytes) return undefined;

    const modes =
      (options.ignoreUnknownFields ? Mode.IgnoreUnknownKeys : 0) |
      (deterministic ? Mode.Deterministic : 0) |
      (isString ? Mode.WellFormed : 0);
    // The size of the input stands for the text of its strings, and is no less.
    const budget = maxDecodedBytes - this.mapping.table.cost - (end - start);
    let result: number;
    do result = fromJson(this.address, start, end, instance.bytes.length, modes, this.depth, budget, maxDecodedBytes);
    while (result === Outcome.Full && makeRoom(instance, end));
    const first = end + Gap.AfterInput;
    if (result < first || result - first > maxBytes) return undefined;
    return { bytes: instance.bytes, view: instance.view, start: first, end: result };
  }

  /** As `encode` does, under the option `buffers`. */
  copy({ bytes, view, start, end }: Output): Uint8Array<ArrayBuffer> {
    const copy =
      this.settings.buffers === "pooled" ? copyWordsToPool(bytes, start, end, view) : copyBytes(bytes, start, end);
    return copy as Uint8Array<ArrayBuffer>;
  }
}

const transcoders = /* @__PURE__ */ new WeakMap<object, Transcoder>();

export function transcoderOf<T>(type: LeanType<T>): Transcoder {
  let transcoder = transcoders.get(type);
  if (!transcoder) {
    const settings = stateOf(type).settings;
    transcoder = new Transcoder(stateOf(type).descriptor, settings);
    transcoders.set(type, transcoder);
  }
  return transcoder;
}
