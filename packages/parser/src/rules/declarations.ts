/** An extension range may declare which extension gets each of its numbers. */

import {
  DESCRIPTOR_PROTO,
  type FieldNode,
  type MessageNode,
  type RangeProto,
  tolerate,
} from "@wiretable/runtime/descriptor";
import { TYPE_KEYWORDS } from "../syntax/field";

interface Declaration {
  number?: number;
  fullName?: string;
  type?: string;
  reserved?: boolean;
  repeated?: boolean;
}

const enum Verification {
  Declaration,
  Unverified,
}

function declarationsOf(range: RangeProto): Declaration[] {
  return (range.options?.declaration ?? []) as Declaration[];
}

const sortedRanges = /* @__PURE__ */ new WeakMap<MessageNode, RangeProto[]>();
const declarationsByNumber = /* @__PURE__ */ new WeakMap<RangeProto, Map<number | undefined, Declaration>>();

/** The extension range that holds a number. Ranges that overlap are a fault of their own. */
export function rangeOf(message: MessageNode, number: number): RangeProto | undefined {
  const ranges =
    sortedRanges.get(message) ?? [...(message.proto.extensionRange ?? [])].sort((a, b) => a.start - b.start);
  sortedRanges.set(message, ranges);
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (number < ranges[middle].start) high = middle;
    else if (number >= ranges[middle].end) low = middle + 1;
    else return ranges[middle];
  }
  return undefined;
}

function declarationOf(range: RangeProto, number: number): Declaration | undefined {
  const byNumber = declarationsByNumber.get(range) ?? new Map(declarationsOf(range).map((one) => [one.number, one]));
  declarationsByNumber.set(range, byNumber);
  return byNumber.get(number);
}

function isFullName(name: string): boolean {
  return /^\.[\w.]*\w$/.test(name) && !name.includes("..");
}

export function checkDeclarations(message: MessageNode): void {
  const seen = new Set<unknown>();
  for (const range of message.proto.extensionRange ?? []) {
    for (const { number = 0, fullName, type, reserved } of declarationsOf(range)) {
      const fail = (problem: string) =>
        tolerate(message, `the declaration of number ${number} ${problem}`, "number", range);
      if (range.options?.verification === Verification.Unverified) fail("is in a range that is UNVERIFIED");
      if (number < range.start || number >= range.end) fail("is outside its range");
      if (seen.has(number) || (fullName && seen.has(fullName))) fail("repeats a number or a name");
      seen.add(number).add(fullName);
      if (reserved && fullName === undefined && type === undefined) continue;
      if (!isFullName(fullName ?? "") || !(TYPE_KEYWORDS.has(type ?? "") || isFullName(type ?? ""))) {
        fail("needs a full_name and a type, and each full name starts with a dot");
      }
    }
  }
}

export function checkDeclared(field: FieldNode, extendee: MessageNode, range: RangeProto): void {
  // As in protoc, an extension need not match the declarations in descriptor.proto.
  if (extendee.file.name === DESCRIPTOR_PROTO) return;
  const { number } = field;
  const declarations = declarationsOf(range);
  if (!declarations.length && range.options?.verification !== Verification.Declaration) return;
  const { fullName, type, repeated = false, reserved } = declarationOf(range, number) ?? {};
  const fail = (how: string) => tolerate(field, `${extendee.fullName} ${how}`, "extendee");
  if (reserved || !fullName) fail(`${reserved ? "reserves" : "does not declare"} number ${number}`);
  else if (
    fullName !== `.${field.fullName}` ||
    type !== (field.proto.typeName ?? field.kind) ||
    repeated !== field.repeated
  ) {
    fail(`declares number ${number} as ${repeated ? "repeated " : ""}${type} ${fullName}`);
  }
}
