/** Schemas that, with those of support/kinds.js, reach all that the code of a module depends on. */
import { times } from "../support/random.js";

const KNOWN = "Timestamp Duration Any Struct Value ListValue FieldMask Int64Value BytesValue StringValue".split(" ");

export const WELL_KNOWN = `syntax = "proto3"; package kinds;
  ${["any", "duration", "field_mask", "struct", "timestamp", "wrappers"].map((name) => `import "google/protobuf/${name}.proto";`).join("")}
  message Kinds {
    ${KNOWN.map(
      (type, at) => `google.protobuf.${type} one_${at} = ${at + 1};
        repeated google.protobuf.${type} list_${at} = ${at + 21};
        map<string, google.protobuf.${type}> map_${at} = ${at + 41};`,
    ).join("")}
  }`;

export const RARE = `syntax = "proto2"; package kinds;
  message Kinds {
    optional Set set = 1; optional Strict strict = 2; optional int32 __proto__ = 3; repeated string constructor = 4;
    extensions 100 to 199;
  }
  extend Kinds { repeated sint32 more = 100; }
  message Strict { required int64 id = 1; optional group Part = 2 { required bytes name = 1; } }
  message Set { option message_set_wire_format = true; extensions 4 to max; }
  message Item { extend Set { optional Item item = 10; } optional int32 count = 1; }`;

export const WIDE = `syntax = "proto3"; package kinds;
  message Kinds { ${times(210, (at) => `${["int32", "bytes", "repeated string"][at % 3]} f${at} = ${at + 1};`).join("")} }`;

/** Between them, they change each option that has a bearing on code. */
export const OPTION_SETS = [
  {},
  { keepCase: true, defaults: false, unknownFields: "drop", strings: "copy", allowPartial: true },
  { int64: "string", enums: "name", bytes: "base64", wellKnown: "native", timestamps: "date", unknownKeys: "ignore" },
  { int64: "number", bytes: "view", wellKnown: "native", keepCase: true, defaults: false, deterministic: true },
  { typedArrays: true, buffers: "pooled" },
];
