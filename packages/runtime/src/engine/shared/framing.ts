/** A frame as the engines see it: settled against its table. message/frame.ts says what a frame is. */

import type { NamedField } from "../../message/form";
import type { Frame } from "../../message/frame";
import { intern } from "../../message/object";
import { besideTable } from "../../table/beside";
import { Room } from "../../table/room";
import type { Field, Table } from "../../table/table";
import { type Blank, blankWith, roomFor } from "./blank";
import { decline } from "./signals";

/** A property that every message has, after its label: that of a field, or the box of a oneof. */
export interface Slot {
  readonly key: string;
  readonly field?: Field;
  readonly members?: readonly Field[];
}

export interface Framing {
  readonly frame: Frame;
  /** In the order of the properties. Those of `added` follow, if they are set. */
  readonly slots: readonly Slot[];
  readonly added: readonly Field[];
  /** By the index of a field: for a member of a oneof, its `case`. */
  readonly cases: readonly (string | undefined)[];
  /** By the index of a oneof: the key of its box. */
  readonly boxKeys: readonly string[];
  readonly blanks: Blank[];
}

function settle({ shape, fields, always, optional }: Table): Framing | false {
  const frame = shape.forms.frameOf?.(shape.descriptor);
  if (!frame) return false;
  const boxKeys = frame.boxes.map(({ key }) => intern(key));
  const boxes = frame.boxes.map(({ rank }, index) => ({
    key: boxKeys[index],
    rank,
    members: fields.filter(({ oneof }) => oneof?.index === index),
  }));
  const plain = always.map((field) => ({ key: field.key, rank: field.rank ?? 0, field }));
  return {
    frame,
    slots: [...plain, ...boxes].sort((a, b) => a.rank - b.rank),
    added: optional.filter(({ oneof }) => !oneof),
    cases: fields.map(({ oneof, descriptor }) => oneof && intern(frame.caseOf(descriptor))),
    boxKeys,
    blanks: [],
  };
}

/** False for a type that has no frame. */
export const framingOf = /* @__PURE__ */ besideTable(settle);

/** As `blankOf`, for a type that has a frame. */
export function framedBlankOf(table: Table, added = 0): Blank {
  const { frame, slots, blanks } = framingOf(table) as Framing;
  const isFixed = table.mostAdded <= Room.Fixed;
  const room = isFixed ? 0 : roomFor(added);
  blanks[room] ??= blankWith(
    [{ key: frame.labelKey }, ...slots],
    isFixed ? table.mostAdded : Room.Least << room,
    frame.prototype,
  );
  return blanks[room];
}

/** Whether `message[key]` may find a value for a field with presence that the message does not have. */
export function mayInherit({ prototype }: Frame, { key, always }: NamedField): boolean {
  return !always && key in prototype;
}

/**
 * What the fast engines may spend on the decoded form of unknown fields, which can be a hundred times their bytes. They
 * cannot tell what is left of `maxDecodedBytes` as they build, so past a share of it they leave the call to the reference.
 */
export const allowance = { left: 0 };

export function chargeAllowance(cost: number): void {
  allowance.left -= cost;
  if (allowance.left < 0) decline();
}
