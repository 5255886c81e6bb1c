/**
 * The source that makes and reads a message that has a frame. It may name the helper `framing`, and for the field at
 * each index its case (`member0`), the key of its box (`boxKey0`) and what the prototype has for it (`inherited0`).
 */

import { Room } from "../../table/room";
import type { Field, Table } from "../../table/table";
import { type Framing, mayInherit } from "../shared/framing";

/** Declares those of the names above that are among `words`. */
export function frameConstantsSource({ fields }: Table, words: ReadonlySet<string>): string {
  const constants = fields.flatMap(({ index, oneof }) => [
    [`member${index}`, `framing.cases[${index}]`],
    [`boxKey${index}`, `framing.boxKeys[${oneof?.index}]`],
    [`inherited${index}`, `frame.prototype[k${index}]`],
  ]);
  return `const { framing } = helpers, { frame } = framing, { labelKey, label } = frame;
    ${constants.map(([name, value]) => (words.has(name) ? `const ${name} = ${value};` : "")).join("")}`;
}

/** How a decoder tells that a member of a oneof is set, and gets its value. Both are expressions. */
export interface MemberSources {
  isSet(member: Field): string;
  value(member: Field): string;
}

/**
 * Statements that make `message`, with all the properties that are always there. The values of their fields are in the
 * variables `v0`, `v1`, …, and `countSource` returns an expression for the number of other fields that are set.
 */
export function framedMessageSource(
  table: Table,
  { slots }: Framing,
  { isSet, value }: MemberSources,
  countSource: () => string,
): string {
  const boxes: string[] = [];
  const stores = slots.map(({ key, field, members = [] }) => {
    const { index } = field ?? members[0];
    const name = field ? `k${index}` : `boxKey${index}`;
    const choices = members.map(
      (it) => `if (${isSet(it)}) box${index} = { case: member${it.index}, value: ${value(it)} };`,
    );
    if (!field) boxes.push(`let box${index}; ${choices.join("")} box${index} ??= { case: undefined };`);
    const stored = field ? `v${index}` : `box${index}`;
    return key in Object.prototype ? `put(message, ${name}, ${stored});` : `message[${name}] = ${stored};`;
  });
  const isFixed = table.mostAdded <= Room.Fixed;
  const roomy = isFixed ? "" : `(added = ${countSource()}) > ${Room.Least} ? new (blankOf(table, added))() :`;
  return `${boxes.join("")}
    const message = ${roomy} new Blank();
    message[labelKey] = label;
    ${stores.join("")}`;
}

/** As `openingSource`. It reads each box once, and leaves its case in `chosen0`, `chosen1`, …. */
export function framedOpeningSource({ frame, slots }: Framing): string {
  const boxes = slots.flatMap(({ members = [] }) =>
    members.slice(0, 1).map(({ index, oneof }) => {
      const box = `box${oneof?.index}`;
      return `const ${box} = message[boxKey${index}], chosen${oneof?.index} = ${box}?.case;`;
    }),
  );
  return `if (depth < 0 || typeof message !== "object" || message === null) reject();
    ${frame.requiresLabel ? "if (message[labelKey] !== label) reject();" : ""}
    ${boxes.join("")}
    let value;`;
}

/** As `fieldSource`. */
export function framedFieldSource({ frame }: Framing, field: Field, write: string): string {
  const { index, oneof, required } = field;
  if (oneof) {
    return `if (chosen${oneof.index} === member${index}) { value = box${oneof.index}.value ?? reject(); ${write} }`;
  }
  // A string or a number that differs from the prototype's is the message's own. Asking costs several times as much.
  const isOwn = `(value !== inherited${index} && value === value && typeof value !== "object" || Object.hasOwn(message, k${index}))`;
  const tests = ["value !== undefined", "value !== null", ...(mayInherit(frame, field) ? [isOwn] : [])];
  return `value = message[k${index}]; if (${tests.join(" && ")}) { ${write} } ${required ? "else reject();" : ""}`;
}

/** As `unknownSource`. */
export function framedUnknownSource({ keepsUnknown }: Table, write: string): string {
  if (!keepsUnknown) return "";
  return `value = message[unknownFields];
    if (value !== undefined && value !== null) { value = frame.toUnknown(value); ${write} }`;
}
