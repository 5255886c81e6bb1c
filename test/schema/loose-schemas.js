/**
 * Schemas that protobufjs accepts and protoc refuses. Each has a title, the text of `a.proto`, a value of its message `M`,
 * and a part of a warning. The files of `NEIGHBOURS` lie beside it.
 */

const proto2 = (body) => `syntax = "proto2";\n${body}`;
const proto3 = (body) => `syntax = "proto3";\n${body}`;
const edition = (body) => `edition = "2023";\n${body}`;
const M = "message M { int32 n = 1; }";
const N = { n: 7 };

export const NEIGHBOURS = {
  "b.proto": proto3('import "c.proto"; import "google/protobuf/timestamp.proto"; message B {}'),
  "c.proto": proto3(
    "package q; message C { int32 x = 1; } message D { message Twin {} } message E { message Twin {} }",
  ),
  "old.proto": proto2("enum Old { ONE = 1; TWO = 2; } enum Zero { NIL = 0; UNIT = 1; }"),
  "back.proto": proto3("message Back { M m = 1; }"),
  "loop.proto": proto3('import "a.proto"; message Loop { M m = 1; }'),
  "sub/near.proto": proto3('import "far.proto"; message Near { Far far = 1; }'),
  "sub/far.proto": proto3("message Far { int32 x = 1; }"),
  "rules.proto": proto2(`import "google/protobuf/descriptor.proto";
    message Rule { optional int32 min = 1; } extend google.protobuf.FieldOptions { optional Rule rule = 5000; }`),
  "copy/google/protobuf/timestamp.proto": proto3(
    "package google.protobuf; message Timestamp { int64 seconds = 1; int32 nanos = 2; }",
  ),
  "via.proto": proto3('import "rules.proto";'),
};

// biome-ignore format: a table
export const LOOSE_SCHEMAS = [
  // Tokens
  ["a no-break space", proto3("message\u00a0M { int32 n\u00a0= 1; }"), N, "U+00A0"],
  ["a byte order mark in the middle", proto3(`\ufeff${M}`), N, "U+FEFF"],
  ["a comment opener in a comment", proto3(`/* serves /files/* too */\n${M}`), N, 'cannot hold "/*"'],
  ["NUL in comments and a string", proto3(`// a\0b\n/* \0 */ option go_package = "\0";${M}`), N, "NUL"],
  ["an unknown escape", proto3('message M { int32 n = 1 [(rule) = "^\\d+$"]; }'), N, "invalid escape"],
  ["a string over two lines", proto3(`option go_package = "a\nb";${M}`), N, "not closed"],
  ["a number with a zero before it", proto3("message M { int32 n = 1 [(day) = 09]; }"), N, "malformed number"],

  // Statements
  ["package before syntax", `package p;\n${proto3(M)}`, N, "must come first"],
  ["an import before syntax", `import "b.proto";\n${proto3(M)}`, N, "must come first"],
  ["syntax twice", proto3(proto3(M)), N, "must come first"],
  ["a file's option with no semicolon", proto3(`option go_package = "a"\n${M}`), N, 'expected ";"'],
  ["declarations with no body", proto3(`message A; enum E; service S; ${M}`), N, 'expected "{"'],
  ["an empty oneof", proto3("message M { int32 n = 1; oneof o {} }"), N, "a oneof needs a field"],
  ["an empty extend", proto2("message M { optional int32 n = 1; extensions 2; } extend M {}"), N, "expected a type"],
  ["options in braces", proto3("enum E { A = 0 { option deprecated = true; } } message M { repeated int32 n = 1 { option packed = false; }; }"), { n: [1, 2] }, 'expected ";"'],
  ["names and numbers reserved together", proto3('message M { int32 n = 1; reserved 2, "a", 4 to MAX [x = 1]; }'), N, "one statement"],
  ["a range past 32 bits", proto2("message M { optional int32 n = 1; extensions 9 to 99999999999; }"), N, "out of range"],
  ["max as a number", proto3("message M { int32 n = max; }"), N, 'found "max"'],
  ["export before edition 2024", proto3(`export ${M}`), N, "needs edition 2024"],
  ["a package named like a keyword", proto3("package message; message A { int32 x = 1; } message M { message.A a = 1; }"), { a: { x: 1 } }, "cannot start with"],
  ["a package named like a type", proto3("package bytes; message A { int32 x = 1; } message M { bytes.A a = 1; }"), { a: { x: 1 } }, "cannot start with"],
  ["a group in lower case", proto2("message M { optional group item = 1 { optional int32 x = 2; } }"), { item: { x: 1 } }, "capital letter"],
  ["a group in proto3", proto3("message M { repeated group Item = 1 { optional int32 x = 2; } }"), { item: [{ x: 1 }] }, "only proto2"],

  // Enums
  ["a value named option", proto3(`enum Kind { none = 0; option = 1; } ${M}`), N, 'named "option"'],
  ["an enum with no values", proto3("enum Later {} message M { Later a = 1; repeated Later b = 2; map<int32, Later> c = 3; }"), { a: 3, b: [4], c: { 1: 2 } }, "needs a value"],
  ["a proto3 enum that starts at one", proto3("enum E { A = 1; B = 2; Z = 0; } message M { E a = 1; E b = 2; repeated E c = 3; map<string, E> d = 4; }"), { a: 2, b: 0, c: [1, 0], d: { k: 2 } }, "must be 0"],
  ["a closed enum in a map", proto2("enum E { A = 1; B = 2; } message M { map<string, E> d = 1; }"), { d: { k: 2 } }, "in a map must be 0"],
  ["two enums with a value of one name", proto2("enum A { NONE = 0; } enum B { X = 1; NONE = 5; } message M { optional B b = 1 [default = NONE]; }"), { b: 5 }, "already declared"],
  ["a value with the name of a message", proto3("message M { enum E { Z = 0; Inner = 1; } message Inner { E e = 1; } Inner i = 1; }"), { i: { e: 1 } }, "already declared"],
  ["proto2 enums in proto3", proto3('import "old.proto"; message M { Old a = 1; Zero b = 2; }'), { a: 2, b: 1 }, "closed enum"],
  ["an unsigned value", proto3("enum E { A = 0; TOP = 0x80000000; } message M { E e = 1; }"), { e: -(2 ** 31) }, "out of range"],
  ["allow_alias with no alias", proto3(`enum E { option allow_alias = true; A = 0; } ${M}`), N, "allow_alias"],

  // Names
  ["types from files that are not imported", proto3('import "b.proto"; message M { q.C c = 1; google.protobuf.Timestamp at = 2; }'), { c: { x: 1 }, at: { nanos: 2 } }, 'taken as "q.C"'],
  ["types without their scopes", proto3('import "c.proto"; message O { enum F { A = 0; B = 1; } } message M { C c = 1; F f = 2; .C d = 3; }'), { c: { x: 1 }, f: 1 }, 'taken as "O.F"'],
  ["the nearer of two types without their scopes", proto3("message O { message T { string x = 1; } } message M { message I { message T { int32 x = 1; } } T t = 1; }"), { t: { x: 1 } }, 'taken as "M.I.T"'],
  ["a method with the name of its type", proto3(`${M} service S { rpc M(M) returns (M); }`), N, "is not a message"],
  ["a field with the name of its type", proto3("message M { message an_item { int32 x = 1; } an_item an_item = 1; }"), { anItem: { x: 1 } }, "already declared"],
  ["a message with the name of a map's entry", proto3("message M { map<int32, int32> a = 1; message AEntry { string s = 1; } AEntry b = 2; }"), { a: { 1: 2 }, b: { s: "x" } }, "already declared"],
  ["a map whose values have the name of its entry", proto3("message AEntry { string s = 1; } message M { map<int32, AEntry> a = 1; }"), { a: { 1: { s: "x" } } }, "entry of a map"],
  ["a type with the name of an outer map's entry", proto3("message AEntry { string s = 1; } message M { map<int32, int32> a = 1; message I { repeated AEntry b = 1; } I i = 2; }"), { i: { b: [{ s: "x" }] } }, "entry of a map"],

  // Imports
  ["files that import each other", proto3('import "loop.proto"; message M { Loop loop = 1; int32 n = 2; }'), { loop: { m: N } }, "import cycle"],
  ["a file that uses the types of its importer", proto3('import "back.proto"; message M { Back back = 1; int32 n = 2; }'), { back: { m: N } }, 'taken as "M"'],
  ["a file that imports itself", proto3(`import "a.proto"; ${M}`), N, "import cycle"],
  ["a file imported twice", proto3('import "b.proto"; import "./b.proto"; message M { B b = 1; }'), { b: {} }, "imported twice"],
  ["an import from the importer's directory", proto3('import "sub/near.proto"; message M { Near near = 1; }'), { near: { far: { x: 1 } } }, 'taken as "sub/far.proto"'],
  ["a path to a built-in file", proto3('import "vendor/google/protobuf/empty.proto"; message M { google.protobuf.Empty e = 1; }'), { e: {} }, "taken as"],
  ["a built-in file and a copy of it", proto3('import "b.proto"; import "copy/google/protobuf/timestamp.proto"; message M { google.protobuf.Timestamp at = 1; }'), { at: { nanos: 2 } }, "is a copy of"],
  ["a weak import that is absent", proto3(`import weak "absent.proto"; ${M}`), N, "cannot find the import"],

  // Options and defaults
  ["options that are not declared", proto3("option php_generic_services = true; message M { repeated int32 n = 1 [(rules).min = 1, packed = false]; }"), { n: [1, 2] }, "unknown option (rules)"],
  ["an option from a file that is not imported", proto3('import "via.proto"; message M { int32 n = 1 [(rule).min = 1]; }'), N, "taken from rules.proto"],
  ["options with wrong values", proto3('import "rules.proto"; option java_package = 5; message M { int32 n = 1 [(rule) = { max: "x" }, deprecated = a.b]; }'), N, "expected a quoted string"],
  ["an option set twice", proto3("message M { repeated int32 n = 1 [packed = true, packed = false]; }"), { n: [1, 2] }, "set twice"],
  ["TRUE", proto2("message M { repeated int32 n = 1 [packed = TRUE]; }"), { n: [1, 2] }, "true or false"],
  ["packed as a string", proto2('message M { repeated int32 n = 1 [packed = "true"]; }'), { n: [1, 2] }, "true or false"],
  ["packed in an edition", edition("message M { repeated int32 n = 1 [packed = false]; }"), { n: [1, 2] }, 'no "packed"'],
  ["packed strings", proto3("message M { repeated string n = 1 [packed = true]; }"), { n: ["a"] }, "can be packed"],
  ["map_entry", proto3("message M { message E { option map_entry = true; int32 key = 1; int32 value = 2; } repeated E n = 1; }"), { n: [{ key: 1, value: 2 }] }, "map_entry"],
  ["a feature on the wrong declaration", edition("message M { option features.repeated_field_encoding = EXPANDED; repeated int32 n = 1; }"), { n: [1, 2] }, "can be set only on"],
  ["defaults in proto3", proto3('message M { int32 a = 1 [default = 7]; string b = 2 [default = "x"]; }'), { a: 1, b: "y" }, "cannot have a default"],
  ["defaults that are no value", proto2('enum E { A = 0; } message M { optional E a = 1 [default = B]; optional bool b = 2 [default = 1]; repeated int32 c = 3 [default = 1]; }'), { a: 0, b: true, c: [1] }, "invalid default B"],

  // Rules
  ["a number that protoc reserves", proto3("message M { int32 n = 19000; }"), N, "19000"],
  ["a clash of JSON names", proto3('message M { int32 n = 1; int32 m = 2 [json_name = "n"]; }'), N, "JSON name"],
  ["an extension outside any range", proto2("message M { optional int32 n = 1; } extend M { optional int32 x = 2; }"), N, "no extension range"],
];
