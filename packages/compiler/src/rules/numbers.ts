/** The rules for reserved names and numbers, extension ranges and aliases. */

import {
  Edition,
  type EnumNode,
  type EnumValueNode,
  type FieldNode,
  Limit,
  type MessageNode,
  type RangeProto,
  refuse,
} from "@wiretable/runtime";

/** Numbers from `start` up to `end`, which is not one of them. `rank` says which of two that overlap is at fault. */
type Span = [start: number, end: number, rank: number, owner: FieldNode | EnumValueNode | RangeProto];

/** No number may be taken twice, whether by a member, a reserved range or an extension range. */
export function checkNumbers(type: MessageNode | EnumNode, members: (FieldNode | EnumValueNode)[]): void {
  const { reservedRange = [], reservedName, extensionRange = [] } = (type as MessageNode).proto;
  const isEnum = type.role === "Enum";
  const isAscending = members.every(({ number }, index) => !index || number > members[index - 1].number);
  if (isAscending && !reservedName && !reservedRange[0] && !extensionRange[0]) return;
  const spans = members.map((member, index): Span => [member.number, member.number + 1, index, member]);
  for (const range of [...extensionRange, ...reservedRange].reverse()) {
    const { start = 0, end = 0 } = range;
    const limit = isEnum ? end + 1 : end;
    if (start >= limit || (!isEnum && start < 1)) refuse(type, "invalid range", "number", range);
    spans.push([start, limit, spans.length, range]);
  }
  for (const range of extensionRange) {
    if (range.end > Limit.FieldNumber + 1 && !type.options.messageSetWireFormat) {
      refuse(type, "invalid range", "number", range);
    }
    if (type.file.editionNumber === Edition.Proto3) refuse(type, "proto3 has no extension ranges", "number", range);
  }
  spans.sort((a, b) => a[0] - b[0]);
  for (let index = 1; index < spans.length; index++) {
    const [start] = spans[index];
    if (start >= spans[index - 1][1]) continue;
    const [[, , , other], [, , , owner]] = spans.slice(index - 1, index + 1).sort((a, b) => a[2] - b[2]);
    const problem = `number ${start} is also used by ${"name" in other ? `"${other.name}"` : "a range"}`;
    if (!("name" in owner)) refuse(type, problem, "number", owner);
    if (!type.options.allowAlias) refuse(owner, problem, "number");
  }
  if (!reservedName) return;
  const reserved = new Set(reservedName);
  if (reserved.size < reservedName.length) refuse(type, "a name is reserved twice");
  for (const member of members) if (reserved.has(member.name)) refuse(member, `the name "${member.name}" is reserved`);
}
