/** The syntax of `reserved` and `extensions`. */

import { Token } from "@wiretable/formats";
import { Edition, Limit, type MessageProto, type RangeProto, type TypeProto } from "@wiretable/runtime/descriptor";
import { readBrackets, readEnd, readOption } from "./option";
import { append, type Located, MAX_WORD, type Source } from "./source";

/** Stands for `max` in a message until its options say how great that is. */
export const MAX = Infinity;

function readBound(source: Source, isEnum: boolean, greatest: number): number {
  const { start } = source;
  const value = source.integer("a number", isEnum);
  const bound = Math.max(Math.min(value, greatest), ~Limit.Int32);
  if (bound !== value) source.tolerate("a number is out of range", start);
  return bound;
}

function readRange(source: Source, isEnum: boolean): Located<RangeProto> {
  const numberAt = source.start;
  // The end of a message's range is exclusive, and must fit too.
  const greatest = isEnum ? Limit.Int32 : Limit.Int32 - 1;
  const start = readBound(source, isEnum, greatest);
  let last = start;
  if (source.accept("to")) last = source.accept("max") ? MAX : readBound(source, isEnum, greatest);
  return { start, end: isEnum ? Math.min(last, Limit.Int32) : last + 1, numberAt };
}

function readReservedName(source: Source): string {
  const isQuoted = source.kind === Token.String;
  if (isQuoted !== source.edition < Edition.Year2023) {
    source.fail(`reserved names have ${isQuoted ? "no quotes in editions" : "quotes in proto2 and proto3"}`);
  }
  return isQuoted ? source.string() : source.identifier();
}

export function readReserved(source: Source, type: TypeProto, isEnum: boolean): void {
  const isMax = (): boolean => source.edition < Edition.Year2023 && MAX_WORD.test(source.text);
  const isName = (): boolean => source.kind === Token.String || (source.kind === Token.Identifier && !isMax());
  const hasNames = isName();
  do {
    const { start } = source;
    const wasName = isName();
    if (wasName) append(type, "reservedName", readReservedName(source));
    else append(type, "reservedRange", readRange(source, isEnum));
    if (wasName !== hasNames) source.tolerate("names and numbers cannot be reserved in one statement", start);
  } while (source.accept(","));
  // Descriptors have no place for these options.
  const skipOption = (): void => readOption(source, {}, "ExtensionRange");
  if (source.text === "[") source.tolerateInsteadOf('";"');
  readBrackets(source, skipOption);
  readEnd(source, skipOption);
}

export function readExtensions(source: Source, message: MessageProto): void {
  const ranges: Located<RangeProto>[] = [];
  do ranges.push(readRange(source, false));
  while (source.accept(","));
  const readSharedOption = (): void => {
    const { start } = source;
    for (const range of ranges) {
      source.seek(start);
      readOption(source, range, "ExtensionRange");
    }
  };
  readBrackets(source, readSharedOption);
  for (const range of ranges) append(message, "extensionRange", range);
  readEnd(source, readSharedOption);
}
