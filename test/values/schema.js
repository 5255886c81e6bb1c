/** The schemas of the tests of values. */
import { readFileSync } from "node:fs";
import { parse } from "wiretable";

export const EVENT_PROTO = readFileSync(new URL("event.proto", import.meta.url), "utf8");

/** `value` is an expression, and `encoded` is what protoc writes for it. */
export const CASES = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8")).map((it) => ({
  ...it,
  value: new Function(`return ${it.value}`)(),
}));

export const WELL_KNOWN = ["Timestamp", "Struct", "Value", "ListValue", "FieldMask", "Any"].concat(
  ["Double", "Float", "Int32", "Int64", "UInt32", "UInt64", "Bool", "String", "Bytes"].map((name) => `${name}Value`),
);

/** `In<Name>` has the type in every place that a type can be. */
const holder = (name, type = `google.protobuf.${name}`) => `
  message In${name} {
    optional ${type} one = 1;
    repeated ${type} list = 2;
    map<string, ${type}> map = 3;
    oneof choice { ${type} member = 4; int32 other = 5; }
    extensions 100;
  }
  extend In${name} { optional ${type} extra_${name} = 100; }`;

export const HOLDERS_PROTO = `syntax = "proto2";
  ${["any", "field_mask", "struct", "timestamp", "wrappers"].map((name) => `import "google/protobuf/${name}.proto";`).join("")}
  ${WELL_KNOWN.map((name) => holder(name)).join("")} ${holder("Bytes", "bytes")} ${holder("Point", "Point")}
  message Point { optional int32 x = 1; }`;

export const EVENTS = parse(EVENT_PROTO);
export const HOLDERS = parse(HOLDERS_PROTO);

/** For each place of `In<Name>`, a message with `value` there, and the path to it. */
export const placesOf = (name, value) => [
  [{ one: value }, `In${name}.one`],
  [{ list: [value] }, `In${name}.list[0]`],
  [{ map: { key: value } }, `In${name}.map["key"]`],
  [{ member: value }, `In${name}.member`],
  [{ [`[extra_${name}]`]: value }, `In${name}.[extra_${name}]`],
];
