/** What a caller and a handler see of a request or a response, where that is not its message. */

import { WellKnown, wellKnownOf } from "../descriptor/special-types";
import { EncodeError } from "../errors";
import type { MessageForm } from "../message/form";
import type { Facts, Input } from "../message/input";
import { shapeOf } from "../message/shape";
import { show } from "../message/show";
import { type AnyMessage, type LeanType, stateOf } from "../message-type";

/** What a field holds for a `T`. A generated type says so in its facts. */
type Held<T, Known = Facts<T>> = string extends keyof T
  ? never
  : [Known] extends [never]
    ? never
    : "~held" extends keyof Known
      ? Required<Known>["~held"]
      : never;

export type Side = "request" | "response";

/** The native values that `formOf` lets a side have. No `Date` is among them, and a `Value` has more. */
type Native<S extends Side> =
  | readonly unknown[]
  | Record<string, unknown>
  | (S extends "response" ? string | number | bigint | boolean | Uint8Array : never);

/** A request or a response whose message type is `T`: the message, or under `wellKnown: "native"` its native value. */
export type Payload<T, S extends Side> = [Held<T>] extends [never] ? T : [Held<T>] extends [Native<S>] ? Held<T> : T;

/** What may be sent for one. For `Empty`, that may be nothing. */
export type PayloadInput<T, S extends Side> =
  | Input<Payload<T, S>>
  // biome-ignore lint/suspicious/noConfusingVoidType: a handler with no `return` has this type
  | ([Facts<T>] extends [never] ? never : "~empty" extends keyof Facts<T> ? void | null : never);

const COLLECTIONS = [WellKnown.Struct, WellKnown.ListValue, WellKnown.FieldMask];

/**
 * grpc-js takes a falsy request for none, and `null` for none or for the end of a stream. So what could be one of those
 * stays a message: a `Value`, and a wrapper that is a request. So does a `Timestamp`, with its nanoseconds.
 */
function formOf(type: LeanType, side: Side): MessageForm | undefined {
  const { descriptor, settings } = stateOf(type);
  const kind = wellKnownOf(descriptor);
  const mayBeNative = kind === WellKnown.Wrapper ? side === "response" : COLLECTIONS.includes(kind);
  return mayBeNative ? shapeOf(descriptor, settings).forms.heldFormOf(descriptor) : undefined;
}

/** From a request or a response to what `type.encode` takes. Throws an `EncodeError` for a wrong native value. */
export function messageOfPayload(type: LeanType, side: Side, payload: unknown): AnyMessage {
  const form = formOf(type, side);
  if (!form) return (type.typeName === "google.protobuf.Empty" ? (payload ?? {}) : payload) as AnyMessage;
  const message = form.toMessage?.(payload);
  if (message) return message;
  throw new EncodeError("invalid-value", type.typeName, `expected ${form.expected}, got ${show(payload)}`);
}

/** From a decoded message to a request or a response. */
export function payloadOfMessage(type: LeanType, side: Side, message: AnyMessage): unknown {
  return formOf(type, side)?.fromMessage?.(message) ?? message;
}
