/** Merging is decoding one message after another, except for the types whose fields make up one value. */

import {
  type Input,
  type LeanType,
  type MessageOutline,
  shapeOfType,
  unknownFields,
  variantOf,
} from "@wiretable/runtime";
import { fieldsIn } from "@wiretable/runtime/codec";
import { WellKnown } from "@wiretable/runtime/descriptor";
import { isMissing, type Message, memoize, put, shapeOf } from "@wiretable/runtime/message";
import { childOf, Op, type Table, tableOf } from "@wiretable/runtime/table";
import { copierOf } from "./copy";

/** A zero in one of these is not written, so by bytes alone the old part would show through the new value. */
function isOneValue(kind: WellKnown): boolean {
  return (
    kind === WellKnown.Timestamp || kind === WellKnown.Duration || kind === WellKnown.Any || kind === WellKnown.Wrapper
  );
}

const partialTypeOf = /* @__PURE__ */ memoize((descriptor, settings) =>
  variantOf(descriptor, settings, { allowPartial: true }),
);

function shallowCopy({ fields }: Table, message: Message): Message {
  const copy: Message = message[unknownFields] ? { [unknownFields]: message[unknownFields] } : {};
  for (const { key } of fields) put(copy, key, message[key]);
  return copy;
}

/** Returns `a` without the values that `b` replaces whole, or `a` itself if there are none. Both must be valid. */
function withoutReplaced(table: Table, a: unknown, b: unknown): unknown {
  const left = fieldsIn(table, a);
  const right = fieldsIn(table, b);
  let copy: Message | undefined;
  for (const field of table.fields) {
    // Lists are joined, and decoding replaces the value of a map's key whole.
    if (field.op < Op.Message || field.repeated) continue;
    const from = left[field.key];
    const to = right[field.key];
    if (isMissing(field, from) || isMissing(field, to)) continue;
    const kind = shapeOf(field.descriptor.message as MessageOutline, field.settings).wellKnown;
    // The other well-known types hold none of these.
    if (kind && !isOneValue(kind)) continue;
    const kept = kind ? undefined : withoutReplaced(childOf(field), from, to);
    if (kept === from) continue;
    copy ??= shallowCopy(table, left);
    put(copy, field.key, kept);
  }
  return copy ?? a;
}

/**
 * Returns a new message: `a` with `b` merged into it. Lists are joined and nested messages are merged. For any other
 * field or map key that `b` sets, its value wins, and so does a `Timestamp`, `Duration`, `Any` or wrapper, whole. A plain
 * proto3 field that is zero in `b` is not set; to clear a field, use `applyMask`.
 *
 * @throws The `EncodeError` or `DecodeError` that encoding each and decoding the two would.
 */
export function merge<T>(type: LeanType<T>, a: Input<T>, b: Input<T>): T {
  const { descriptor, settings, wellKnown } = shapeOfType(type);
  // Encoding checks all of both, also what is then replaced.
  const [whole, second] = [type.encode(a), type.encode(b)];
  const kept = isOneValue(wellKnown) ? {} : withoutReplaced(tableOf(descriptor, settings), a, b);
  const first = kept === a ? whole : partialTypeOf(descriptor, settings).encode(kept as Message);
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return copierOf(type).decode(both) as T;
}
