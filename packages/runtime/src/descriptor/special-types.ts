/** The well-known types that stand for something other than a record of fields, in JSON and in JavaScript. */

import type { MessageOutline } from "./outline";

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

/** Each with its fields, since a schema may give one of these names to a message of its own. */
const SIGNATURES: [RegExp, WellKnown][] = [
  [/^Any typeUrl:string,value:bytes$/, WellKnown.Any],
  [/^Timestamp seconds:int64,nanos:int32$/, WellKnown.Timestamp],
  [/^Duration seconds:int64,nanos:int32$/, WellKnown.Duration],
  [/^FieldMask paths:string\[]$/, WellKnown.FieldMask],
  [
    /^Value nullValue:enum,numberValue:double,stringValue:string,boolValue:bool,structValue:message,listValue:message$/,
    WellKnown.Value,
  ],
  [/^Struct fields:message\[]$/, WellKnown.Struct],
  [/^ListValue values:message\[]$/, WellKnown.ListValue],
  [/^(Double|Float|U?Int(32|64)|Bool|String|Bytes)Value value:\w+$/, WellKnown.Wrapper],
];

export function wellKnownOf(type: MessageOutline | undefined): WellKnown {
  if (!type || type.fullName !== `google.protobuf.${type.name}`) return WellKnown.None;
  const fields = [...type.fields, ...type.extendedBy]
    .sort((a, b) => a.number - b.number)
    .map(({ camelName, kind, repeated }) => `${camelName}:${kind}${repeated ? "[]" : ""}`);
  return SIGNATURES.find(([signature]) => signature.test(`${type.name} ${fields}`))?.[1] ?? WellKnown.None;
}
