/** The syntax of `reserved` and `extensions`. */

import { Token } from "@wiretable/formats";
import { Edition, Limit, type MessageProto, type RangeProto, type TypeProto } from "@wiretable/runtime";
import { readBrackets, readOption } from "./option";
import { append, type Located, type Source } from "./source";

/** Stands for `max` in a message until its options say how great that is. */
export const MAX = Infinity;

function readRanges(source: Source, isEnum: boolean): Located<RangeProto>[] {
  const ranges: Located<RangeProto>[] = [];
  do {
    const numberAt = source.start;
    const start = source.int32("a number", isEnum);
    let last = start;
    if (source.accept("to")) last = source.accept("max") ? MAX : source.int32("a number", isEnum);
    if (!isEnum && last === Limit.Int32) source.fail("a number is out of range", numberAt);
    ranges.push({ start, end: isEnum ? Math.min(last, Limit.Int32) : last + 1, numberAt });
  } while (source.accept(","));
  return ranges;
}

export function readReserved(source: Source, type: TypeProto, isEnum: boolean): void {
  const isQuoted = source.kind === Token.String;
  if (isQuoted || source.kind === Token.Identifier) {
    const needsQuotes = source.edition < Edition.Year2023;
    if (isQuoted !== needsQuotes) {
      source.fail(`reserved names have ${isQuoted ? "no quotes in editions" : "quotes in proto2 and proto3"}`);
    }
    do append(type, "reservedName", isQuoted ? source.string() : source.identifier());
    while (source.accept(","));
  } else for (const range of readRanges(source, isEnum)) append(type, "reservedRange", range);
  source.expect(";");
}

export function readExtensions(source: Source, message: MessageProto): void {
  const ranges = readRanges(source, false);
  readBrackets(source, () => {
    const { start } = source;
    for (const range of ranges) {
      source.seek(start);
      readOption(source, range, "ExtensionRange");
    }
  });
  for (const range of ranges) append(message, "extensionRange", range);
  source.expect(";");
}
