/** The schema of the tests of JSON, text and the well-known types. */

import { parse } from "wiretable";
import { shopWith } from "../support/shop.js";

const imports = ["any", "duration", "empty", "field_mask", "struct", "timestamp", "wrappers"];

export const FILES = {
  "shop.proto": `${shopWith(`
      oneof payment { string card = 8; int32 voucher = 9; }
      repeated double weights = 10;
      map<int32, State> states = 11;
      float ratio = 12;
      repeated uint64 serials = 13;
      string renamed = 14 [json_name = "@other name"];
      repeated float ratios = 15;
      reserved "retired";`)}
    ${imports.map((name) => `import "google/protobuf/${name}.proto";`).join("\n")}
    message Known {
      google.protobuf.Any any = 1;
      google.protobuf.Timestamp time = 2;
      google.protobuf.Duration span = 3;
      google.protobuf.FieldMask mask = 4;
      google.protobuf.Struct struct = 5;
      google.protobuf.Value value = 6;
      google.protobuf.Int64Value boxed = 7;
      repeated google.protobuf.Timestamp times = 8;
    }
    message Names {
      string constructor = 1;
      Line __proto__ = 2 [json_name = "__proto__"];
      optional int32 toString = 3;
      map<string, string> labels = 4;
    }`,
  "legacy.proto": `
    syntax = "proto2";
    package legacy;
    enum Size { SMALL = 1; LARGE = 2; }
    message Box {
      required int32 id = 1;
      optional Size size = 2;
      optional group Lid = 3 { optional bool shut = 1; }
      optional int32 foo_bar = 4;
      optional int32 fooBar = 5;
      map<string, Box> inner = 6;
      extensions 100 to 199;
    }
    extend Box { repeated string tags = 100; }
    message Set { option message_set_wire_format = true; extensions 4 to max; }
    message Item { extend Set { optional Item item = 4; } optional int32 n = 1; }
    extend Set { optional Item other = 5; }`,
};

export const SCHEMA = parse(FILES);

export const urlOf = (fullName) => `type.googleapis.com/${fullName}`;
