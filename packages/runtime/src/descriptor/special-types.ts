/** The well-known types that stand for something other than a record of fields, in JSON and in JavaScript. */

export const enum WellKnown {
  None,
  Any,
  Timestamp,
  Duration,
  FieldMask,
  Value,
  Struct,
  ListValue,
  /** `Int32Value`, `StringValue` and the like. */
  Wrapper,
}

/** One that has been extended is a record of fields after all. */
export function wellKnownOf(
  type: { readonly wellKnown?: WellKnown; readonly extendedBy: readonly unknown[] } | undefined,
): WellKnown {
  return type?.wellKnown && !type.extendedBy.length ? type.wellKnown : WellKnown.None;
}
