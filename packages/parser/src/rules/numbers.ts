/** The rules for reserved names and numbers, extension ranges and aliases. */

import {
  Edition,
  type EnumNode,
  type EnumValueNode,
  type FieldNode,
  Limit,
  type MessageNode,
  type RangeProto,
  tolerate,
} from "@wiretable/runtime/descriptor";

type Member = FieldNode | EnumValueNode;

/** The numbers that a member or a range takes. */
interface Span {
  start: number;
  /** Exclusive. */
  end: number;
  /** Of two spans that overlap, protoc reports the one with the higher rank. */
  rank: number;
  owner: Member | RangeProto;
}

function checkOverlaps(type: MessageNode | EnumNode, spans: Span[]): void {
  spans.sort((a, b) => a.start - b.start);
  for (let index = 1; index < spans.length; index++) {
    const previous = spans[index - 1];
    const span = spans[index];
    if (span.start >= previous.end) continue;
    const [other, culprit] = previous.rank < span.rank ? [previous.owner, span.owner] : [span.owner, previous.owner];
    const problem = `number ${span.start} is also used by ${"name" in other ? `"${other.name}"` : "a range"}`;
    if (!("name" in culprit)) tolerate(type, problem, "number", culprit);
    else if (!type.options.allowAlias) tolerate(culprit, problem, "number");
  }
}

function checkReservedNames(type: MessageNode | EnumNode, members: Member[], names: string[]): void {
  const reserved = new Set(names);
  if (reserved.size < names.length) tolerate(type, "a name is reserved twice");
  for (const member of members)
    if (reserved.has(member.name)) tolerate(member, `the name "${member.name}" is reserved`);
}

/** No number may be taken twice, whether by a member, a reserved range or an extension range. */
export function checkNumbers(type: MessageNode | EnumNode, members: Member[]): void {
  const { reservedRange = [], reservedName, extensionRange = [] } = (type as MessageNode).proto;
  const isEnum = type.role === "Enum";
  const isAscending = members.every(({ number }, index) => index === 0 || number > members[index - 1].number);
  if (isAscending && !reservedName && !reservedRange.length && !extensionRange.length) return;
  const spans = members.map((owner, rank): Span => ({ start: owner.number, end: owner.number + 1, rank, owner }));
  for (const range of [...extensionRange, ...reservedRange].reverse()) {
    const { start } = range;
    const end = isEnum ? range.end + 1 : range.end;
    if (start >= end || (!isEnum && start < 1)) tolerate(type, "invalid range", "number", range);
    spans.push({ start, end, rank: spans.length, owner: range });
  }
  for (const range of extensionRange) {
    if (range.end > Limit.FieldNumber + 1 && !type.options.messageSetWireFormat) {
      tolerate(type, "invalid range", "number", range);
    }
    if (type.file.editionNumber === Edition.Proto3) tolerate(type, "proto3 has no extension ranges", "number", range);
  }
  checkOverlaps(type, spans);
  if (reservedName) checkReservedNames(type, members, reservedName);
}
