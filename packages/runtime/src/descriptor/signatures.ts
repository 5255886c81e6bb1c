/** Tells the special types of special-types.ts from others of the same name. */

import type { MessageOutline } from "./outline";
import { WellKnown } from "./special-types";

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

export function recognize(type: MessageOutline): WellKnown {
  if (type.fullName !== `google.protobuf.${type.name}`) return WellKnown.None;
  const fields = [...type.fields]
    .sort((a, b) => a.number - b.number)
    .map(({ camelName, kind, repeated }) => `${camelName}:${kind}${repeated ? "[]" : ""}`);
  return SIGNATURES.find(([signature]) => signature.test(`${type.name} ${fields}`))?.[1] ?? WellKnown.None;
}
